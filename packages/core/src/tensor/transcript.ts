// The few calls that bring a fresh tensor to the state that a long history left another in.
// A run's labels follow from its last centroids, and a seeding's distances from its centres. Shortlists follow
// from every round since they were last started afresh.
import { concatenate } from '../data/matrix';
import { type Call, isStart } from './calls';

interface State {
  start: Call;
  centers: Float64Array[];
  assignments: Call[];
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
    if (isStart(op)) this.states.set(on, { start: call, centers: [], assignments: [] });
    const state = this.states.get(on);
    if (!state) return;
    if (op === 'dispose') this.states.delete(on);
    if (op === 'assign' || op === 'shortlist') state.assignments = [call];
    if (op === 'reassign') state.assignments.push(call);
    if (op === 'weigh' || op === 'probe') state[op] = call;
    if (op === 'extend') state.centers.push(args[0] as Float64Array);
    if (op === 'adopt') {
      const at = (args[0] as number) * this.cols;
      state.centers.push((state.probe?.args[0] as Float64Array).subarray(at, at + this.cols));
    }
    if (op === 'extend' || op === 'adopt') state.probe = undefined;
  }

  replay(): Call[] {
    return [...this.states].flatMap(([on, { start, centers, assignments, weigh, probe }]) => {
      const extend: Call | undefined =
        centers.length > 0 ? { on, op: 'extend', args: [concatenate(centers)] } : undefined;
      return [start, ...assignments, extend, weigh, probe].filter((call) => call !== undefined);
    });
  }
}
