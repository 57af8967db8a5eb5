import { describe, expect, it } from 'vitest';
import { scratch } from './command';

const line = 'x\n0\n1\n2\n10\n';

describe('the variants of fit', () => {
  it('limit sizes, and name the flag of an impossible limit', () => {
    const { json, run } = scratch({ 'a.csv': line });
    expect(json('fit a.csv -k 2 --max-size 2')).toMatchObject({ sizes: [2, 2], inertia: 32.5 });
    expect(run('fit a.csv -k 2 --min-size 3')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--min-size is too high: 2 clusters × 3 need 6 rows'),
    });
  });

  it('draw the tree of splits, and give it as JSON', () => {
    const { json, run } = scratch({ 'a.csv': 'x\n0\n1\n2\n100\n110\n' });
    expect(run('fit a.csv -k 3 --algorithm bisecting').stdout).toMatch(
      /split 1: 5 rows\n[^]*─ split 2: 2 rows\n.*├─ cluster \d: 1 row\n/,
    );
    expect(json('fit a.csv -k 3 --algorithm bisecting').tree[0]).toEqual({
      centroid: [42.6],
      size: 5,
      children: [1, 2],
    });
  });
});

describe('sparse files', () => {
  const mtx =
    '%%MatrixMarket matrix coordinate real general\n% a comment\n4 3 5\n4 3 11\n1 1 1\n2 1 3\n3 3 9\n3 2 0\n';
  const svm = '# a comment\n1 qid:4 1:1\n-1 1:3 # why\n\n1,2 3:9\n0 3:11\n';

  it('are fitted, labelled and predicted', () => {
    const { json, run, read } = scratch({ 'a.mtx': mtx, 'a.svm': svm, 'new.svm': '0 3:10 7:5\n0 1:2\n' });
    expect(json('fit a.mtx -k 2')).toMatchObject({
      inertia: 4,
      features: ['1', '2', '3'],
      centroids: [
        [2, 0, 0],
        [0, 0, 10],
      ],
    });
    expect(json('fit -k 2 --format mtx', mtx).inertia).toBe(4);
    expect(run('fit a.svm -k 2 --out o.csv --model m.json').stdout).toMatch(/1 +2 +50.0% +3\n/);
    expect(read('o.csv')).toBe('row,cluster,distance\n1,0,1\n2,0,1\n3,1,1\n4,1,1\n');
    expect(run('predict m.json new.svm').stdout).toBe('row,cluster,distance\n1,1,5\n2,0,0\n');
  });

  it('count the columns that a model never saw, however far out, or refuse to add them', () => {
    // The unseen values are 3 and 1 + 3, and the row is 12 from its centroid in the others.
    const { run } = scratch({ 'a.svm': svm, 'new.svm': '0 60000000:1 9:3 3:22 60000000:3\n0 1:2\n' });
    run('fit a.svm -k 2 --model m.json');
    expect(run('predict m.json new.svm').stdout).toBe('row,cluster,distance\n1,1,13\n2,0,0\n');
    expect(run('update m.json new.svm --model n.json').stderr).toContain('2 of them over 60000001 columns');
  });

  it('are streamed, and added to a model with their new columns', () => {
    const { json, run } = scratch({ 'a.svm': svm, 'new.svm': '0 3:13 4:3\n' });
    expect(run('stream a.svm -k 2 --model m.json').stdout).toMatch(/1 +2 +50.0% +3\n/);
    expect(json('update m.json new.svm --model n.json')).toMatchObject({
      rows: 1,
      weights: [2, 3],
      centroids: [
        [0, 2, 0, 0, 0],
        [0, 0, 0, 11, 1],
      ],
    });
  });

  it('lose their empty rows under cosine, and have a report and a choice of K', () => {
    const { run, json, read } = scratch({ 'a.svm': '1 1:2\n1\n1 2:3\n1 2:1\n' });
    expect(json('fit a.svm -k 2 --metric cosine --out o.csv --report r.html')).toMatchObject({
      rows: 3,
      dropped: 1,
    });
    expect(read('o.csv')).toBe('row,cluster,distance\n1,1,0\n2,,\n3,0,0\n4,0,0\n');
    expect(read('r.html')).toContain('<svg');
    expect(run('choose-k a.svm').status).toBe(0);
  });

  it('are labelled and streamed in batches, whatever their order', () => {
    // Four groups in turn, and every 1,000th row empty. With their rows, the entries are more than one batch.
    const rows = Array.from({ length: 300_000 }, (_, row) => row);
    const entriesOf = (row: number) =>
      row % 1000 === 999 ? [] : [0, 1, 2].map((at) => 3 * (row % 4) + at + 1);
    const entries = rows.flatMap((row) => entriesOf(row).map((column) => `${row + 1} ${column} 2`));
    const asMtx = (lines: string[]) =>
      `%%MatrixMarket matrix coordinate real general\n300000 12 ${lines.length}\n${lines.join('\n')}\n`;
    const svmLines = rows.map((row) => ['1', ...entriesOf(row).map((column) => `${column - 1}:2`)].join(' '));
    const centroids = [0, 1, 2, 3].map((group) =>
      Array(12)
        .fill(0)
        .fill(1 / Math.sqrt(3), 3 * group, 3 * group + 3),
    );
    const { run, json, read } = scratch({
      'rows.mtx': asMtx(entries),
      // Only its last line shows that this one is out of order.
      'late.mtx': asMtx([...entries.slice(1), entries[0]]),
      'a.svm': `${svmLines.join('\n')}\n1 12:5\n`,
      'm.json': JSON.stringify({ kind: 'kmeans', version: 1, metric: 'cosine', centroids }),
    });
    const expected = rows.map((row) => `${row + 1},${row % 1000 === 999 ? '' : row % 4}`);
    for (const name of ['rows.mtx', 'late.mtx', 'a.svm']) {
      expect(run(`predict m.json ${name} --out o.csv`).stderr).toContain('Left out 300 rows of zeros');
      const [header, ...lines] = read('o.csv')
        .replace(/,[^,\n]*$/gm, '')
        .split('\n');
      expect([header, lines.slice(0, 300_000).join()]).toEqual(['row,cluster', expected.join()]);
    }
    const streamed = json('stream a.svm -k 5 --metric cosine');
    expect(streamed.weights.toSorted((a: number, b: number) => a - b)).toEqual([
      1, 74_700, 75_000, 75_000, 75_000,
    ]);
    expect(streamed.features).toHaveLength(13);
  });

  it('may be symmetric patterns', () => {
    const { json } = scratch({
      'a.mtx': '%%MatrixMarket matrix coordinate pattern symmetric\r\n2 2 2\r\n2 1\r\n2 2\r\n',
    });
    expect(json('fit a.mtx -k 1').centroids).toEqual([[0.5, 1]]);
  });

  it.each([
    ['a.mtx', mtx.replace('3 2 0\n', ''), '', 1, 'announces 5 entries, but has 4'],
    ['a.mtx', mtx.replace('4 3 11', '5 3 11'), '', 1, 'a.mtx, line 4: the row is "5"'],
    ['a.svm', '1 1:2\n1 2:1,5\n', '', 1, 'a.svm, line 2: "1,5" is not a finite number'],
    ['a.svm', 'Title\n1 2:1\n', '', 1, 'line 1: "Title" should be like index:value'],
    ['a.svm', '1 1:2\n1 1:1e200\n', '', 1, 'a.svm: data row 2'],
    [
      'a.svm',
      '1 1:2\n1 200000000:1\n',
      '',
      1,
      'line 2: the index is "200000000", but must be a whole number from 0 to 67108863',
    ],
    ['a.svm', '1 1:2\n1 60000000:1\n', '', 1, '2 of them over 60000001 columns'],
    ['a.svm', svm, ' --scale standard', 2, '--scale is for tables'],
  ])('are refused with the place: %s %#', (name, text, flags, status, message) => {
    expect(scratch({ [name]: text }).run(`fit ${name} -k 2${flags}`)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('stream and update', () => {
  // Over 12 MB, with line ends inside quotes.
  const rows = Array.from(
    { length: 200_000 },
    (_, row) => `"a long note, which\nruns over two lines of the file";${(row % 2) * 100},5;${1 + (row % 2)}`,
  );
  const long = (body: string[]) => `Sales\nnote;x;w\n${body.join('\n')}\n`;

  it('read a long pipe piece by piece, counting every row once', () => {
    const { json } = scratch({ 'new.csv': 'x\n99\n' });
    const result = json('stream -k 2 --columns x --weights w --model m.json', long(rows));
    expect(result).toMatchObject({ rows: 200_000, features: ['x'] });
    expect(
      result.centroids.map(([x]: number[], cluster: number) => [x, result.weights[cluster]]).sort(),
    ).toEqual([
      [0.5, 100_000],
      [100.5, 200_000],
    ]);
    expect(result.centroids[json('predict m.json new.csv').labels[0]]).toEqual([100.5]);
  });

  it('choose the features of a sorted file from all along it', () => {
    const sorted = Array.from(
      { length: 150_000 },
      (_, row) => `${row < 100_000 ? 0 : 9},${row % 2},${'padding '.repeat(8)}`,
    );
    const { json } = scratch({ 'a.csv': `x,y,note\n${sorted.join('\n')}` });
    expect(json('stream a.csv -k 4')).toMatchObject({ rows: 150_000, features: ['x', 'y'], k: 4 });
  });

  it('give a sorted pipe the features, scales and clusters of the same file', () => {
    const lines = Array.from(
      { length: 400_000 },
      (_, row) => `${row % 7},${row < 399_000 ? 0 : 9},${row / 8}`,
    );
    const text = `x,y,z\n${lines.join('\n')}`;
    const { json } = scratch({ 'a.csv': text });
    const piped = json('stream -k 3', text);
    expect(piped.features).toEqual(['x', 'y', 'z']);
    expect(piped).toEqual(json('stream a.csv -k 3'));
  });

  it('name the line of a fault in a later piece', () => {
    const { run, list } = scratch();
    const { status, stderr } = run(
      'stream -k 2 --columns x --model m.json',
      long(rows.with(150_000, 'n;oops;1')),
    );
    expect([status, list()]).toEqual([1, []]);
    expect(stderr).toMatch(/line 300003\b/);
  });

  it('update a saved model in place', () => {
    const { json, run } = scratch({ 'a.csv': line, 'b.csv': 'X\n5\n12\n14\n16\n18\n', 'c.csv': 'y\n1\n' });
    run('fit a.csv -k 2 --model m.json');
    expect(run('update m.json c.csv --model m.json')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('needs the column "x"'),
    });
    expect(json('update m.json b.csv --model m.json')).toMatchObject({
      rows: 5,
      centroids: [[2], [14]],
      weights: [4, 5],
    });
    expect(json('update m.json --half-life 1 --model n.json', 'x\n2\n')).toMatchObject({ weights: [3, 2.5] });
  });
});
