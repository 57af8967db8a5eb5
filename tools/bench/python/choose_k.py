"""The usual way to choose K with scikit-learn: a loop of fits and silhouettes."""

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

from harness import serve, time_once


def choose(points, last):
    def score(k):
        return silhouette_score(points, KMeans(k, random_state=0).fit_predict(points))

    return max(range(2, last + 1), key=score)


def run_loop(points, last):
    points = np.array(points, np.float64)
    choose(points, 2)
    seconds, k = time_once(lambda: choose(points, last))
    return {"seconds": seconds, "k": k}


serve(lambda sets: [run_loop(**one) for one in sets])
