// Remembers bind groups. Each iteration runs the same kernels on the same buffers, and making a group is slow.
import { type Compiled, PARAMS_BYTES } from './kernel';

interface Bound {
  buffers: GPUBuffer[];
  group: GPUBindGroup;
}

export class Bindings {
  private readonly known = new Map<Compiled, Bound[]>();

  constructor(
    private readonly device: GPUDevice,
    private readonly params: GPUBuffer,
  ) {}

  of(program: Compiled, named: Record<string, GPUBuffer>): GPUBindGroup {
    const buffers = program.names.map((name) => named[name]);
    const known = this.known.get(program) ?? [];
    const found = known.find((bound) => bound.buffers.every((buffer, index) => buffer === buffers[index]));
    if (found) return found.group;
    const resources = [{ buffer: this.params, size: PARAMS_BYTES }, ...buffers.map((buffer) => ({ buffer }))];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    const group = this.device.createBindGroup({ layout: program.layout, entries });
    this.known.set(program, [...known, { buffers, group }]);
    return group;
  }

  forget(): void {
    this.known.clear();
  }
}
