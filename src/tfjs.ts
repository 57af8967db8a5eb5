// `kmeans-kit/tfjs`: the TensorFlow.js backend.
export * from '@kmeans-kit/backend-tfjs';
