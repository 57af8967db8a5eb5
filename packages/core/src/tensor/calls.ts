// A tensor's operations as plain data, so that they can be sent to another process, or recorded.
import type { Run, Seeding, ShortlistRun, Tensor } from './backend';
import type { FullTensor } from './resident';

type Started = Run | ShortlistRun | Seeding;

export type Operation = Exclude<
  keyof Tensor | keyof Run | keyof ShortlistRun | keyof Seeding,
  keyof TensorShape | 'matrix' | 'allDistanceSums'
>;

export interface Call {
  /** 0 for the tensor, or the number of one of its runs or seedings. `start…` gives out that number. */
  on: number;
  op: Operation;
  args: unknown[];
}

export function isStart(op: Operation): boolean {
  return op.startsWith('start');
}

export type TensorShape = Pick<Tensor, 'rows' | 'cols' | 'extent'>;

/** Where a tensor's calls go. */
export interface Relay {
  ask(call: Call): Promise<unknown>;
  /** A call with no answer. It need only run before the next one that is asked. */
  tell(call: Call): void;
  dispose(): Promise<void>;
}

/** A tensor that turns each operation into a call. */
export function relayTensor({ rows, cols, extent }: TensorShape, relay: Relay): FullTensor {
  const ask =
    (on: number, op: Operation) =>
    <Answer>(...args: unknown[]): Promise<Answer> =>
      relay.ask({ on, op, args }) as Promise<Answer>;
  const tell =
    (on: number, op: Operation) =>
    async (...args: unknown[]): Promise<void> =>
      relay.tell({ on, op, args });
  let started = 0;
  const start = (op: Operation, ...args: unknown[]): number => {
    relay.tell({ on: ++started, op, args });
    return started;
  };
  const audited = (on: number): Omit<Run, 'assign'> => ({
    audit: ask(on, 'audit'),
    farthest: ask(on, 'farthest'),
    labels: ask(on, 'labels'),
    dispose: tell(on, 'dispose'),
  });
  return {
    rows,
    cols,
    extent,
    gather: (picked) => ask(0, 'gather')(Int32Array.from(picked)),
    classify: ask(0, 'classify'),
    nearestN: ask(0, 'nearestN'),
    tally: ask(0, 'tally'),
    distanceSums: ask(0, 'distanceSums'),
    startSeeding() {
      const on = start('startSeeding');
      return {
        extend: tell(on, 'extend'),
        weigh: ask(on, 'weigh'),
        sample: ask(on, 'sample'),
        probe: ask(on, 'probe'),
        adopt: tell(on, 'adopt'),
        shares: ask(on, 'shares'),
        dispose: tell(on, 'dispose'),
      };
    },
    startRun(grid, brief = false) {
      const on = start('startRun', grid, brief);
      return { ...audited(on), assign: ask(on, 'assign') };
    },
    startShortlistRun(grid) {
      const on = start('startShortlistRun', grid);
      const reassign = ask(on, 'reassign');
      return {
        ...audited(on),
        shortlist: ask(on, 'shortlist'),
        // An argument that is undefined would not survive the trip.
        reassign: (centroids, mobility, offers) =>
          offers ? reassign(centroids, mobility, offers) : reassign(centroids, mobility),
      };
    },
    dispose: () => relay.dispose(),
  };
}

/** Runs calls on a real tensor, which it owns. */
export class TensorHost {
  private readonly started = new Map<number, Started>();

  constructor(readonly tensor: Tensor) {}

  /** Runs the calls in order, and gives the answer to the last. */
  async run(calls: readonly Call[]): Promise<unknown> {
    let answer: unknown;
    for (const { on, op, args } of calls) {
      const starts = isStart(op);
      const target: Tensor | Started | undefined = starts || on === 0 ? this.tensor : this.started.get(on);
      if (!target || !(op in target)) throw new Error(`Nothing numbered ${on} can ${op}.`);
      answer = await Reflect.apply(Reflect.get(target, op), target, args);
      if (starts) this.started.set(on, answer as Started);
      if (op === 'dispose') this.started.delete(on);
    }
    return answer;
  }

  /** Ends every run and seeding. */
  async reset(): Promise<void> {
    for (const target of this.started.values()) await target.dispose();
    this.started.clear();
  }

  async dispose(): Promise<void> {
    await this.reset();
    await this.tensor.dispose();
  }
}
