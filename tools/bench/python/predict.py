"""scikit-learn's predict, with a workload's starting centroids as the model."""

from sklearn.cluster import KMeans

from harness import inertia, load_points, load_start, race, serve


def run_predict(workload):
    points, centroids = load_points(workload), load_start(workload)
    # Fitted on the centroids alone, each cluster is one of them.
    model = KMeans(workload["k"], init=centroids, n_init=1).fit(centroids)
    seconds, labels = race({"predict": lambda: model.predict(points)}, seconds=0.5)["predict"]
    return {"seconds": seconds, "inertia": inertia(points, centroids, labels)}


serve(lambda workloads: [run_predict(workload) for workload in workloads])
