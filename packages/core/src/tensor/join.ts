// Several tensors, each holding a range of rows, presented as one.
import { concatenate } from '../data/matrix';
import { joinExtents } from '../exact/extent';
import type { Moves, Run, Seeding, ShortlistRun, Tensor } from './backend';
import { addTables, addTotals, deal, everyShard, joinLabels, startsOf } from './merge';
import { bestRanked } from './ranking';
import { type FullTensor, isFull } from './resident';

function joinMoves(parts: Moves[]): Moves {
  return {
    sums: addTables(parts.map((part) => part.sums)),
    changed: parts[0].changed.map((_, cluster) => Number(parts.some((part) => part.changed[cluster]))),
    moved: parts.reduce((moved, part) => moved + part.moved, 0),
  };
}

function joinAudits(runs: Omit<Run, 'assign'>[], starts: number[]): Omit<Run, 'assign'> {
  return {
    async audit(ceiling, removal) {
      const parts = await everyShard(runs, (run) => run.audit(ceiling, removal));
      return {
        ...addTotals(parts),
        errors: addTables(parts.map((part) => part.errors)),
        removalCosts: addTables(parts.map((part) => part.removalCosts)).map((cost) =>
          Math.min(cost, ceiling),
        ),
      };
    },
    async farthest(count) {
      const lists = await everyShard(runs, (run) => run.farthest(count));
      const rows = lists.flatMap((list, shard) =>
        list.map((ranked) => ({ ...ranked, row: ranked.row + starts[shard] })),
      );
      return bestRanked(rows, count);
    },
    labels: async () => joinLabels(await everyShard(runs, (run) => run.labels())),
    dispose: async () => void (await everyShard(runs, (run) => run.dispose())),
  };
}

function joinRuns(runs: Run[], starts: number[]): Run {
  return {
    ...joinAudits(runs, starts),
    async assign(centroids, ceiling) {
      const parts = await everyShard(runs, (run) => run.assign(centroids, ceiling));
      return {
        ...joinMoves(parts),
        gain: parts.reduce((gain, part) => gain + part.gain, 0),
        tied: parts.some((part) => part.tied),
      };
    },
  };
}

function joinShortlistRuns(runs: ShortlistRun[], starts: number[]): ShortlistRun {
  return {
    ...joinAudits(runs, starts),
    shortlist: async (...args) => joinMoves(await everyShard(runs, (run) => run.shortlist(...args))),
    reassign: async (...args) => joinMoves(await everyShard(runs, (run) => run.reassign(...args))),
  };
}

function joinShortlistOperations(shards: FullTensor[], starts: number[]): Partial<Tensor> {
  return {
    async nearestN(centroids, count) {
      const parts = await everyShard(shards, (shard) => shard.nearestN(centroids, count));
      return {
        labels: joinLabels(parts.map((part) => part.labels)),
        squares: concatenate(parts.map((part) => part.squares)),
      };
    },
    startShortlistRun: (grid) =>
      joinShortlistRuns(
        shards.map((shard) => shard.startShortlistRun(grid)),
        starts,
      ),
  };
}

function joinSeedings(seedings: Seeding[], starts: number[]): Seeding {
  let totals: number[] = [];
  let gains: Float64Array[] = [];
  return {
    extend: async (centers) => void (await everyShard(seedings, (seeding) => seeding.extend(centers))),
    async weigh(ceiling) {
      const parts = await everyShard(seedings, (seeding) => seeding.weigh(ceiling));
      totals = parts.map((part) => part.total);
      return addTotals(parts);
    },
    async sample(positions) {
      const rows = new Int32Array(positions.length);
      await everyShard(deal(positions, startsOf(totals)), async ({ shard, places, offsets }) => {
        const found = await seedings[shard].sample(Float64Array.from(offsets));
        places.forEach((place, index) => (rows[place] = starts[shard] + found[index]));
      });
      return rows;
    },
    async probe(candidates) {
      gains = await everyShard(seedings, (seeding) => seeding.probe(candidates));
      return addTables(gains);
    },
    async adopt(candidate) {
      totals = totals.map((total, shard) => total - gains[shard][candidate]);
      await everyShard(seedings, (seeding) => seeding.adopt(candidate));
    },
    shares: async (ceiling) => addTables(await everyShard(seedings, (seeding) => seeding.shares(ceiling))),
    dispose: async () => void (await everyShard(seedings, (seeding) => seeding.dispose())),
  };
}

/** The result gives the same answers as one tensor holding all the rows, and owns the shards. */
export function joinTensors(shards: Tensor[]): Tensor {
  if (shards.length === 1) return shards[0];
  const starts = startsOf(shards.map((shard) => shard.rows));
  const { cols } = shards[0];
  return {
    rows: starts[shards.length],
    cols,
    extent: shards.map((shard) => shard.extent).reduce(joinExtents),
    async gather(rows) {
      const values = new Float64Array(rows.length * cols);
      await everyShard(deal(rows, starts), async ({ shard, places, offsets }) => {
        const found = await shards[shard].gather(offsets);
        places.forEach((place, index) =>
          values.set(found.subarray(index * cols, (index + 1) * cols), place * cols),
        );
      });
      return values;
    },
    classify: async (centroids) => joinLabels(await everyShard(shards, (shard) => shard.classify(centroids))),
    async tally(rows, centroids, grid) {
      const costs = new Float64Array(rows.length);
      const tables = await everyShard(deal(rows, starts), async ({ shard, places, offsets }) => {
        const tally = await shards[shard].tally(Int32Array.from(offsets), centroids, grid);
        places.forEach((place, index) => (costs[place] = tally.costs[index]));
        return tally.sums;
      });
      return { sums: addTables(tables), costs };
    },
    async distanceSums(probes, labels, k) {
      const tables = await everyShard(shards, (shard, index) =>
        shard.distanceSums(probes, labels.subarray(starts[index], starts[index + 1]), k),
      );
      return addTables(tables);
    },
    startSeeding: () =>
      joinSeedings(
        shards.map((shard) => shard.startSeeding()),
        starts,
      ),
    startRun: (grid, brief) =>
      joinRuns(
        shards.map((shard) => shard.startRun(grid, brief)),
        starts,
      ),
    ...(shards.every(isFull) && joinShortlistOperations(shards, starts)),
    dispose: async () => void (await everyShard(shards, (shard) => shard.dispose())),
  };
}
