import { create } from 'webgpu';

const gpu = create([]);

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing driver is a failure there. */
export const skipWithoutAdapter = !process.env.CI && !(await gpu.requestAdapter());

/** A device with the default limits. The caller destroys it. */
export async function openDevice() {
  return (await gpu.requestAdapter())!.requestDevice();
}
