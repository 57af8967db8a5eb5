// The options of `kmeans` that also go with a sweep or a resampling.
import type { KMeansOptions } from '@kmeans-kit/core';
import { optionShape } from '@kmeans-kit/core/internal';

export type FitOptions = Omit<KMeansOptions, 'k' | 'init' | 'algorithm' | 'minSize' | 'maxSize'>;

const { k: _k, init: _init, algorithm: _algorithm, minSize: _min, maxSize: _max, ...shape } = optionShape;
export const fitShape = shape;
