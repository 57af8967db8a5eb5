"""scikit-learn's KMeans on sparse rows, with nothing set but the seed."""

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.cluster import KMeans

from harness import serve, time_once


def peak_bytes():
    with open("/proc/self/status") as status:
        return 1024 * next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))


def reset_peak():
    with open("/proc/self/clear_refs", "w") as refs:
        refs.write("5")
    return peak_bytes()


def main(corpus, k, seeds):
    types = {"data": np.float32, "indices": np.int32, "indptr": np.int32}
    arrays = tuple(np.fromfile(f"{corpus['path']}.{name}", dtype) for name, dtype in types.items())
    points = csr_matrix(arrays, shape=(corpus["rows"], corpus["cols"]))
    exact = points.astype(np.float64)
    KMeans(2).fit(points[:2000])
    runs, peaks = [], []
    for seed in seeds:
        before = reset_peak()
        seconds, model = time_once(lambda: KMeans(k, random_state=seed).fit(points))
        peaks.append(peak_bytes() - before)
        centroids, labels = model.cluster_centers_.astype(np.float64), model.labels_
        dots = (exact @ centroids.T)[np.arange(len(labels)), labels]
        error = np.square(exact.data).sum() - 2 * dots.sum() + np.square(centroids).sum(axis=1)[labels].sum()
        runs.append({"seconds": seconds, "inertia": float(error), "iterations": int(model.n_iter_)})
    return {"runs": runs, "peakBytes": peaks[0]}


serve(main)
