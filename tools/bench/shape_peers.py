"""Prints the least milliseconds of processor time that Python takes for a job of shapes.ts, read as JSON.

Where scikit-learn has no such learner, the peer is NumPy with one matrix product an update.
"""

import itertools
import json
import sys
import time
import timeit
import warnings

import numpy as np
import pandas as pd
from scipy.optimize import linprog
from scipy.sparse import issparse
from sklearn.datasets import load_svmlight_file
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.preprocessing import scale


def read(path):
    return load_svmlight_file(path) if path.endswith(".svm") else pd.read_csv(path, float_precision="round_trip")


def arrays(path):
    if not path.endswith(".svm"):
        table = read(path)
        labels = table.pop("label").to_numpy()
        return np.array(table, dtype=float, order="C"), labels
    x, y = read(path)
    x.indices, x.indptr = x.indices.astype(np.int32), x.indptr.astype(np.int32)
    return x, y


def judge_after_each_update(x, y, learner):
    """The work of a pocket, and of choosing among the mistakes."""
    random = np.random.default_rng(0)
    turns = itertools.cycle(random.permutation(len(y)).tolist())
    weights, bias, mistakes, fewest = np.zeros(x.shape[1]), 0, np.full(len(y), True), len(y)
    for _ in range(learner["maxUpdates"]):
        i = random.choice(mistakes.nonzero()[0]) if "order" in learner else next(filter(mistakes.item, turns))
        if issparse(x):
            start, end = x.indptr[i : i + 2]
            weights[x.indices[start:end]] += y[i] * x.data[start:end]
        else:
            weights += y[i] * x[i]
        bias += y[i]
        mistakes = (x.dot(weights) + bias) * y <= 0
        fewest = min(fewest, np.count_nonzero(mistakes))


def gaussian_perceptron(x, y, epochs):
    """It keeps every row's score up to date."""
    x = x * np.sqrt(1 / (x.var() * x.shape[1]))
    squares, scores = np.einsum("ij,ij->i", x, x), np.zeros(len(y))
    for i in np.random.default_rng(0).permutation(len(y)).tolist() * epochs:
        if scores[i] * y[i] <= 0:
            scores += (np.exp(x.dot(2 * x[i]) - squares - squares[i]) + 1) * y[i]


def train(x, y, learner):
    if "maxUpdates" in learner:
        return judge_after_each_update(x, y, learner)
    if "kernel" in learner:
        return gaussian_perceptron(x, y, learner["epochs"])
    limits = {"max_iter": learner["epochs"], "tol": None}
    model = {
        "classic": Perceptron(**limits),
        "sgd": SGDClassifier(**limits),
        "averaged": SGDClassifier("perceptron", penalty=None, learning_rate="constant", eta0=1, average=True, **limits),
        "asgd": SGDClassifier(average=True, **limits),
    }[learner.get("algorithm", "classic")]
    x = scale(x) if "scale" in learner else x
    return model.fit(x, y).predict(x)


def find_plane(x, y):
    rows = np.column_stack([x, np.ones(len(y))])
    return linprog(np.zeros(rows.shape[1]), -y[:, None] * rows, np.full(len(y), -1), bounds=(None, None))


def main():
    warnings.simplefilter("ignore")
    job = json.load(sys.stdin)
    x, y = (None, None) if job["work"] == "read" else arrays(job["path"])
    work = {
        "read": lambda: read(job["path"]),
        "write": lambda: pd.DataFrame(x).to_csv(index=False),
        "train": lambda: train(x, y, job["learner"]),
        "repeat": lambda: [Perceptron(random_state=seed).fit(x, y).predict(x) for seed in range(30)],
        "analyse": lambda: find_plane(x, y),
    }[job["work"]]
    return 1000 * min(timeit.repeat(work, timer=time.process_time, repeat=5, number=1))


print(main())
