// The same build on a newer Node, which has relaxed SIMD.
import { execa } from 'execa';
import { workloads } from '../data/workloads.js';
import { ourLloyd, peersLloyd, speedUp } from '../lloyd-runs.js';
import { formatRatio, formatSeconds } from '../report/format.js';
import { exactDisagreements, geometricMean } from '../report/targets.js';
import { settings } from '../settings.js';
import type { Suite } from '../suite.js';
import { condaProgram } from '../tools.js';

export default {
  title: 'Node versions',
  method: `Lloyd from the same centroids on two versions of Node, each with its speed-up over the fastest native peer.
Node 24 has relaxed SIMD; Node 20 does not. The two inertias must be identical.`,

  async run() {
    const otherNode = settings.otherNode ?? (await condaProgram('node24', 'node', ['nodejs=24']));
    const { stdout: otherVersion } = await execa(otherNode, ['--print', 'process.versions.node']);
    const chosen = await workloads();
    const { output: peers, versions } = await peersLloyd(chosen);
    const runs = [];
    for (const [index, workload] of chosen.entries()) {
      const fits = [await ourLloyd(workload), await ourLloyd(workload, {}, otherNode)];
      runs.push({ name: workload.name, fits, ratios: fits.map((fit) => speedUp(fit, peers[index])) });
    }
    const means = [runs.map(({ ratios }) => ratios[0]), runs.map(({ ratios }) => ratios[1])].map(
      geometricMean,
    );
    return {
      versions,
      tables: [
        {
          columns: [
            'Workload',
            `Node ${process.versions.node}`,
            'Speed-up',
            `Node ${otherVersion}`,
            'Speed-up',
          ],
          rows: [
            ...runs.map(({ name, fits, ratios }) => [
              name,
              ...fits.flatMap(({ seconds }, index) => [formatSeconds(seconds), formatRatio(ratios[index])]),
            ]),
            ['Geometric mean', ...means.flatMap((mean) => ['', formatRatio(mean)])],
          ],
        },
      ],
      targets: [],
      disagreements: runs.flatMap(({ name, fits }) => exactDisagreements(name, fits)),
    };
  },
} satisfies Suite;
