"""scikit-learn's best of several restarts, on small sets."""

import numpy as np
from sklearn.cluster import KMeans

from harness import inertia, serve, time_once


def best_of(points, k, restarts):
    seconds, model = time_once(lambda: KMeans(k, n_init=restarts, random_state=0).fit(points))
    return {"seconds": seconds, "inertia": inertia(points, model.cluster_centers_, model.labels_)}


def main(sets, problems, restarts):
    points = {name: np.array(rows, np.float64) for name, rows in sets.items()}
    return [[best_of(points[each["name"]], each["k"], count) for count in restarts] for each in problems]


serve(main)
