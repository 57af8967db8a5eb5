"""scikit-learn's usual cure for local optima: the best of several restarts."""

from sklearn.cluster import KMeans

from harness import inertia, load_points, serve, time_once


def run_restarts(workload, restarts):
    points = load_points(workload)
    seconds, model = time_once(lambda: KMeans(workload["k"], n_init=restarts, random_state=0).fit(points))
    return {"seconds": seconds, "inertia": inertia(points, model.cluster_centers_, model.labels_)}


serve(lambda workloads, restarts: [run_restarts(workload, restarts) for workload in workloads])
