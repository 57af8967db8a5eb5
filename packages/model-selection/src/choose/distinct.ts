// Reads from a survey whether the data has a set number of distinct clusters, and how sure that is.
import { bendAt, CLEAR_BEND } from './bend';
import { FEWEST_ROWS, sharesOf, TINY } from './strays';
import type { Structure, Survey } from './survey';
import type { Fit } from './fit';

/** Where no fit parts all the groups, one stands for them that parts this share, and has no tiny cluster. */
const NEARLY_ALL = 0.8;
/** A clear winner's bend is this many times any rival's. */
const CLEAR_LEAD = 1.25;

export interface Distinct {
  fit: Fit;
  /** Whether a valley parts every cluster from the others, strays aside. */
  isParted: boolean;
  isKnee: boolean;
  isClear: boolean;
  /** Other levels of structure, the sharpest first. */
  rivals: number[];
}

function isParted(survey: Survey, fit: Fit): boolean {
  const { groups, sizes, isolation } = survey.groupingOf(fit);
  if (isolation >= survey.thresholds.isolated) return true;
  return groups.length > 1 && groups.length >= sizes.filter((size) => size >= FEWEST_ROWS).length;
}

/** The last knee, unless finer fits show more groups and some fit holds those. */
async function fitOfStructure(survey: Survey, { k, knees, richest }: Structure): Promise<Fit | undefined> {
  const { fits, sweep } = survey;
  if (knees.includes(k)) return fits[k - 1];
  const whole = fits.find((fit) => survey.groupsIn(fit) === k && isParted(survey, fit));
  if (whole) return whole;
  // The fit of lowest cost may cut a wide cluster in two and merge two small ones.
  const merged = await sweep.fitFrom(survey.mergeGroups(richest));
  if (survey.groupsIn(merged) === k) return merged;
  const cheapest = fits[k - 1];
  const holdsThem =
    survey.groupsIn(cheapest) >= NEARLY_ALL * k &&
    Math.min(...sharesOf(sweep.job.dataset, cheapest)) >= TINY / k;
  return holdsThem ? cheapest : fits.find((fit) => fit.k === knees.at(-1));
}

export async function distinctClusters(survey: Survey, structure: Structure): Promise<Distinct | undefined> {
  const fit = structure.k > 1 ? await fitOfStructure(survey, structure) : undefined;
  if (!fit) return undefined;
  const bend = (k: number): number => bendAt(survey.costs, k);
  // A finer level may bend the curve before its valleys are deep enough to count.
  const finest = Math.min(2 * fit.k, survey.evidence.rows.length / 2);
  const rivals = survey.fits
    .map(({ k }) => k)
    .filter(
      (k) =>
        (k < fit.k ? structure.knees.includes(k) : k > fit.k && k <= finest) &&
        CLEAR_LEAD * bend(k) >= CLEAR_BEND,
    )
    .sort((a, b) => bend(b) - bend(a));
  const parted = isParted(survey, fit);
  const isKnee = structure.knees.includes(fit.k);
  const leads = rivals.every((k) => CLEAR_LEAD * bend(k) <= bend(fit.k));
  const isInside = isKnee || fit.k < survey.fits.length;
  const standsOut = ((parted && isInside) || bend(fit.k) >= CLEAR_BEND) && leads;
  return { fit, isParted: parted, isKnee, isClear: standsOut && fit.k >= structure.k, rivals };
}

/** The sharpest bend among the values of K whose clusters are real. */
export function elbowOf({ costs }: Survey, { k, knees }: Structure): number | null {
  const bends = [...knees, k].filter((other) => bendAt(costs, other) > 1);
  return bends.sort((a, b) => bendAt(costs, b) - bendAt(costs, a))[0] ?? null;
}
