// The same build on a newer Node, which has relaxed SIMD.
import { workloads } from '../data/workloads.js';
import { ourLloyd } from '../lloyd-runs.js';
import { formatRange, formatRatio, formatSeconds } from '../report/format.js';
import { exactDisagreements, geometricMean } from '../report/targets.js';
import type { Suite } from '../suite.js';
import { otherNode } from '../tools.js';

export default {
  title: 'Node versions',
  method: `Lloyd from the same centroids on each workload. Node 24 has relaxed SIMD; Node 20 does not. The inertias must be identical.`,

  async run() {
    const { node, version: otherVersion } = await otherNode();
    const runs = [];
    for (const workload of await workloads()) {
      const fits = [await ourLloyd(workload), await ourLloyd(workload, {}, node)];
      runs.push({ name: workload.name, fits });
    }
    const ratios = runs.map(({ fits: [own, other] }) => own.seconds / other.seconds);
    return {
      summary: `Node ${otherVersion} is ${formatRange(ratios)} as fast as Node ${process.versions.node}, with a geometric mean of ${formatRatio(geometricMean(ratios))}.`,
      details: [
        {
          columns: ['Workload', `Node ${process.versions.node}`, `Node ${otherVersion}`],
          rows: runs.map(({ name, fits }) => [name, ...fits.map(({ seconds }) => formatSeconds(seconds))]),
        },
      ],
      disagreements: runs.flatMap(({ name, fits }) => exactDisagreements(name, fits)),
    };
  },
} satisfies Suite;
