// Bisecting's splits, drawn as text.
import type { KMeansResult } from '@kmeans-kit/core';
import { counted } from '@kmeans-kit/tables';

const MOST_DRAWN = 64;

export function treeLines({ tree, k }: KMeansResult): string[] {
  if (!tree || k < 2) return [];
  if (k > MOST_DRAWN) return ['', '--json also gives the tree of splits.'];
  const draw = (index: number, branch: string, indent: string): string[] => {
    const { children, cluster, size } = tree[index];
    if (!children) return [`${branch}cluster ${cluster}: ${counted(size, 'row')}`];
    return [
      `${branch}split ${(children[0] + 1) / 2}: ${counted(size, 'row')}`,
      ...draw(children[0], `${indent}├─ `, `${indent}│  `),
      ...draw(children[1], `${indent}└─ `, `${indent}   `),
    ];
  };
  return ['', ...draw(0, '', '')];
}
