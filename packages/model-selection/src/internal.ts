// `@kmeans-kit/model-selection/internal`: what the calibration of the thresholds needs. Any release may change it.
export { distinctClusters } from './choose/distinct';
export { withSurvey } from './choose/sweep-job';
export { THRESHOLDS, type Thresholds } from './choose/thresholds';
