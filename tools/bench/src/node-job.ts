// Runs a job in a new, plain Node process, against the built package.
// No TypeScript loader is in that process: it would slow imports and every worker thread's start.
import { build, type Plugin } from 'esbuild';
import { execa } from 'execa';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BENCH_ROOT, REPO_ROOT, settings, SetupError } from './settings.js';

/** The path of an entry of the built package, such as `index`, `tfjs` or `cli`. */
export function builtEntry(entry = 'index'): string {
  const path = join(settings.dist, `${entry}.js`);
  if (!existsSync(path)) throw new SetupError(`${path} is missing. Run \`pnpm build\`, or pass --build.`);
  return path;
}

/** Leads `kmeans-kit` to the build that --dist names, if it is not the workspace's own. */
export function chosenBuild({ external }: { external: boolean }): Plugin {
  return {
    name: 'chosen-build',
    setup(bundler) {
      if (settings.dist === join(REPO_ROOT, 'dist')) return;
      bundler.onResolve({ filter: /^kmeans-kit($|\/)/ }, ({ path }) => {
        const entry = builtEntry(path.split('/')[1]);
        return { path: external ? pathToFileURL(entry).href : entry, external };
      });
    },
  };
}

async function bundleJob(name: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import job from './${name}.ts';
        import { json } from 'node:stream/consumers';
        process.send({ output: await job(await json(process.stdin)) }, () => process.exit());`,
      resolveDir: join(BENCH_ROOT, 'src', 'jobs'),
    },
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [chosenBuild({ external: true })],
    write: false,
  });
  return outputFiles[0].text;
}

export interface JobOptions {
  /** Another Node binary. */
  node?: string;
  nodeFlags?: string[];
  env?: Record<string, string>;
}

/** Calls the default export of `jobs/NAME.ts`. Input and output must survive JSON. */
export async function runJob<Job extends (input: never) => unknown>(
  name: string,
  input: Parameters<Job>[0],
  { node = process.execPath, nodeFlags = [], env }: JobOptions = {},
): Promise<Awaited<ReturnType<Job>>> {
  builtEntry();
  // Inside this package, so that the job finds its dependencies.
  const script = join(BENCH_ROOT, '.cache', `${name}-${randomUUID()}.js`);
  await mkdir(dirname(script), { recursive: true });
  await writeFile(script, await bundleJob(name));
  try {
    const { ipcOutput } = await execa(node, [...nodeFlags, script], {
      env,
      input: JSON.stringify(input),
      ipc: true,
      serialization: 'json',
      stdout: 'inherit',
      stderr: 'inherit',
    });
    return (ipcOutput[0] as { output: Awaited<ReturnType<Job>> }).output;
  } finally {
    await rm(script);
  }
}
