// What every runtime is asked to do. It gives the same text everywhere.
export async function job({ kmeans, nearest, transform, createPredictor, KMeansError }, { kmeansSync }) {
  const [rows, cols] = [3000, 8];
  const data = new Float32Array(rows * cols).map(
    (_, at) => ((at * at) % 101) + 200 * (Math.floor(at / cols) % 40),
  );
  const points = { data, rows, cols };
  // Any fit then lasts long enough to let the event loop turn. In workerd the clock stands still meanwhile.
  let reports = 0;
  function onProgress() {
    for (let spin = 0, end = Date.now() + 60; reports < 2 && spin < 1e6 && Date.now() < end;) spin++;
    reports++;
  }
  const { model, inertia } = await kmeans(points, {
    k: 40,
    effort: 'fast',
    onProgress,
    signal: new globalThis.AbortController().signal,
  });
  const point = data.subarray(cols, 2 * cols);
  const refusal = await kmeans([1, NaN], { k: 1 }).catch((error) => error);
  return JSON.stringify({
    inertia,
    sync: kmeansSync(points, { k: 40, effort: 'fast' }).inertia,
    nearest: [...(await nearest(model, points, { count: 2 })).labels.subarray(0, 6)],
    served: [...createPredictor(model).nearest(point, 3).distances],
    distance: (await transform(model, [point]))[0][7],
    refused: refusal instanceof KMeansError && refusal.row,
  });
}
