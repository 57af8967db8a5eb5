// Which worker holds which shard: the only scheduling that BullMQ does not do.
import { KMeansError } from '@kmeans-kit/core';
import { type Errand, type Link, WorkerLost } from './link';
import type { Session } from './session';

/** Something to be held by one worker. */
export interface Burden {
  readonly size: number;
  /** Told of the live link that it is being taken from. */
  leave?(link: Link): void;
}

/** Past this, it is the errand that is killing the workers. */
const MOST_LOSSES = 8;

export class Placement {
  private readonly holders = new Map<Burden, Link>();
  private readonly loads = new Map<Link, number>();

  constructor(private readonly session: Session) {}

  /** Placed largest first, no burden has a reason to move until the workers change (Graham, 1969). */
  spread(burdens: readonly Burden[]): void {
    for (const burden of [...burdens].sort((a, b) => b.size - a.size)) this.holderOf(burden);
  }

  /** Runs an errand on the burden's worker, and if that one is lost, on another. */
  async run(burden: Burden, errandFor: (link: Link) => Errand): Promise<{ link: Link; answer: unknown }> {
    for (let losses = 0; ;) {
      const link = this.holderOf(burden);
      if (!link) {
        await this.session.awaitWorkers();
        continue;
      }
      try {
        return { link, answer: await this.session.waitFor(link.send(errandFor(link))) };
      } catch (error) {
        if (!(error instanceof WorkerLost)) throw error;
        if (++losses < MOST_LOSSES) continue;
        const message = `${losses} workers in a row were lost over one partition. They may be running out of memory.`;
        this.session.fail(new KMeansError('backend', message));
        await this.session.awaitWorkers();
      }
    }
  }

  private loadOf(link: Link): number {
    return this.loads.get(link) ?? 0;
  }

  /** A burden goes to the least loaded worker if it has none, or if the move makes the two more even. */
  private holderOf(burden: Burden): Link | undefined {
    let lightest: Link | undefined;
    for (const link of this.session.links.values()) {
      if (!lightest || this.loadOf(link) < this.loadOf(lightest)) lightest = link;
    }
    if (!lightest) return undefined;
    const holder = this.holders.get(burden);
    if (holder?.isOpen) {
      if (this.loadOf(lightest) + burden.size >= this.loadOf(holder)) return holder;
      this.loads.set(holder, this.loadOf(holder) - burden.size);
      burden.leave?.(holder);
    }
    this.holders.set(burden, lightest);
    this.loads.set(lightest, this.loadOf(lightest) + burden.size);
    return lightest;
  }
}
