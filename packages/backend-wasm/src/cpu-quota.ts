// How many cores Linux lets this process use. Node 20 counts the host's, whatever a container's quota.

type Read = (path: string) => string;

/** The folder of the process's own control group, and each above it. A container mounts its own as the root. */
function groupsOf(read: Read, controller: string): string[] {
  const line = read('/proc/self/cgroup').match(new RegExp(`^\\d+:${controller}:(.*)`, 'm'));
  const names = line?.[1].split('/') ?? [''];
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

/** Infinity where there is no quota. `read` gives a file's text, or '' if it cannot be read. */
export function cpuQuota(read: Read): number {
  const version2 = groupsOf(read, '').map((group) => read(`/sys/fs/cgroup${group}/cpu.max`).split(' '));
  const version1 = groupsOf(read, '(?:\\w+,)*cpu(?:,\\w+)*').map((group) =>
    ['quota', 'period'].map((name) => read(`/sys/fs/cgroup/cpu${group}/cpu.cfs_${name}_us`)),
  );
  const quotas = [...version2, ...version1].map(([quota, period]) =>
    Math.ceil(Number(quota) / Number(period)),
  );
  return Math.min(...quotas.filter((cores) => cores > 0));
}
