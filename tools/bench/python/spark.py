"""Times the iterations of Spark MLlib's K-means on cached rows, by Spark's own record of its jobs."""

import os
import sys

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from harness import serve

os.environ |= {"JAVA_HOME": f"{sys.prefix}/lib/jvm", "PYSPARK_PYTHON": sys.executable, "SPARK_LOCAL_IP": "127.0.0.1"}
os.environ["PATH"] = f"{sys.prefix}/bin:{os.environ['PATH']}"
# Spark's tasks are its threads, and its native BLAS is that of its own environment.
os.environ |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "LD_LIBRARY_PATH": f"{sys.prefix}/lib"}

import pyspark
from pyspark.ml.clustering import KMeans
from pyspark.ml.functions import array_to_vector
from pyspark.sql import SparkSession


def to_parquet(path):
    points = np.load(path)
    vectors = pa.FixedSizeListArray.from_arrays(points.ravel(), points.shape[1])
    pq.write_table(pa.table({"values": vectors}), f"{path}.parquet", compression="none", use_dictionary=False)
    return f"{path}.parquet"


def iteration_seconds(spark, group):
    """Each of Lloyd's iterations is one job, which ends by collecting the clusters' sums."""
    store = spark.sparkContext._jsc.sc().statusStore()
    jobs = [store.job(job) for job in sorted(spark.sparkContext.statusTracker().getJobIdsForGroup(group))]
    return [
        (job.completionTime().get().getTime() - job.submissionTime().get().getTime()) / 1000
        for job in jobs
        if job.name().startswith("collectAsMap")
    ]


def main(paths, k, iterations, cores, solver):
    spark = (
        SparkSession.builder.master(f"local[{cores}]")
        .config("spark.driver.memory", "10g")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .config("spark.local.dir", os.path.dirname(paths[0]))
        .config("spark.log.level", "ERROR")
        .getOrCreate()
    )
    try:
        rows = spark.read.parquet(*map(to_parquet, paths)).select(array_to_vector("values").alias("features"))
        spark.sparkContext.setJobGroup("fit", "fit")
        KMeans(k=k, initMode="random", maxIter=iterations, tol=0, seed=0, solver=solver).fit(rows)
        seconds = iteration_seconds(spark, "fit")
        blas = spark._jvm.dev.ludovic.netlib.blas.BLAS.getInstance().getClass().getSimpleName()
        # The quickest leaves out filling the cache and warming the compiler.
        return {"seconds": min(seconds), "each": seconds, "blas": blas}
    finally:
        spark.stop()


serve(main, {"Spark": pyspark.__version__})
