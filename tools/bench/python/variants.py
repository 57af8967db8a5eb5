"""scikit-learn's other K-means estimators, with nothing set but the seed."""

import sklearn.cluster

from harness import inertia, load_points, serve, time_once


def run_seeds(estimator, workload, seeds):
    points = load_points(workload)
    make = getattr(sklearn.cluster, estimator)
    make(2).fit(points[:2000])
    runs = []
    for seed in seeds:
        seconds, model = time_once(lambda: make(workload["k"], random_state=seed).fit(points))
        runs.append({"seconds": seconds, "inertia": inertia(points, model.cluster_centers_, model.labels_)})
    return runs


serve(lambda estimator, workloads, seeds: [run_seeds(estimator, workload, seeds) for workload in workloads])
