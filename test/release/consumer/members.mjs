import { wasmBackend } from '@kmeans-kit/backend-wasm';
import * as core from '@kmeans-kit/core';
import { job } from './job.mjs';

console.log(await job(core, wasmBackend({ threads: 2 })));
