"""A chunked float32 Lloyd loop in PyTorch, from rows in host memory to labels in host memory."""

import torch

from harness import inertia, load_points, load_start, race, serve

CHUNK_ROWS = [2**15, 2**17, 2**19]

torch.backends.cuda.matmul.allow_tf32 = False


def upload(values):
    tensor = torch.from_numpy(values).cuda()
    torch.cuda.synchronize()
    return tensor


def assign(points, centroids, chunk_rows):
    norms = centroids.square().sum(1)
    chunks = points.split(chunk_rows)
    return torch.cat([torch.addmm(norms, chunk, centroids.T, alpha=-2).argmin(1) for chunk in chunks])


def lloyd(values, start, max_iterations, chunk_rows):
    points, centroids = upload(values), upload(start)
    labels = assign(points, centroids, chunk_rows)
    for iteration in range(1, max_iterations + 1):
        sums = torch.zeros_like(centroids).index_add_(0, labels, points)
        sizes = torch.bincount(labels, minlength=len(centroids))[:, None]
        centroids = sums / sizes
        empty = (sizes[:, 0] == 0).nonzero()[:, 0]
        if len(empty) > 0:
            # As in scikit-learn and here, an empty cluster moves to the costliest row.
            centroids[empty] = points[(points - centroids[labels]).square().sum(1).topk(len(empty)).indices]
        before, labels = labels, assign(points, centroids, chunk_rows)
        if torch.equal(before, labels):
            break
    return centroids.cpu().numpy(), labels.cpu().numpy(), iteration


def main(workload, maxIterations, repeats):
    values, start = load_points(workload), load_start(workload)
    calls = {rows: lambda rows=rows: lloyd(values, start, maxIterations, rows) for rows in CHUNK_ROWS}
    seconds, (centroids, labels, iterations) = min(race(calls, **repeats).values(), key=lambda run: run[0])
    return {
        "seconds": seconds,
        "uploadSeconds": race({"upload": lambda: upload(values)}, **repeats)["upload"][0],
        "iterations": iterations,
        "inertia": inertia(values, centroids, labels),
    }


serve(main, {"PyTorch": torch.__version__})
