// Builds HTML as elements, never as strings, so that users' text cannot become markup.

type Child = Node | string | false | undefined;

/** Makes an element from its tag and classes (`'p.note'`), its attributes and its children. */
export type Tag = (
  name: string,
  attributes: Record<string, string>,
  ...children: (Child | Child[])[]
) => HTMLElement;

/** The `Tag` function of a document. */
export function tagsOf(document: Document): Tag {
  return (name, attributes, ...children) => {
    const [tag, ...classes] = name.split('.');
    const element = document.createElement(tag);
    for (const className of classes) element.classList.add(className);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    for (const child of children.flat()) if (child) element.append(child);
    return element;
  };
}
