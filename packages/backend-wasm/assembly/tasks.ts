// Shares a pass out among threads. Each claims the next task until none is left, so a thread that is slow,
// or has not started yet, holds nothing up.
import { measureAllSquares } from './all-squares';
import { assign } from './assign';
import * as constants from './constants';
import { JOB_AT, STRIPES_AT, UNCLAIMED_AT, UNFINISHED_AT, WORKING_AT } from './constants';
import { sumDistances } from './distance-sums';
import { lowerBounds } from './hamerly';
import { ingest } from './ingest';
import { int, setInt } from './lanes';
import { measureOwn, measureRunnerUp } from './measure';
import { mergeSums, moveRows } from './move';
import { surveyNeighbours } from './neighbours';
import { prepareCentroids } from './prepare';
import { adopt, probe, surveyOwners } from './probe';
import { search } from './search';
import { measureListedRunnerUp, reassign } from './shortlists';
import { rebaseBounds } from './elkan';
import { multiplySparse, weighMagnitudes } from './sparse';
import {
  AllSquaresJob,
  DistanceSumsJob,
  IngestJob,
  PrepareJob,
  ProbeJob,
  RebaseJob,
  RunJob,
  SearchJob,
  ShortlistJob,
  SparseJob,
} from './structs';

/** About half a millisecond: the next pass usually comes sooner than a sleeping thread could wake. */
const SPINS = 50_000;
/** In nanoseconds. After this the host lets its event loop turn, to learn whether a thread has died. */
const LONGEST_SLEEP: i64 = 50_000_000;

export function runTask(kernel: i32, job: usize, task: i32, thread: i32): void {
  if (kernel == constants.ASSIGN) assign(changetype<RunJob>(job), task, thread);
  else if (kernel == constants.LOWER_BOUNDS) lowerBounds(changetype<RunJob>(job), task, thread);
  else if (kernel == constants.MOVE_ROWS) moveRows(changetype<RunJob>(job), task);
  else if (kernel == constants.MERGE_SUMS) mergeSums(changetype<RunJob>(job), task);
  else if (kernel == constants.PREPARE_CENTROIDS) prepareCentroids(changetype<PrepareJob>(job), task);
  else if (kernel == constants.SURVEY_NEIGHBOURS) surveyNeighbours(changetype<RunJob>(job), task, thread);
  else if (kernel == constants.REBASE_BOUNDS) rebaseBounds(changetype<RebaseJob>(job), task);
  else if (kernel == constants.MEASURE_OWN) measureOwn(changetype<RunJob>(job), task, thread);
  else if (kernel == constants.MEASURE_RUNNER_UP) measureRunnerUp(changetype<RunJob>(job), task, thread);
  else if (kernel == constants.SEARCH) search(changetype<SearchJob>(job), task, thread);
  else if (kernel == constants.REASSIGN) reassign(changetype<ShortlistJob>(job), task, thread);
  else if (kernel == constants.MEASURE_LISTED_RUNNER_UP)
    measureListedRunnerUp(changetype<ShortlistJob>(job), task, thread);
  else if (kernel == constants.SURVEY_OWNERS) surveyOwners(changetype<ProbeJob>(job), task, thread);
  else if (kernel == constants.PROBE) probe(changetype<ProbeJob>(job), task, thread);
  else if (kernel == constants.ADOPT) adopt(changetype<ProbeJob>(job), task, thread);
  else if (kernel == constants.INGEST) ingest(changetype<IngestJob>(job), task);
  else if (kernel == constants.SPARSE_MULTIPLY) multiplySparse(changetype<SparseJob>(job), task);
  else if (kernel == constants.SPARSE_MAGNITUDES) weighMagnitudes(changetype<SparseJob>(job), task);
  else if (kernel == constants.ALL_SQUARES) measureAllSquares(changetype<AllSquaresJob>(job), task);
  else sumDistances(changetype<DistanceSumsJob>(job), task, thread);
}

export function publish(kernel: i32, job: usize, tasks: i32, threads: i32): void {
  for (let thread = 0; thread < threads; thread++)
    store<i32>(STRIPES_AT + (thread << 6), (tasks * thread) / threads);
  setInt(JOB_AT, 0, kernel);
  setInt(JOB_AT, 1, job as i32);
  setInt(JOB_AT, 2, tasks);
  setInt(JOB_AT, 3, memory.size());
  setInt(JOB_AT, 4, threads);
  atomic.store<i32>(UNFINISHED_AT, tasks);
  atomic.store<i32>(UNCLAIMED_AT, tasks);
  atomic.notify(UNCLAIMED_AT, tasks - 1);
}

/** Each thread starts on the same stripe of tasks in every pass, so that their rows stay in its own cache. */
function nextTask(thread: i32): i32 {
  const tasks = int(JOB_AT, 2);
  const threads = int(JOB_AT, 4);
  let task = -1;
  for (let stripe = thread % threads; task < 0; stripe = (stripe + 1) % threads) {
    const next = atomic.add<i32>(STRIPES_AT + (stripe << 6), 1);
    if (next < (tasks * (stripe + 1)) / threads) task = next;
  }
  return task;
}

/** Runs a task, if any is left. The job is read only after a claim succeeds, since until then it may be replaced by the next. */
export function claimTask(thread: i32): bool {
  const working = (WORKING_AT + (thread << 6)) as usize;
  atomic.store<i32>(working, 1);
  const claimed = atomic.sub<i32>(UNCLAIMED_AT, 1) > 0;
  if (claimed) {
    // Growing by nothing makes this thread see memory that another has added.
    if (memory.size() < int(JOB_AT, 3)) memory.grow(0);
    runTask(int(JOB_AT, 0), int(JOB_AT, 1) as usize, nextTask(thread), thread);
    if (atomic.sub<i32>(UNFINISHED_AT, 1) == 1) atomic.notify(UNFINISHED_AT, 1);
  }
  atomic.store<i32>(working, 0);
  return claimed;
}

/**
 * Waits a little for the other threads' last tasks. Sleeping frees this core for a thread that has lost its own,
 * but a page's main thread may only spin.
 */
export function finished(maySleep: bool): bool {
  let left = 1;
  for (let spin = maySleep ? SPINS / 2 : 16 * SPINS; spin > 0 && left > 0; spin--)
    left = atomic.load<i32>(UNFINISHED_AT);
  while (
    maySleep &&
    left > 0 &&
    atomic.wait<i32>(UNFINISHED_AT, left, LONGEST_SLEEP) != AtomicWaitResult.TIMED_OUT
  ) {
    left = atomic.load<i32>(UNFINISHED_AT);
  }
  return atomic.load<i32>(UNFINISHED_AT) == 0;
}

/** A helper thread's whole life. */
export function serve(thread: i32): void {
  for (;;) {
    let unclaimed = 0;
    for (let spin = 0; spin < SPINS && unclaimed <= 0; spin++) unclaimed = atomic.load<i32>(UNCLAIMED_AT);
    if (unclaimed > 0) claimTask(thread);
    else atomic.wait<i32>(UNCLAIMED_AT, unclaimed, -1);
  }
}
