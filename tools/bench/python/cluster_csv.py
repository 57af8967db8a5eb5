"""The job of `kmeans fit FILE -k K --json`, as a pandas and scikit-learn script: python cluster_csv.py FILE K"""
import json
import sys

import pandas
import sklearn
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

table = pandas.read_csv(sys.argv[1]).select_dtypes("number")
if table.isna().to_numpy().any():
    table = table.fillna(table.median())
points = table.to_numpy()
fit = KMeans(int(sys.argv[2]), random_state=0).fit(points)
silhouette = silhouette_score(points, fit.labels_, sample_size=min(len(points), 2000), random_state=0)

with open("/proc/self/status") as status:
    peak = next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))
result = {
    "inertia": fit.inertia_,
    "sizes": pandas.Series(fit.labels_).value_counts().tolist(),
    "centroids": fit.cluster_centers_.tolist(),
    "silhouette": silhouette,
    "peak": peak,
    "versions": {"pandas": pandas.__version__, "scikit-learn": sklearn.__version__},
}
print(json.dumps(result))
