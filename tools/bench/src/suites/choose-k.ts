// Whether chooseK finds the true K, and how long it takes beside a scikit-learn loop.
import { max, min, range } from 'd3-array';
import { readPublicLabels, TRUE_K_SETS } from '../data/labelled-sets.js';
import { mixtureSet, noiseSet } from '../data/mixtures.js';
import { readPublicSet } from '../data/public-sets.js';
import type chooseAll from '../jobs/choose-k.js';
import { runJob } from '../node-job.js';
import { runPeers } from '../python.js';
import { formatNumber, formatRatio, formatSeconds } from '../report/format.js';
import { atLeast } from '../report/targets.js';
import { selected } from '../settings.js';
import type { Suite } from '../suite.js';

const PEER_UP_TO_ROWS = 10_000;
const GENERATED = 30;
const SEPARATIONS = [4, 3, 2.2];
const FAMILIES = [
  { name: 'Uniform or Gaussian noise', make: noiseSet },
  ...SEPARATIONS.map((separation) => ({
    name: `Gaussians at least ${separation} (σ₁ + σ₂) apart`,
    make: (index: number) => mixtureSet(index, separation),
  })),
];

async function runPublicSets(): Promise<{ runs: PublicRun[]; versions: Record<string, string> }> {
  const names = selected(TRUE_K_SETS);
  const sets = names.map(readPublicSet);
  const ours = await runJob<typeof chooseAll>('choose-k', sets);
  const loops = sets.map((points, index) => ({ points, last: ours[index].last }));
  const affordable = loops.filter(({ points }) => points.length <= PEER_UP_TO_ROWS);
  const { output, versions } = await runPeers<PublicRun['peer'][]>('choose_k', { sets: affordable });
  const runs = names.map((name, index) => ({
    name,
    truth: new Set(readPublicLabels(name)).size,
    ours: ours[index],
    peer: output?.[affordable.indexOf(loops[index])],
  }));
  return { runs, versions };
}

interface PublicRun {
  name: string;
  truth: number;
  ours: Awaited<ReturnType<typeof chooseAll>>[number];
  peer?: { seconds: number; k: number };
}

export default {
  title: 'Choosing K',
  method: `\`chooseK(points)\` with no options. The peer is a loop of scikit-learn's default fit and exact silhouette over the
same range of K, on the sets of up to ${formatNumber(PEER_UP_TO_ROWS)} rows. The generated sets have 2 to 40 columns; those with clusters have
2 to 16, each of 40 to 320 rows and a σ of 0.5 to 1.5.`,

  async run() {
    const { runs, versions } = await runPublicSets();
    const speedUp = ({ ours, peer }: PublicRun): number => (peer?.seconds ?? NaN) / ours.seconds;
    const families = [];
    for (const { name, make } of selected(['generated']).length > 0 ? FAMILIES : []) {
      const sets = range(GENERATED).map((index) => make(index));
      const chosen = await runJob<typeof chooseAll>(
        'choose-k',
        sets.map(({ points }) => points),
      );
      const wrong = chosen.filter(({ k }, index) => k !== sets[index].k);
      const misleading = wrong.filter(({ confidence }) => confidence === 'clear');
      families.push({ name, right: GENERATED - wrong.length, misleading: misleading.length });
    }
    const raced = runs.filter(({ peer }) => peer);
    const right = runs.filter(({ ours, truth }) => ours.k === truth).length;
    const peerRight = raced.filter(({ peer, truth }) => peer?.k === truth).length;
    return {
      versions,
      summary: `Of ${runs.length} public sets, the true K is found on ${atLeast(right, runs.length, formatNumber)}; a silhouette loop finds it on ${peerRight} of ${raced.length}.
The speed-up over that loop runs from ${atLeast(min(runs, speedUp) ?? NaN, 5)} to ${formatRatio(max(runs, speedUp))}.`,
      details: [
        {
          columns: [
            'Set',
            'True K',
            'Chosen',
            'Confidence',
            'Swept to',
            'Time',
            "Peer's K",
            'Time',
            'Speed-up',
          ],
          rows: runs.map((run) => [
            run.name,
            run.truth,
            run.ours.k,
            run.ours.confidence,
            run.ours.last,
            formatSeconds(run.ours.seconds),
            formatNumber(run.peer?.k),
            formatSeconds(run.peer?.seconds),
            formatRatio(speedUp(run)),
          ]),
        },
      ],
      tables: [
        {
          columns: ['Generated sets', `Right, of ${GENERATED}`, 'Wrong, but called clear'],
          rows: families.map(({ name, right, misleading }, index) => [
            name,
            index === 0 ? atLeast(right, GENERATED, formatNumber) : right,
            misleading,
          ]),
        },
      ],
    };
  },
} satisfies Suite;
