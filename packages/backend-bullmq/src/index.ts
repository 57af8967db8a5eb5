export { type BullmqBackend, bullmqBackend, type BullmqOptions } from './coordinator/backend';
export { type RunningWorker, startWorker, type WorkerOptions } from './worker/worker';
