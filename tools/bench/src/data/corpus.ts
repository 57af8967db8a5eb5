// A generated TF-IDF matrix, kept in the cache as three raw files that Node and Python both read.
import { bisectRight, cumsum } from 'd3-array';
import { randomLcg } from 'd3-random';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export interface Corpus {
  /** The files are this with `.data` (float32), `.indices` and `.indptr` (int32). */
  path: string;
  rows: number;
  cols: number;
  /** If there are fewer words than columns, each is hashed to one. */
  words?: number;
}

export interface SparseRows {
  data: Float32Array;
  indices: Int32Array;
  indptr: Int32Array;
  rows: number;
  cols: number;
}

const SEED = 0.42;
const TOPICS = 30;
const WORDS_PER_DOCUMENT = 125;
/** The rest come from the vocabulary that all topics share. */
const TOPICAL_SHARE = 0.3;
/** A prime, so that each topic ranks all the words in an order of its own. */
const TOPIC_STRIDE = 7919;
/** Odd, so that words spread over a power of two of columns. */
const HASH_FACTOR = 648_055;

/** Each document counts words drawn by Zipf's law. */
function countWords(rows: number, vocabulary: number, cols: number): SparseRows {
  const random = randomLcg(SEED);
  const zipf = cumsum(Array.from({ length: vocabulary }, (_, rank) => 1 / (rank + 1)));
  const data = new Float32Array(rows * WORDS_PER_DOCUMENT);
  const indices = new Int32Array(data.length);
  const indptr = new Int32Array(rows + 1);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const offset = Math.floor((Math.floor(random() * TOPICS) + 0.5) * (vocabulary / TOPICS));
    const words = new Int32Array(WORDS_PER_DOCUMENT).map(() => {
      const rank = bisectRight(zipf, random() * zipf[vocabulary - 1]);
      const word = random() < TOPICAL_SHARE ? (offset + rank * TOPIC_STRIDE) % vocabulary : rank;
      return vocabulary < cols ? (word * HASH_FACTOR) % cols : word;
    });
    words.sort().forEach((word, place) => {
      if (word !== words[place - 1]) indices[count++] = word;
      data[count - 1]++;
    });
    indptr[row + 1] = count;
  }
  return { data: data.subarray(0, count), indices: indices.subarray(0, count), indptr, rows, cols };
}

function weighByRarity({ data, indices, indptr, rows, cols }: SparseRows): void {
  const documents = new Int32Array(cols);
  for (const word of indices) documents[word]++;
  indices.forEach((word, at) => (data[at] *= 1 + Math.log((1 + rows) / (1 + documents[word]))));
  for (let row = 0; row < rows; row++) {
    const values = data.subarray(indptr[row], indptr[row + 1]);
    const length = Math.hypot(...values);
    values.forEach((value, at) => (values[at] = value / length));
  }
}

export async function makeCorpus({ path, rows, cols, words = cols }: Corpus): Promise<void> {
  if (existsSync(`${path}.indptr`)) return;
  const matrix = countWords(rows, words, cols);
  weighByRarity(matrix);
  await mkdir(dirname(path), { recursive: true });
  for (const name of ['data', 'indices', 'indptr'] as const) await writeFile(`${path}.${name}`, matrix[name]);
}

export function loadCorpus({ path, rows, cols }: Corpus): SparseRows {
  const view = (name: string): [ArrayBuffer, number, number] => {
    const { buffer, byteOffset, byteLength } = readFileSync(`${path}.${name}`);
    return [buffer, byteOffset, byteLength / 4];
  };
  return {
    data: new Float32Array(...view('data')),
    indices: new Int32Array(...view('indices')),
    indptr: new Int32Array(...view('indptr')),
    rows,
    cols,
  };
}
