// `kmeans-kit/conformance`: the test suite that every backend passes.
export * from '@kmeans-kit/conformance';
