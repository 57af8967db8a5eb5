// Compiles the embedded binary, with relaxed SIMD where the runtime has it.
import { BINARY, STAND_INS } from './binary.generated';
import { decodeBinary } from './decode-binary';
import { createMemory } from './heap';

export interface Kernels {
  module: WebAssembly.Module;
  /** Whether the kernel that needs relaxed SIMD may be called. */
  relaxed: boolean;
}

let decoded: Uint8Array<ArrayBuffer> | undefined;

function binary(relaxed: boolean): Uint8Array<ArrayBuffer> {
  const bytes = (decoded ??= decodeBinary(BINARY)).slice();
  // An opcode may be padded to two bytes, so nothing else moves.
  if (!relaxed) for (const [at, opcode] of STAND_INS) bytes.set([opcode | 0x80, 0], at);
  return bytes;
}

let compiled: Promise<Kernels> | undefined;

export function compileKernels(): Promise<Kernels> {
  if (compiled) return compiled;
  // Promise.try marks a recent engine. V8 11 miscompiles the int8 dot product, and 12.4 runs it slowly on x86.
  const relaxed = 'try' in Promise && WebAssembly.validate(binary(true));
  return (compiled = WebAssembly.compile(binary(relaxed)).then((module) => ({ module, relaxed })));
}

/** Whether this runtime can run the kernels: it needs WebAssembly with SIMD and atomics, leave to compile it, and a memory. */
export function wasmAvailable(): boolean {
  try {
    // A page's content security policy refuses even an empty module, and validating alone does not show that.
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    createMemory();
    return WebAssembly.validate(binary(false));
  } catch {
    return false;
  }
}
