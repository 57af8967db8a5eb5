"""Lloyd's algorithm from given centroids, in each native peer."""

from importlib.metadata import version

import faiss
import sklearn.cluster
import sklearnex.cluster

from harness import inertia, load_points, load_start, race, serve


def run_peers(workload, max_iterations, repeats):
    points, start, k = load_points(workload), load_start(workload), workload["k"]
    iterations = {}

    def estimator(name, make, algorithm):
        def fit():
            model = make(k, init=start, n_init=1, tol=0, max_iter=max_iterations, algorithm=algorithm)
            model.fit(points)
            iterations[name] = int(model.n_iter_)
            return model

        return fit

    def fit_faiss():
        # faiss has no test of convergence, so it is told how many iterations scikit-learn needed.
        iterations["faiss"] = iterations["scikit-learn Lloyd"]
        model = faiss.Kmeans(
            workload["cols"],
            k,
            niter=iterations["faiss"],
            min_points_per_centroid=1,
            max_points_per_centroid=len(points),
        )
        model.train(points, init_centroids=start)
        return model

    def inertia_of(name, model):
        if name == "faiss":
            return inertia(points, model.centroids, model.assign(points)[1])
        return inertia(points, model.cluster_centers_, model.labels_)

    timings = race(
        {
            "scikit-learn Lloyd": estimator("scikit-learn Lloyd", sklearn.cluster.KMeans, "lloyd"),
            "scikit-learn Elkan": estimator("scikit-learn Elkan", sklearn.cluster.KMeans, "elkan"),
            "faiss": fit_faiss,
            "oneDAL": estimator("oneDAL", sklearnex.cluster.KMeans, "lloyd"),
        },
        **repeats,
    )
    if not hasattr(timings["oneDAL"][1], "_onedal_estimator"):
        raise RuntimeError("scikit-learn-intelex fell back to scikit-learn, so oneDAL was not timed.")
    return [
        {"name": name, "seconds": seconds, "inertia": inertia_of(name, model), "iterations": iterations[name]}
        for name, (seconds, model) in timings.items()
    ]


def main(workloads, maxIterations, repeats):
    return [run_peers(workload, maxIterations, repeats) for workload in workloads]


serve(main, {"scikit-learn-intelex (oneDAL)": version("scikit-learn-intelex")})
