// Runs each js block of the docs as a module of its own, in an empty project that has the built package.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { examplesIn } from './support/examples';
import { createProject } from './support/project';
import { members, root } from './support/workspace';

const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...members().map((folder) => `${folder}/README.md`),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

async function run(code: string) {
  return (await createProject({ 'example.mjs': code })).run(process.execPath, 'example.mjs');
}

describe('the examples in the docs', () => {
  it('are found wherever they are nested, and only if fenced as js', () => {
    expect(
      examplesIn('```js\na\n```\n\n```ts\nb\n```\n\n```json\nc\n```\n\n- item\n\n  ```js\n  d\n  ```\n'),
    ).toEqual(['a', 'd']);
  });

  it('can import the built package, and fail if they throw', async () => {
    const code =
      "import { kmeans } from 'kmeans-kit'; console.log(`${(await kmeans([0, 2], { k: 1 })).inertia}`);";
    expect((await run(code)).stdout).toBe('2\n');
    await expect(run("throw new Error('broken')")).rejects.toThrow('broken');
  });

  for (const page of pages) {
    examplesIn(readFileSync(join(root, page), 'utf8')).forEach((code, index) => {
      it(`${page}: example ${index + 1} runs to its end`, async () => {
        await run(code);
      });
    });
  }
});
