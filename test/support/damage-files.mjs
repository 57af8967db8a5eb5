// Usage: node damage-files.mjs KIND COUNT. Uses that many damaged files with the built package, and prints a tally.
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import * as kit from 'kmeans-kit';

const [kind, count] = process.argv.slice(2);

const penguins = readFileSync('examples/penguins.csv', 'utf8').split('\n').slice(0, 25).join('\n');
const table = await kit.readTable(Buffer.from(penguins));
const points = [
  [1, 2],
  [1, 3],
  [8, 9],
  [9, 9],
];
const fixture = (name) => readFileSync(`packages/tables/test/fixtures/${name}`);
const saved = ({ model }) => Buffer.from(JSON.stringify(model));

async function fit(bytes) {
  const { inertia, centroids } = await kit.clusterTable(await kit.readTable(bytes), { k: 2, effort: 'fast' });
  return [inertia, ...centroids.flat()];
}

/** Each kind's sound files, and a use of one that gives numbers which must be finite. */
const { files, use } = {
  csv: { files: [Buffer.from(penguins), Buffer.from('1;2,5\r\n3;4,5\r\n"5";6\r\n7;8\r\n')], use: fit },
  npy: { files: ['float16.npy', 'fortran.npy', 'int64.npy'].map(fixture), use: fit },
  json: {
    files: [points, points.map(([a, b]) => ({ a, v: [b, 1] })), { a: [1, 2, 9], b: [3, 4, 8] }].map((value) =>
      Buffer.from(JSON.stringify(value)),
    ),
    use: fit,
  },
  packed: { files: [gzipSync(penguins), ...['matrix.npz', 'chart.xlsx'].map(fixture)], use: fit },
  columnar: {
    files: ['shop-snappy.parquet', 'late-vectors.parquet', 'periods.parquet', 'late-vectors.feather'].map(
      fixture,
    ),
    use: fit,
  },
  model: {
    files: [
      saved(await kit.kmeans(points, { k: 2 })),
      saved(await kit.kmeans(points, { k: 2, metric: 'cosine' })),
    ],
    use: async (bytes) => [await kit.score(kit.parseModel(bytes.toString()), points)],
  },
  'table-model': {
    files: [saved(await kit.clusterTable(table, { k: 2, categorical: ['Sex'] }))],
    async use(bytes) {
      const { labels, distances } = await kit.predictTable(kit.parseTableModel(bytes.toString()), table);
      // One penguin has no measurements, and so no cluster.
      return distances.filter((_, row) => labels[row] >= 0);
    },
  },
}[kind];

const WORDS =
  '|"|,|;|\n|\r|\0|-|.|(|)|[|]|{|}|0|-1|e308|e-320|999999999|99999999999999999999|NaN|null|[]|{}|""|\xff\xfe';
const text = fc.oneof(
  fc.constantFrom(...WORDS.split('|')),
  fc.uint8Array({ maxLength: 4 }).map((bytes) => Buffer.from(bytes).toString('latin1')),
);
const edit = fc.record({
  how: fc.constantFrom('insert', 'overwrite', 'swap a word', 'swap a word', 'delete', 'repeat', 'cut'),
  place: fc.nat(),
  length: fc.integer({ min: 1, max: 40 }),
  text,
});

function damage(file, { how, place, length, text }) {
  const at = place % (file.length + 1);
  const [before, after] = [file.slice(0, at), file.slice(at)];
  return {
    insert: before + text + after,
    overwrite: before + text + after.slice(text.length),
    'swap a word': before + after.replace(/"\w*"|[\w.-]+/, () => text),
    delete: before + after.slice(length),
    repeat: before + after.slice(0, length).repeat(length) + after,
    cut: before,
  }[how];
}

const cases = fc.tuple(fc.constantFrom(...files), fc.array(edit, { minLength: 1, maxLength: 3 }));
const tally = { read: 0, refused: 0, faults: [] };
for (const [file, edits] of fc.sample(cases, { numRuns: Number(count), seed: 1, unbiased: true })) {
  const damaged = edits.reduce(damage, file.toString('latin1'));
  try {
    const numbers = await use(Buffer.from(damaged, 'latin1'));
    if (!numbers.every(Number.isFinite)) throw new Error('The result is not finite.');
    tally.read++;
  } catch (error) {
    if (error instanceof kit.KMeansError && !/\[object|Cannot read prop/.test(error.message)) tally.refused++;
    else tally.faults.push({ damaged, error: error.stack });
  }
}
process.stdout.write(JSON.stringify({ ...tally, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
