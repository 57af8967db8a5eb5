const kit = require('kmeans-kit');

import('./job.mjs').then(async ({ job }) => console.log(await job(kit, kit.wasmBackend({ threads: 2 }))));
