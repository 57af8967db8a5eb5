// The few calls that bring a fresh tensor to the state that a long history left another in.
// A run's labels follow from its last centroids, and a seeding's distances from its centres.
import { concatenate } from '../data/matrix';
import type { Call } from './calls';

interface State {
  start: Call;
  centers: Float64Array[];
  assign?: Call;
  weigh?: Call;
  probe?: Call;
}

/** It keeps the calls' arrays, so they must not change afterwards. */
export class Transcript {
  private readonly states = new Map<number, State>();

  constructor(private readonly cols: number) {}

  /** Takes in a call that has run, or is sure to. */
  note(call: Call): void {
    const { on, op, args } = call;
    if (op === 'startRun' || op === 'startSeeding') this.states.set(on, { start: call, centers: [] });
    const state = this.states.get(on);
    if (!state) return;
    if (op === 'dispose') this.states.delete(on);
    if (op === 'assign' || op === 'weigh' || op === 'probe') state[op] = call;
    if (op === 'extend') state.centers.push(args[0] as Float64Array);
    if (op === 'adopt') {
      const at = (args[0] as number) * this.cols;
      state.centers.push((state.probe?.args[0] as Float64Array).subarray(at, at + this.cols));
    }
    if (op === 'extend' || op === 'adopt') state.probe = undefined;
  }

  replay(): Call[] {
    return [...this.states].flatMap(([on, { start, centers, assign, weigh, probe }]) => {
      const extend: Call | undefined =
        centers.length > 0 ? { on, op: 'extend', args: [concatenate(centers)] } : undefined;
      return [start, assign, extend, weigh, probe].filter((call) => call !== undefined);
    });
  }
}
