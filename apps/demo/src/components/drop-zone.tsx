// Takes a file that is dropped on a view or chosen in a dialog.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type OpenFile, openFile } from '../files';

/** Accepts a file dropped anywhere on its children. */
export function DropZone(props: {
  onFile: (file: OpenFile) => void;
  children: ComponentChildren;
}): JSX.Element {
  const [hovering, setHovering] = useState(false);
  return (
    <div
      class={hovering ? 'drop-zone hovering' : 'drop-zone'}
      onDragOver={(event) => {
        event.preventDefault();
        setHovering(true);
      }}
      onDragLeave={() => setHovering(false)}
      onDrop={(event) => {
        event.preventDefault();
        setHovering(false);
        const file = event.dataTransfer?.files[0];
        if (file) props.onFile(openFile(file));
      }}
    >
      {props.children}
    </div>
  );
}

/** A button that opens the file dialog. */
export function FileButton(props: {
  label: string;
  accept: string;
  onFile: (file: OpenFile) => void;
}): JSX.Element {
  return (
    <label class="button primary">
      {props.label}
      <input
        type="file"
        accept={props.accept}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) props.onFile(openFile(input.files[0]));
          // So that the same file, once corrected, can be chosen again.
          input.value = '';
        }}
      />
    </label>
  );
}
