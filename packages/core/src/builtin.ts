/**
 * One of Node's own modules, where there is one: `builtin<typeof Os>('node:os')`. Unlike an import, this means
 * nothing to a bundler.
 */
export function builtin<Module>(name: string): Module | undefined {
  try {
    return globalThis.process?.getBuiltinModule?.(name) as Module | undefined;
  } catch {
    // An edge runtime has a stand-in that throws.
    return undefined;
  }
}
