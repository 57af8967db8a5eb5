"""Writes seeded Gaussian blobs as float32 .npy files, a slice at a time."""

import numpy as np

from harness import serve

SLICE_ROWS = 2**16


def main(paths, rows, cols, count=48, sigma=3):
    random = np.random.default_rng(0)
    centres = random.uniform(-10, 10, (count, cols)).astype(np.float32)
    each = rows // len(paths)
    for path in paths:
        with open(path, "wb") as file:
            np.lib.format.write_array_header_1_0(file, {"descr": "<f4", "fortran_order": False, "shape": (each, cols)})
            for first in range(0, each, SLICE_ROWS):
                points = random.standard_normal((min(SLICE_ROWS, each - first), cols), np.float32)
                points *= sigma
                points += centres[random.integers(count, size=len(points))]
                points.tofile(file)


serve(main)
