"""faiss's flat index, one query at a time, with a workload's starting centroids in it and its last rows as queries."""

import faiss

from harness import load_points, load_start, race, serve

THREADS = faiss.omp_get_max_threads()


def run_queries(workload, queries):
    index = faiss.IndexFlatL2(workload["cols"])
    index.add(load_start(workload))
    points = [row[None] for row in load_points(workload)[::-1][:queries].copy()]
    answer = {}
    for name, count in [("one", 1), ("eight", 8)]:
        runs = []
        # One query has no use for more threads, and may be slowed by them, so the quicker setting counts.
        for threads in {1, THREADS}:
            faiss.omp_set_num_threads(threads)
            runs.append(race({name: lambda: [index.search(point, count) for point in points]}, seconds=0.1)[name])
        answer[name] = min(seconds for seconds, _ in runs) / queries
    return {"seconds": answer, "labels": [int(labels[0, 0]) for _, labels in runs[0][1]]}


serve(lambda workloads, queries: [run_queries(workload, queries) for workload in workloads])
