import * as kit from 'kmeans-kit';
import { job } from './job.mjs';

console.log(await job(kit, kit.wasmBackend({ threads: 2 })));
