import { text } from '@observablehq/plot';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { replaceSection, writeSection } from '../src/report/docs.js';
import { formatSeconds } from '../src/report/format.js';
import { renderResults } from '../src/report/markdown.js';
import {
  atLeast,
  atMost,
  exactDisagreements,
  geometricMean,
  inertiaDisagreements,
} from '../src/report/targets.js';

describe('targets', () => {
  it('are judged on the exact figure, not the rounded one', () => {
    expect(atLeast(1.999, 2).met).toBe(false);
    expect(atLeast(2, 2).met).toBe(true);
    expect(atMost(2.001, 2).met).toBe(false);
  });

  it('are marked in place where missed, under the goal that their column shares', () => {
    const rows = [
      ['quick', atLeast(3, 2)],
      ['slow', atLeast(1, 2)],
      ['easier', atLeast(1.6, 1.5)],
      ['skipped', atLeast(NaN, 2)],
    ];
    const table = renderResults({ tables: [{ columns: ['Data', 'Speed-up'], rows }] });
    expect(table).toContain('Speed-up (target ≥ 2×)');
    expect(table).toMatch(/quick +\| +3\.00× \|/);
    expect(table).toMatch(/slow.*\*\*1\.00×, missed\*\* \|/);
    expect(table).toMatch(/easier.*1\.60× \(target ≥ 1\.5×\)/);
    expect(table).toMatch(/skipped +\| +– \|/);
  });

  it('bring their goal into a sentence', () => {
    expect(`${atMost(25, 20)}`).toBe('**25×, missed** (target ≤ 20×)');
  });

  it('have no geometric mean when a ratio is missing', () => {
    expect(geometricMean([2, 8])).toBeCloseTo(4);
    expect(geometricMean([2, NaN])).toBeNaN();
  });
});

describe('agreement', () => {
  it('names each peer that is over 0.2% away, on either side, or has no inertia', () => {
    const peers = Object.entries({ near: 1001, above: 1003, below: 997, broken: NaN });
    const messages = inertiaDisagreements(
      'w',
      1000,
      peers.map(([name, inertia]) => ({ name, inertia })),
    );
    expect(messages).toEqual(['above', 'below', 'broken'].map((name) => expect.stringContaining(name)));
  });

  it('allows our own runs no difference at all', () => {
    expect(exactDisagreements('w', [{ inertia: 1 }, { inertia: 1 }])).toEqual([]);
    expect(exactDisagreements('w', [{ inertia: 1 }, { inertia: 1 + 2 ** -52 }])).toHaveLength(1);
  });
});

it('shows a time in the unit that suits it', () => {
  expect([12.34, 0.01234, 0.00001234, NaN].map(formatSeconds)).toEqual(['12.3 s', '12.3 ms', '12.3 µs', '–']);
});

describe('the docs page', () => {
  const section = (name: string, title: string, body: string) =>
    `### ${title}\n\n${body}\nMeasured by \`pnpm bench ${name}\` on an abacus.`;

  it('changes only in the section of the suite, even under a new title', () => {
    const page = (title: string, body: string) =>
      `intro\n\n${section('a-b', 'B', 'kept')}\n\n${section('a', title, body)}\n\n## End\n`;
    expect(replaceSection(page('A', 'old'), 'a', section('a', 'New', 'new $&'))).toBe(page('New', 'new $&'));
  });

  it('gains a section for a new suite, under its heading or else at the end', () => {
    const added = section('a', 'A', 'new');
    expect(replaceSection('### A\n\n## End\n', 'a', added)).toBe(`${added}\n\n## End\n`);
    expect(replaceSection('intro\n', 'a', added)).toBe(`intro\n\n${added}\n`);
  });

  it('gets the method, the machine and a chart, and a second write changes nothing', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'bench-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const path = join(folder, 'page.md');
    await writeFile(path, '# Page\n');
    const report = {
      summary: 'The finding.',
      details: [{ columns: ['For tuning'], rows: [[1]] }],
      chart: { alt: 'Ratio', plot: { marks: [text([[1, 1]], { text: () => 'photo 4.25' })] } },
    };
    const suite = { title: 'Title', method: 'The method.', run: async () => report };
    await writeSection('a', suite, report, 'an abacus', path);
    const page = await readFile(path, 'utf8');
    expect(page).toMatch(
      /## Title.*The finding.*\(benchmarks\/a\.svg\).*The method.*`pnpm bench a` on an abacus/s,
    );
    expect(page).not.toContain('For tuning');
    expect(await readFile(join(folder, 'benchmarks/a.svg'), 'utf8')).toMatch(/^<svg.*xmlns=.*photo.*4\.25/s);
    await writeSection('a', suite, report, 'an abacus', path);
    expect(await readFile(path, 'utf8')).toBe(page);
  });
});
