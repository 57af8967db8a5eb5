"""What the peers' scripts share: workloads, timing, and the exchange with the harness."""

import json
import statistics
import sys
import time

import numpy as np

PEER_MODULES = {
    "sklearn": "scikit-learn",
    "faiss": "faiss",
}


def load_points(workload):
    return np.fromfile(workload["path"], np.float32).reshape(workload["rows"], workload["cols"])


def load_start(workload):
    return np.fromfile(workload["startPath"], np.float32).reshape(workload["k"], workload["cols"])


def inertia(points, centroids, labels):
    """In float64, since the peers' own float32 totals can be off by more than the margin of agreement."""
    centroids = np.asarray(centroids, np.float64)
    step = max(1, 2**18 // points.shape[1])
    chunks = (slice(first, first + step) for first in range(0, len(points), step))
    return float(sum(np.square(points[chunk] - centroids[labels[chunk]]).sum() for chunk in chunks))


def wait_until_idle():
    """OpenMP and TBB threads spin for a while after a call, and would slow the next peer."""
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.01)
        if time.process_time() - before < 0.001:
            return


def time_once(call):
    start = time.perf_counter()
    result = call()
    return time.perf_counter() - start, result


def race(calls, least=3, most=9, seconds=1.0):
    """Gives {name: (median seconds, last result)} for a dict of calls, each after one warm-up.

    A call whose first timed run is over 1.5 times the best is not repeated. The others run
    `least` times, then up to `most` while their runs total less than `seconds`.
    """
    times, results = {}, {}
    for name, call in calls.items():
        wait_until_idle()
        call()
        elapsed, results[name] = time_once(call)
        times[name] = [elapsed]
    best = min(runs[0] for runs in times.values())
    for name, runs in times.items():
        if runs[0] > 1.5 * best:
            continue
        wait_until_idle()
        while len(runs) < least or (len(runs) < most and sum(runs) < seconds):
            runs.append(time_once(calls[name])[0])
    return {name: (statistics.median(runs), results[name]) for name, runs in times.items()}


def peer_versions():
    return {name: sys.modules[module].__version__ for module, name in PEER_MODULES.items() if module in sys.modules}


def serve(function, versions=None):
    """Calls `function` with the JSON object on stdin as keyword arguments, and prints its result."""
    output = function(**json.load(sys.stdin))
    print("\n" + json.dumps({"output": output, "versions": peer_versions() | (versions or {})}))
