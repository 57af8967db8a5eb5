// `kmeans-kit/webgpu`: the WebGPU backend.
export * from '@kmeans-kit/backend-webgpu';
