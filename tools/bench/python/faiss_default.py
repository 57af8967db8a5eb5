"""faiss as most people call it: Kmeans(d, k).train, and then every row's label."""

import faiss
import numpy as np

from harness import inertia, load_points, race, serve, time_once


def main(workload, once=False):
    points = load_points(workload)

    def fit():
        kmeans = faiss.Kmeans(workload["cols"], workload["k"])
        kmeans.train(points)
        return kmeans.centroids, kmeans.index.search(points, 1)[1].ravel()

    seconds, (centroids, labels) = time_once(fit) if once else race({"fit": fit})["fit"]
    sizes = np.bincount(labels, minlength=workload["k"])
    return {"seconds": seconds, "inertia": inertia(points, centroids, labels), "squaredSizes": int(sizes @ sizes)}


serve(main)
