// Works out each cluster's motion for Hamerly's test, counting as neighbours the centroids that its rows could reach.
import { TASK_CLUSTERS } from './constants';
import { FAR } from './exact';
import { boundGaps } from './filter';
import { four, least, setSingle, single } from './lanes';
import { buildPanel } from './panels';
import { candidateLower, useScratch } from './scratch';
import { RunJob } from './structs';

/** Neighbours lie within this many times a cluster's spread. Any factor is safe; near this one, fewest rows fail. */
const REACH: f32 = 1.7;

export function surveyNeighbours(job: RunJob, task: i32, thread: i32): void {
  const centroids = job.centroids;
  const k = centroids.k;
  useScratch(centroids, thread);
  const gaps = candidateLower;
  const far = f32x4.splat(FAR);
  const end = min((task + 1) * TASK_CLUSTERS, k);
  for (let cluster = task * TASK_CLUSTERS; cluster < end; cluster++) {
    boundGaps(centroids, centroids, cluster);
    setSingle(gaps, cluster, FAR);
    for (let padding = k; padding & 3; padding++) setSingle(gaps, padding, FAR);
    if (job.panelBytes) buildPanel(job, cluster);
    const reach = f32x4.splat(min(REACH * single(job.spreads, cluster), FAR));
    let neighbourDrift = f32x4.splat(0);
    let toStrangers = far;
    let toNearest = far;
    for (let other = 0; other < k; other += 4) {
      const gap = four(gaps, other);
      const near = f32x4.lt(gap, reach);
      neighbourDrift = f32x4.pmax(neighbourDrift, v128.and(near, four(job.drifts, other)));
      toStrangers = f32x4.pmin(toStrangers, v128.or(near, gap));
      toNearest = f32x4.pmin(toNearest, gap);
    }
    setSingle(job.motions, 4 * cluster + 1, -f32x4.extract_lane(least(f32x4.neg(neighbourDrift)), 0));
    setSingle(job.motions, 4 * cluster + 2, f32x4.extract_lane(least(toStrangers), 0));
    setSingle(job.motions, 4 * cluster + 3, f32x4.extract_lane(least(toNearest), 0));
  }
}
