"""Many small default calls of scikit-learn."""

import statistics

from sklearn.cluster import KMeans

from harness import load_points, race, serve


def main(workload, calls):
    points = load_points(workload)

    def batch():
        return [KMeans(workload["k"], random_state=seed).fit(points).inertia_ for seed in range(calls)]

    seconds, inertias = race({"batch": batch})["batch"]
    return {"seconds": seconds / calls, "meanInertia": statistics.mean(inertias), "bestInertia": min(inertias)}


serve(main)
