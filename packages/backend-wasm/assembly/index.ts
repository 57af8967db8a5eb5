// The module's exports.
export { claimTask, finished, publish, runTask, serve } from './tasks';

// Exporting these keeps the optimiser from folding them into one huge function, which an engine would compile
// late and with more spills. The host does not call them.
export { assign } from './assign';
export { scoreEightCoarsely } from './coarse';
export { searchBatch } from './dense';
export { sumDistances } from './distance-sums';
export { ingest, makeCopies, measureExtent } from './ingest';
export { measureOwn, measureRunnerUp } from './measure';
export { mergeSums, moveListed, moveRows } from './move';
export { fillPool, keepNearest, markContenders } from './nearest-n';
export { surveyNeighbours } from './neighbours';
export { prepareCentroids } from './prepare';
export { adopt, probe, surveyOwners } from './probe';
export { buildPanel, searchPanels } from './panels';
export { prefetched, prefetchRows } from './prefetch';
export { scoreEight, scoreOffered } from './scores';
export { search } from './search';
export { measureListedRunnerUp, reassign } from './shortlists';
export { testBounds, tighten } from './hamerly';
export { runnerUpByElkan, searchBatchByElkan } from './elkan-search';
export { multiplySparse, weighMagnitudes } from './sparse';
