// A fit's journal as a file that only grows, so that a crash can spoil no more than its last entry.
import { createHash } from 'node:crypto';
import { fstatSync, ftruncateSync, readSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Journal } from '@kmeans-kit/core/internal';
import { version } from '../../package.json';
import { optionError } from '../errors';
import { fileError } from './file-source';

const KIND = Buffer.from('kmeans-kit checkpoint ');
/** Another release may ask other questions, or mean other things by the answers. */
const SIGNATURE = Buffer.from(`${KIND}2 ${version}\n`);
/** An entry is its answer's length, a digest of its question, a digest of that and its answer, and its answer. */
const LENGTH_BYTES = 4;
const DIGEST_BYTES = 20;
const HEAD_BYTES = LENGTH_BYTES + 2 * DIGEST_BYTES;

function digestOf(question: unknown): Buffer {
  const hash = createHash('sha1');
  const rest = JSON.stringify(question, (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return value.byteLength;
  });
  return hash.update(rest).digest();
}

function sealOf(question: Buffer, answer: Buffer): Buffer {
  return createHash('sha1').update(question).update(answer).digest();
}

export class JournalFile implements Journal {
  /** Whether the file held a checkpoint of another release, which is now gone. */
  readonly wasOutdated: boolean;
  /** Whether it holds anything to resume from. */
  hasEntries: boolean;
  /** Where the next entry to recall begins. */
  private position = SIGNATURE.length;
  private unreadEnd: number;

  constructor(
    readonly name: string,
    private readonly descriptor: number,
  ) {
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || (stats.size > 0 && !this.read(0, KIND.length).equals(KIND))) {
      throw optionError(`${name} exists and is not a checkpoint. Name another file.`);
    }
    this.wasOutdated = stats.size > 0 && !this.read(0, SIGNATURE.length).equals(SIGNATURE);
    if (this.wasOutdated) ftruncateSync(descriptor);
    this.unreadEnd = this.wasOutdated ? 0 : stats.size;
    this.hasEntries = this.unreadEnd > SIGNATURE.length;
  }

  /** Before the fit, so that a full disk is found before the work is done. */
  begin(): void {
    if (this.unreadEnd === 0) this.append(SIGNATURE);
  }

  async recall(question: unknown): ReturnType<Journal['recall']> {
    if (this.position >= this.unreadEnd) return undefined;
    const head = this.read(this.position, HEAD_BYTES);
    const length = Math.min(head.readUInt32LE(), this.unreadEnd - this.position);
    const asked = head.subarray(LENGTH_BYTES, LENGTH_BYTES + DIGEST_BYTES);
    const answer = this.read(this.position + HEAD_BYTES, length);
    if (!sealOf(asked, answer).equals(head.subarray(-DIGEST_BYTES))) {
      ftruncateSync(this.descriptor, (this.unreadEnd = this.position));
      return undefined;
    }
    this.position += HEAD_BYTES + length;
    return { matches: asked.equals(digestOf(question)), answer: deserialize(answer) };
  }

  async record(question: unknown, answer: unknown): Promise<void> {
    const [asked, bytes] = [digestOf(question), serialize(answer)];
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32LE(bytes.length);
    this.append(Buffer.concat([length, asked, sealOf(asked, bytes), bytes]));
    this.hasEntries = true;
  }

  private append(bytes: Buffer): void {
    try {
      writeFileSync(this.descriptor, bytes);
    } catch (error) {
      throw fileError('write', this.name, error);
    }
  }

  private read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.descriptor, bytes, 0, length, position);
    return bytes;
  }
}
