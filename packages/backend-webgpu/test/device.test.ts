import { checkNearestN, checkShortlists, createProblem } from '@kmeans-kit/conformance';
import { jsBackend, kmeans, kmeansSteps, predict, silhouette } from 'kmeans-kit';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { webgpuBackend, type WebGpuOptions } from '../src';
import { openDevice, skipWithoutAdapter } from '@kmeans-kit/tests/support/webgpu';

const { matrix, weights } = createProblem({
  rows: 3000,
  cols: 5,
  k: 4,
  kind: 'blobs',
  array: 'float32',
  weighting: 'fractions',
  seed: 2,
});
const FAST = { k: 4, effort: 'fast' } as const;

describe.skipIf(skipWithoutAdapter)("on the caller's device", () => {
  let device: GPUDevice;
  /** The buffers that have not been destroyed. */
  let live: Set<GPUBuffer>;
  /** How many more buffers can be made before memory runs out. */
  let room: number;
  let mapped: number[];

  const backendWith = (options?: WebGpuOptions) => webgpuBackend({ device, onWarning() {}, ...options });

  beforeEach(async () => {
    device = await openDevice();
    [live, room, mapped] = [new Set(), Infinity, []];
    const createBuffer = device.createBuffer.bind(device);
    const popErrorScope = device.popErrorScope.bind(device);
    let exhausted = false;
    // As on a real device, the buffer is then invalid, and the innermost scope learns why.
    device.createBuffer = (descriptor) => {
      exhausted = room-- <= 0;
      const buffer = createBuffer(exhausted ? { size: 4, usage: 0 } : descriptor);
      const [destroy, mapAsync] = [buffer.destroy.bind(buffer), buffer.mapAsync.bind(buffer)];
      buffer.destroy = () => (live.delete(buffer), destroy());
      buffer.mapAsync = (mode, offset, size) => (mapped.push(size!), mapAsync(mode, offset, size));
      live.add(buffer);
      return buffer;
    };
    device.popErrorScope = () => {
      const popped = popErrorScope();
      if (!exhausted) return popped;
      exhausted = false;
      return popped.then(() => ({ message: 'No memory left' }) as GPUError);
    };
  });

  afterEach(() => {
    expect(live.size).toBe(0);
    device.destroy();
  });

  it('splits the rows across buffers, with the same results', async () => {
    const backend = backendWith({ maxBufferSize: 50_000 });
    const result = await kmeans(matrix, { ...FAST, weights, backend });
    expect(result).toEqual(await kmeans(matrix, { ...FAST, weights, backend: jsBackend() }));
    expect(await predict(result.model, matrix, { backend })).toEqual(result.labels);
    const [ours, reference] = await Promise.all(
      [backend, jsBackend()].map((each) =>
        silhouette(matrix, result.labels, { sampleSize: 50, weights, backend: each }),
      ),
    );
    expect(ours).toBeCloseTo(reference, 6);
  });

  it("keeps within the device's own limits", async () => {
    const limits = { maxBufferSize: 1e9, maxStorageBufferBindingSize: 40_000 };
    Object.defineProperty(device, 'limits', { value: limits });
    let largest = 0;
    const onProgress = () => (largest = Math.max(largest, ...[...live].map(({ size }) => size)));
    const result = await kmeans(matrix, { ...FAST, backend: backendWith(), onProgress });
    expect(result).toEqual(await kmeans(matrix, { ...FAST, backend: jsBackend() }));
    expect(largest).toBeLessThanOrEqual(40_000);
    await expect(
      kmeans(matrix, { ...FAST, k: 2000, init: 'random', backend: backendWith() }),
    ).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('Use a smaller k'),
    });
  });

  it("ranks within the device's limits, and across buffers", async () => {
    const limits = { maxBufferSize: 1e9, maxStorageBufferBindingSize: 20_000 };
    Object.defineProperty(device, 'limits', { value: limits });
    const shape = { rows: 500, cols: 3, k: 60 };
    const problem = createProblem({
      ...shape,
      kind: 'duplicates',
      array: 'float64',
      weighting: 'uneven',
      seed: 6,
    });
    await checkNearestN(backendWith(), problem);
    await checkShortlists(backendWith(), problem, 4);
  });

  it('holds float32 rows once if they lie around zero, and twice if not', async () => {
    const rows = createProblem({
      rows: 1000,
      cols: 32,
      k: 4,
      kind: 'noise',
      array: 'float32',
      weighting: 'none',
      seed: 3,
    }).matrix;
    for (const [shift, copies] of [
      [-0.5, 1],
      [100, 2],
    ]) {
      const shifted = { ...rows, data: rows.data.map((value) => value + shift) };
      let held = 0;
      const onProgress = () => (held = [...live].filter(({ size }) => size === rows.data.byteLength).length);
      const result = await kmeans(shifted, { ...FAST, backend: backendWith(), onProgress });
      expect(result).toEqual(await kmeans(shifted, { ...FAST, backend: jsBackend() }));
      expect(held).toBe(copies);
    }
  });

  it('submits once more after its last buffer is destroyed, which is when the memory goes back', async () => {
    const submit = device.queue.submit.bind(device.queue);
    let liveAtLastSubmit = -1;
    device.queue.submit = (commands) => ((liveAtLastSubmit = live.size), submit(commands));
    await kmeans(matrix, { ...FAST, backend: backendWith() });
    expect(liveAtLastSubmit).toBe(0);
  });

  it('takes rows in shared memory', async () => {
    const data = new Float32Array(new SharedArrayBuffer(matrix.data.byteLength));
    data.set(matrix.data);
    const result = await kmeans({ ...matrix, data }, { ...FAST, backend: backendWith() });
    expect(result).toEqual(await kmeans(matrix, { ...FAST, backend: jsBackend() }));
  });

  it('reads back less than a byte a row in an iteration', async () => {
    const read: number[] = [];
    const onProgress = () => read.push(mapped.splice(0).reduce((a, b) => a + b, 0));
    await kmeans(matrix, { ...FAST, init: 'random', tolerance: 0, backend: backendWith(), onProgress });
    expect(read.length).toBeGreaterThan(2);
    expect(Math.max(...read.slice(1))).toBeLessThan(matrix.rows);
  });

  it('frees its buffers after an abort, bad data, or leaving the steps early', async () => {
    const backend = backendWith();
    const stop = new AbortController();
    const onProgress = () => stop.abort(new Error('Enough'));
    await expect(kmeans(matrix, { ...FAST, backend, signal: stop.signal, onProgress })).rejects.toThrow(
      'Enough',
    );
    const data = (matrix.data as Float32Array).with(2900 * 5 + 1, NaN);
    const inShards = backendWith({ maxBufferSize: 50_000 });
    await expect(kmeans({ ...matrix, data }, { ...FAST, backend: inShards })).rejects.toMatchObject({
      row: 2900,
      column: 1,
    });
    for await (const step of kmeansSteps(matrix, { k: 4, backend })) if (step.iteration === 1) break;
  });

  it.each([0, 2, 5, 12, 25, 40])('says that memory ran out, if it does after %i buffers', async (count) => {
    room = count;
    await expect(kmeans(matrix, { ...FAST, backend: backendWith() })).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('out of memory'),
    });
  });

  it('says that the device was lost, during a fit and after', async () => {
    const lost = { code: 'backend', message: expect.stringContaining('device was lost') };
    const backend = backendWith();
    await expect(
      kmeans(matrix, { ...FAST, backend, onProgress: () => device.destroy() }),
    ).rejects.toMatchObject(lost);
    await expect(kmeans(matrix, { ...FAST, backend })).rejects.toMatchObject(lost);
  });

  it('warns once of a software adapter, and not of a real one', async () => {
    for (const isFallbackAdapter of [true, false]) {
      Object.defineProperty(device, 'adapterInfo', {
        value: { isFallbackAdapter, description: 'Imitation' },
        configurable: true,
      });
      const onWarning = vi.fn();
      const backend = backendWith({ onWarning });
      await predict((await kmeans([1, 2], { k: 1, backend })).model, [3], { backend });
      expect(onWarning.mock.calls).toEqual(
        isFallbackAdapter ? [[expect.stringContaining('software adapter (Imitation)')]] : [],
      );
    }
  });
});

