// Runs each js block of the docs as a module of its own, in an empty project that has the built package.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { lexer, type Tokens, walkTokens } from 'marked';
import { describe, expect, it, onTestFinished } from 'vitest';
import { members, readManifest, root } from './support/workspace';

const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...members().map((folder) => `${folder}/README.md`),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

function examplesIn(markdown: string) {
  const examples: string[] = [];
  walkTokens(lexer(markdown), (token) => {
    const { type, lang = '', text } = token as Tokens.Code;
    if (type === 'code' && /^(js|javascript)\b/.test(lang)) examples.push(text);
  });
  return examples;
}

/** An example may import `kmeans-kit` and its optional peers, as a user who installed them could. */
async function emptyProject() {
  const folder = await mkdtemp(join(tmpdir(), 'kmeans-kit-docs-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const peers = Object.keys(readManifest('.').peerDependencies ?? {});
  const links = [['kmeans-kit', root], ...peers.map((name) => [name, join(root, 'node_modules', name)])];
  for (const [name, target] of links) {
    const link = join(folder, 'node_modules', name);
    await mkdir(dirname(link), { recursive: true });
    await symlink(target, link, 'junction');
  }
  return folder;
}

async function run(code: string) {
  const cwd = await emptyProject();
  await writeFile(join(cwd, 'example.mjs'), code);
  // The test runner's search path would let an example find packages that a user lacks.
  const env = { ...process.env, NODE_PATH: '' };
  return promisify(execFile)(process.execPath, ['example.mjs'], { cwd, env, timeout: 60_000 });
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
