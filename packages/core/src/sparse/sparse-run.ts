// A run over sparse rows. Its costs are estimates, so the rows that may rank as farthest are measured exactly.
import type { RankedRow } from '../tensor/backend';
import type { Passes } from '../tensor/passes';
import { bestRanked } from '../tensor/ranking';
import { ResidentRun } from '../tensor/resident-run';
import type { SparseAssigner } from './sparse-assigner';

/** Far above an estimate's rounding, so that a row which trails by more cannot be picked. */
const DOUBT = 1e-7;

export class SparseRun extends ResidentRun {
  constructor(
    private readonly source: Pick<Passes, 'points'>,
    private readonly sparse: SparseAssigner,
  ) {
    super(source, sparse);
  }

  override async farthest(count: number): Promise<RankedRow[]> {
    const { weights } = this.source.points;
    for (let asked = 2 * count; ; asked *= 8) {
      const rough = await super.farthest(asked);
      const cut = (rough[count - 1]?.score ?? 0) * (1 - DOUBT);
      if (rough.length === asked && rough[asked - 1].score >= cut) continue;
      const contenders = rough.filter(({ score }) => score >= cut);
      for (const ranked of contenders) {
        ranked.score =
          (weights ? weights[ranked.row] : 1) * this.sparse.search.exact(ranked.row, ranked.label);
      }
      return bestRanked(contenders, count);
    }
  }
}
