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
    expect(atLeast('a', 1.999, 2).met).toBe(false);
    expect(atLeast('a', 2, 2).met).toBe(true);
    expect(atMost('a', 2.001, 2).met).toBe(false);
  });

  it('are marked met or missed, and left out when not measured', () => {
    const targets = [atLeast('quick', 3, 2), atLeast('slow', 1, 2), atLeast('skipped', NaN, 2)];
    const text = renderResults({ tables: [], targets });
    expect(text).toMatch(/quick.*3\.00×.* met /);
    expect(text).toMatch(/slow.*1\.00×.*missed/);
    expect(text).not.toContain('skipped');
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
  const section = (name: string, body: string) =>
    `<!-- bench:${name} -->\n\n${body}\n\n<!-- /bench:${name} -->`;

  it('changes only between the markers of the suite', () => {
    const page = (body: string) => `intro\n${section('a-b', 'kept')}\n${section('a', body)}\nend`;
    expect(replaceSection(page('old'), 'a', 'new $&')).toBe(page('new $&'));
  });

  it('gains a section for a new suite', () => {
    expect(replaceSection('intro\n', 'a', 'new')).toBe(`intro\n\n${section('a', 'new')}\n`);
  });

  it('is refused when a marker is lost', () => {
    expect(() => replaceSection('<!-- bench:a -->\nprose', 'a', 'new')).toThrow('needs both');
  });

  it('gets the method, the machine and a chart, and a second write changes nothing', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'bench-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const path = join(folder, 'page.md');
    await writeFile(path, '# Page\n');
    const report = {
      tables: [],
      targets: [],
      chart: { axis: 'Ratio', bars: [{ label: 'photo', value: 4.25 }] },
    };
    const suite = { title: 'Title', method: 'The method.', run: async () => report };
    await writeSection('a', suite, report, 'an abacus', path);
    const page = await readFile(path, 'utf8');
    expect(page).toMatch(/## Title.*The method.*\(benchmarks\/a\.svg\).*`pnpm bench a` on an abacus/s);
    expect(await readFile(join(folder, 'benchmarks/a.svg'), 'utf8')).toMatch(/^<svg.*xmlns=.*photo.*4\.25/s);
    await writeSection('a', suite, report, 'an abacus', path);
    expect(await readFile(path, 'utf8')).toBe(page);
  });
});
