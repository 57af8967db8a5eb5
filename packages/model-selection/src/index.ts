export { bestOf, type BestOfOptions, type BestOfResult } from './best-of';
export { compare, timeFirstCall } from './compare/compare';
export { PEER_NAMES } from './compare/peers';
export type * from './compare/types';
export { chooseK } from './choose/choose-k';
export { elbow, type Elbow, type ElbowOptions } from './choose/elbow';
export type {
  ChooseKOptions,
  ChooseKResult,
  Confidence,
  CurvePoint,
  Method,
  Notice as ChooseKNotice,
  Verdict,
} from './choose/types';
export { adjustedRand, normalizedMutualInfo } from './metrics/agreement';
export { calinskiHarabasz, daviesBouldin } from './metrics/dispersion';
export type { MetricOptions } from './metrics/labelled';
export type { Label, Labels } from './metrics/labels';
export {
  silhouette,
  silhouetteDetails,
  type SilhouetteDetails,
  type SilhouetteOptions,
} from './metrics/silhouette';
export { stability, type Stability, type StabilityOptions } from './stability';
