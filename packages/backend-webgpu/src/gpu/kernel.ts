// Describes a compute shader by the names of its buffers and parameters, and compiles it once per device.

type ParamType = 'u32' | 'i32' | 'f32' | 'Float64';

export interface Kernel<Buffers extends string = string, Params extends string = string> {
  name: string;
  /** The WGSL type of each storage buffer. WebGPU promises room for eight. */
  reads: Partial<Record<Buffers, string>>;
  writes: Partial<Record<Buffers, string>>;
  /** The fields of `params`, besides those of `Shape`. */
  params: Record<Params, ParamType>;
  /** It defines `main`. */
  code: string;
}

/** Infers a kernel's names, so that running it without one of them is a type error. */
export function kernel<Read extends string, Written extends string, Params extends string = never>(parts: {
  name: string;
  reads: Record<Read, string>;
  writes: Record<Written, string>;
  params?: Record<Params, ParamType>;
  code: string;
}): Kernel<Read | Written, Params> {
  return { params: {}, ...parts } as Kernel<Read | Written, Params>;
}

const SHAPE = { cols: 'u32', quads: 'u32', wide: 'u32', rounding: 'f32', unitExponent: 'i32' } as const;

/**
 * What every kernel knows of the rows: their columns; the groups of four columns in the float32 copy; 1 if the
 * values are float64; and the `Float32Frame`'s error and unit.
 */
export type Shape = Record<keyof typeof SHAPE, number>;

const FIELD_BYTES = 8;
/** Every device takes uniform bindings at multiples of this. */
export const PARAMS_BYTES = 256;
const COMPUTE_STAGE = 4;

function fieldsOf({ params }: Kernel): [string, ParamType][] {
  return Object.entries({ ...SHAPE, ...params });
}

export function encodeParams(kernel: Kernel, values: Record<string, number>, view: DataView): void {
  fieldsOf(kernel).forEach(([name, type], index) => {
    if (type === 'Float64') view.setFloat64(index * FIELD_BYTES, values[name], true);
    else if (type === 'f32') view.setFloat32(index * FIELD_BYTES, values[name], true);
    else view.setInt32(index * FIELD_BYTES, values[name], true);
  });
}

export interface Compiled {
  pipeline: GPUComputePipeline;
  layout: GPUBindGroupLayout;
  /** The buffers, in the order of their bindings. Binding 0, the parameters, comes before them. */
  names: string[];
}

function compile(device: GPUDevice, kernel: Kernel): Compiled {
  const types = { ...kernel.reads, ...kernel.writes };
  const names = Object.keys(types);
  const code = [
    'alias Float64 = vec2u;',
    `struct Params { ${fieldsOf(kernel).map(([name, type]) => `@align(${FIELD_BYTES}) ${name}: ${type}`)} }`,
    '@group(0) @binding(0) var<uniform> params: Params;',
    ...names.map((name, index) => {
      const access = name in kernel.writes ? 'read_write' : 'read';
      return `@group(0) @binding(${index + 1}) var<storage, ${access}> ${name}: ${types[name]};`;
    }),
    kernel.code,
  ].join('\n');
  const kinds = names.map((name) => (name in kernel.writes ? 'storage' : 'read-only-storage'));
  const layout = device.createBindGroupLayout({
    entries: (['uniform', ...kinds] as const).map((type, binding) => ({
      binding,
      visibility: COMPUTE_STAGE,
      buffer: { type, hasDynamicOffset: binding === 0 },
    })),
  });
  const pipeline = device.createComputePipeline({
    label: kernel.name,
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    compute: { module: device.createShaderModule({ label: kernel.name, code }), entryPoint: 'main' },
  });
  return { pipeline, layout, names };
}

const compiledOn = new WeakMap<GPUDevice, Map<string, Compiled>>();

export function compiled(device: GPUDevice, kernel: Kernel): Compiled {
  const known = compiledOn.get(device) ?? new Map<string, Compiled>();
  const found = known.get(kernel.name) ?? compile(device, kernel);
  compiledOn.set(device, known.set(kernel.name, found));
  return found;
}
