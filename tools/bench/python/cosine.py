"""faiss's spherical mode from given centroids, with its subsampling off."""

import faiss

from harness import inertia, load_points, load_start, race, serve


def main(workload, iterations):
    points, start = load_points(workload), load_start(workload)
    faiss.normalize_L2(start)

    def fit():
        unit = points.copy()
        faiss.normalize_L2(unit)
        model = faiss.Kmeans(
            workload["cols"],
            workload["k"],
            niter=iterations,
            spherical=True,
            min_points_per_centroid=1,
            max_points_per_centroid=len(points),
        )
        model.train(unit, init_centroids=start)
        return unit, model

    seconds, (unit, model) = race({"faiss": fit})["faiss"]
    # Between unit vectors, 1 − cos is half the squared distance.
    return {"seconds": seconds, "inertia": inertia(unit, model.centroids, model.assign(unit)[1]) / 2}


serve(main)
