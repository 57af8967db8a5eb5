// Models to and from the real scikit-learn and faiss, by the functions that the docs give.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kmeans, nearest, parseModel, predict, transform } from 'kmeans-kit';
import { describe, expect, it } from 'vitest';
import { examplesIn } from './support/examples';
import { createProject } from './support/project';
import { root } from './support/workspace';

const { PEERS_PYTHON, CI } = process.env;
const [FUNCTIONS] = examplesIn(readFileSync(join(root, 'docs/migrating.md'), 'utf8'), /^python/);

const points = Array.from({ length: 400 }, (_, row) =>
  Array.from({ length: 6 }, (_, column) =>
    Math.fround(Math.sin(row * row + column * column * row) + 3 * Math.cos((row % 5) * column)),
  ),
);

/** Runs the code after the docs' functions, with the points as `x`, and gives the `answer` that it sets. */
async function python(code: string, files = {}) {
  const script = `${FUNCTIONS}\nx = np.array(json.load(open("x.json")))\n${code}\nprint(json.dumps(answer, default=lambda array: array.tolist()))`;
  const { cwd, run } = await createProject({ ...files, 'x.json': JSON.stringify(points) });
  writeFileSync(join(cwd, 'main.py'), script);
  const { stdout } = await run(PEERS_PYTHON!, 'main.py');
  return { answer: JSON.parse(stdout), open: (name: string) => parseModel(readFileSync(join(cwd, name))) };
}

const closeTo = (values: ArrayLike<number>, digits: number) =>
  Array.from(values, (value) => expect.closeTo(value, digits));

describe.skipIf(!CI && !PEERS_PYTHON)('a model', () => {
  it('from scikit-learn or faiss gives their labels and distances, and serves as init', async () => {
    const { answer, open } = await python(`
fitted = KMeans(7, random_state=0, tol=0).fit(x)
save_model("sklearn.json", fitted.cluster_centers_)
answer = {"sklearn": fitted.labels_, "distances": fitted.transform(x[:1])[0]}
for metric in ["euclidean", "cosine"]:
    rows = x.astype("float32")
    if metric == "cosine":
        faiss.normalize_L2(rows)
    trained = faiss.Kmeans(6, 7, spherical=metric == "cosine")
    trained.train(rows)
    save_model(metric + ".json", trained.centroids, metric)
    answer[metric] = trained.index.search(rows, 1)[1].ravel()`);
    for (const name of ['sklearn', 'euclidean', 'cosine'])
      expect([...(await predict(open(`${name}.json`), points))]).toEqual(answer[name]);
    const model = open('sklearn.json');
    expect((await transform(model, [points[0]]))[0]).toEqual(closeTo(answer.distances, 9));
    expect([...(await kmeans(points, { k: 7, init: model })).labels]).toEqual(answer.sklearn);
  });

  it.each(['euclidean', 'cosine'] as const)('of the %s metric gives its labels in both', async (metric) => {
    const { model, labels } = await kmeans(points, { k: 7, metric });
    const { answer } = await python(
      `
centroids = load_centroids("model.json")
quantizer = to_faiss(centroids)
squares, nearest = quantizer.search(x.astype("float32"), 3)
index = faiss.IndexIVFFlat(quantizer, 6, 7)
index.add(x.astype("float32"))
answer = {"labels": to_scikit_learn(centroids).predict(x), "nearest": nearest.ravel(), "distances": np.sqrt(squares).ravel(),
          "sizes": [index.invlists.list_size(cell) for cell in range(7)]}`,
      { 'model.json': JSON.stringify(model) },
    );
    const ours = await nearest(model, points, { count: 3 });
    expect(answer.labels).toEqual([...labels]);
    expect(answer.nearest).toEqual([...ours.labels]);
    expect(answer.sizes).toEqual(
      model.centroids.map((_, cell) => labels.filter((label) => label === cell).length),
    );
    if (metric === 'euclidean') expect(answer.distances).toEqual(closeTo(ours.distances, 3));
  });
});