describe('with no device', () => {
  afterEach(() => void vi.unstubAllGlobals());
  const fit = () => kmeans([1, 2, 9], { k: 2, backend: webgpuBackend({ onWarning() {} }) });

  it('says what to install if the package webgpu is missing', async () => {
    const missing = Object.assign(new Error('Cannot find package'), { code: 'ERR_MODULE_NOT_FOUND' });
    vi.doMock('webgpu', () => ({
      get then() {
        throw missing;
      },
    }));
    await expect(fit()).rejects.toThrow('npm install webgpu');
    vi.doUnmock('webgpu');
  });

  it('says that there is no adapter', async () => {
    vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => null } });
    await expect(fit()).rejects.toMatchObject({
      code: 'backend',
      message: expect.stringContaining('no adapter'),
    });
  });

  it.skipIf(skipWithoutAdapter)('opens another device for the fit after a loss', async () => {
    const devices: GPUDevice[] = [];
    const requestDevice = async () => devices[devices.push(await openDevice()) - 1];
    vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => ({ limits: {}, requestDevice }) } });
    await fit();
    await fit();
    devices[0].destroy();
    await devices[0].lost;
    expect((await fit()).centroids).toEqual([[1.5], [9]]);
    expect(devices).toHaveLength(2);
    devices[1].destroy();
  });

  it('names a bad option', () => {
    expect(() => webgpuBackend({ device: {} as never })).toThrow('Option device must be a GPUDevice');
  });
});
