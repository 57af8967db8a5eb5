declare module 'ckmeans' {
  /** The lowest value of each cluster. */
  export default function ckmeans(values: number[], k: number): number[];
}
