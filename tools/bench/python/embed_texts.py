"""Text embeddings that need no trained model: TF-IDF, truncated SVD, a random rotation, unit length."""

import numpy as np
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from harness import serve


def main(texts, cols, path):
    terms = TfidfVectorizer(min_df=2, stop_words="english", sublinear_tf=True, dtype=np.float32).fit_transform(texts)
    vectors = TruncatedSVD(cols, random_state=0).fit_transform(terms[terms.getnnz(axis=1) > 0])
    # Like a neural model's, the columns then have no order of importance.
    rotation, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(cols, cols)))
    normalize(vectors @ rotation).astype(np.float32).tofile(path)
    return len(vectors)


serve(main)
