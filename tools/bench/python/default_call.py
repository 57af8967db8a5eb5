"""scikit-learn as most people call it: KMeans(k), with nothing set but the seed."""

from sklearn.cluster import KMeans

from harness import inertia, load_points, serve, time_once


def run_seeds(workload, seeds):
    points = load_points(workload)

    def fit(seed):
        return KMeans(workload["k"], random_state=seed).fit(points)

    fit(seeds[0])
    runs = []
    for seed in seeds:
        seconds, model = time_once(lambda: fit(seed))
        error = inertia(points, model.cluster_centers_, model.labels_)
        runs.append({"seconds": seconds, "inertia": error, "iterations": int(model.n_iter_)})
    return runs


serve(lambda workloads, seeds: [run_seeds(workload, seeds) for workload in workloads])
