// One shard on whichever worker holds it. Its transcript lets any other worker take it over.
import { type Extent, KMeansError } from '@kmeans-kit/core';
import { type Call, Transcript } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { extentSchema, SIGNATURES } from '../wire/operations';
import type { Errand, Link } from './link';
import type { Burden, Placement } from './placement';
import type { ShardSource } from './shard-sources';

/** What a call's answer holds for each row of the shard. */
function bytesForRow({ op, args }: Call): number {
  if (op === 'nearestN') return 12 * (args[1] as number);
  return op === 'labels' || op === 'classify' ? 4 : 0;
}

export class RemoteShard implements Burden {
  readonly size: number;
  private readonly transcript: Transcript;
  /** The link whose worker has the rows, and has run every call but the backlog. */
  private holder?: Link;
  private backlog: Call[] = [];
  private wasRead = false;
  /** The most values of centroids that any call has passed. */
  private widest = 0;

  constructor(
    private readonly id: number,
    private readonly source: ShardSource,
    private readonly placement: Placement,
  ) {
    this.size = source.rows;
    this.transcript = new Transcript(source.cols);
  }

  /** Has a worker read the rows. */
  open(): Promise<Extent> {
    return this.send([], extentSchema);
  }

  async ask(call: Call): Promise<unknown> {
    this.measure(call);
    const answer = await this.send([call], SIGNATURES[call.op].answer ?? z.unknown());
    this.transcript.note(call);
    return answer;
  }

  tell(call: Call): void {
    this.measure(call);
    this.transcript.note(call);
    this.backlog.push(call);
  }

  leave(link: Link): void {
    this.holder = undefined;
    // If the worker is lost meanwhile, so are the rows.
    link.send({ item: () => ({ kind: 'drop', shard: this.id }), bytes: 0 }).catch(() => undefined);
  }

  private measure({ args }: Call): void {
    for (const arg of args) if (arg instanceof Float64Array) this.widest = Math.max(this.widest, arg.length);
  }

  private async send<Answer>(calls: Call[], schema: z.ZodMiniType<Answer>): Promise<Answer> {
    const { link, answer } = await this.placement.run(this, (to) => this.errand(to, calls));
    this.holder = link;
    this.backlog = [];
    this.wasRead = true;
    const parsed = z.safeParse(schema, answer);
    if (parsed.success) return parsed.data;
    throw new KMeansError('backend', `Worker ${link.worker} gave an answer of the wrong form.`, {
      cause: parsed.error,
    });
  }

  private errand(link: Link, calls: Call[]): Errand {
    const { rows, sentBytes, describe } = this.source;
    const loads = link !== this.holder;
    const sent = [...(loads ? this.transcript.replay() : this.backlog), ...calls];
    const rowBytes = calls.reduce((sum, call) => sum + bytesForRow(call), 0);
    return {
      item: async () => ({
        kind: 'calls',
        shard: this.id,
        load: loads ? await describe() : undefined,
        calls: sent,
      }),
      bytes: (loads ? sentBytes : 0) + (rowBytes * rows || 16 * this.widest),
      arrays: sent.flatMap(({ args }) => args.filter(ArrayBuffer.isView)),
      isHandover: loads && this.wasRead,
    };
  }
}
