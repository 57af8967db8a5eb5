// The main job, on enough rows to start threads. It gives the same answer however the library was loaded.
export async function job({ kmeans, parseModel, predict }, backend) {
  const [rows, cols] = [120_000, 8];
  const data = new Float32Array(rows * cols).map((_, at) => Math.sin(at) + 10 * (Math.floor(at / cols) % 6));
  const { sizes, model } = await kmeans({ data, rows, cols }, { k: 6, backend });
  const labels = await predict(parseModel(JSON.stringify(model)), [Array(cols).fill(20)], { backend });
  return JSON.stringify({ sizes, label: labels[0] });
}
