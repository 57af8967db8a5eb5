// Zip archives, which workbooks and NumPy's .npz files are too.
import { phrase } from '@kmeans-kit/core';
import { type UnzipFileInfo, unzipSync, ZipPassThrough } from 'fflate';
import { fold, listed, quoted } from '../cells';
import { dataError, option, unreadable } from '../errors';
import { checkBytes } from '../limits';
import { isNamedAsTable, notRead } from './formats';
import { sized, type Source, toSource } from './source';

const [STORED, DEFLATED] = [0, 8];
/** Deflate packs no tighter. */
const GREATEST_RATIO = 1032;
const DIRECTORY_RECORD = { signature: 0x02014b50, checksumAt: 16, bytes: 46 };

/** Folders, and what macOS and editors leave beside files. */
const CLUTTER = /\/$|(^|\/)(\.|__MACOSX\/|~\$)/;

/** Formats that are zip archives, by a file that they hold. */
const OTHER_KINDS: Record<string, [what: string, advice?: string]> = {
  'xl/workbook.bin': ['a binary .xlsb workbook', 'Save it as .xlsx or CSV.'],
  'content.xml': ['an OpenDocument file', 'Save it as .xlsx or CSV.'],
  'Index/Document.iwa': ['an Apple Numbers document', 'Export it as .xlsx or CSV.'],
  'word/document.xml': ['a Word document'],
  'indptr.npy': ['a SciPy sparse matrix', 'Save it with scipy.io.mmwrite.'],
};

/** The library checks no checksum, and damage to deflated data often just changes what comes out. */
function isListed(contents: Uint8Array, archive: Uint8Array): boolean {
  const summed = new ZipPassThrough('');
  summed.ondata = () => undefined;
  summed.push(contents, true);
  const { signature, checksumAt, bytes } = DIRECTORY_RECORD;
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  for (let at = archive.length - bytes; at >= 0; at--)
    if (view.getUint32(at, true) === signature && view.getInt32(at + checksumAt, true) === (summed.crc | 0))
      return true;
  return false;
}

/** The entries that `filter` picks, unpacked and checked. */
export function unzip(archive: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Uint8Array[] {
  const picked = Object.values(unzipSync(archive, { filter }));
  if (!picked.every((contents) => isListed(contents, archive))) throw new Error('a checksum is wrong');
  return picked;
}

function choose(name: string, entries: UnzipFileInfo[], wanted?: string): UnzipFileInfo {
  const shown = (entry: UnzipFileInfo): string => entry.name.replace(/\.npy$/, '');
  const files = entries.filter((entry) => !CLUTTER.test(entry.name));
  const named = files.filter((entry) => isNamedAsTable(entry.name));
  const tables = named.length > 0 ? named : files;
  if (tables.length === 0) throw dataError(`${name} is empty.`);
  const chosen = files.find((entry) => wanted && [entry.name, shown(entry)].map(fold).includes(fold(wanted)));
  // The option may be meant for a workbook inside.
  if (chosen || (tables.length === 1 && (!wanted || /\.xlsx$/i.test(tables[0].name))))
    return chosen ?? tables[0];
  const names = listed(tables.map(shown));
  if (wanted) throw dataError(`${name} has no table ${quoted(wanted)}, only ${names}.`);
  throw dataError(phrase`${name} holds several tables: ${names}. Choose one with ${option('sheet')}.`);
}

function extract(name: string, archive: Uint8Array, wanted?: string): Source | undefined {
  const entries: UnzipFileInfo[] = [];
  unzip(archive, (entry) => {
    if (entries.push(entry) > archive.length / DIRECTORY_RECORD.bytes)
      throw new Error('it lists too many files');
    return false;
  });
  if (entries.some((entry) => entry.name === 'xl/workbook.xml')) return undefined;
  const other = entries.find((entry) => Object.hasOwn(OTHER_KINDS, entry.name));
  if (other) throw notRead(name, ...OTHER_KINDS[other.name]);
  // Bit 0 of the first entry's flags.
  if (archive[6] & 1) throw notRead(name, 'a zip archive with a password', 'Unpack it first.');
  const entry = choose(name, entries, wanted);
  if (entry.compression !== STORED && entry.compression !== DEFLATED)
    throw notRead(name, 'a zip archive that is packed by another method than Deflate', 'Unpack it first.');
  if (entry.originalSize > GREATEST_RATIO * archive.length) throw new Error('a length in it is impossible');
  const path = `${name}/${entry.name}`;
  checkBytes(path, entry.originalSize, 'zip');
  const [contents] = unzip(archive, (each) => each.name === entry.name);
  return toSource(contents, path);
}

/** The one table in an archive, or that of this name. Nothing, if the archive is a workbook. */
export async function tableIn(given: Source, wanted?: string): Promise<Source | undefined> {
  const source = await sized(given);
  const { name, size } = source;
  checkBytes(name, size, 'zip');
  const archive = await source.read(0, size);
  try {
    return extract(name, archive, wanted);
  } catch (error) {
    return unreadable(name, 'a workbook or a zip archive')(error);
  }
}
