"""Prints the milliseconds of processor time that scikit-learn or NumPy takes for a task read as JSON.

The task has the data as x and y, and either a learner with a number of repeats, or a study.
"""

import json
import statistics
import sys
import time
import warnings

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import LogisticRegression, Perceptron, SGDClassifier
from sklearn.model_selection import train_test_split
from sklearn.multiclass import OneVsRestClassifier


class Pocket(ClassifierMixin, BaseEstimator):
    """Two classes, with a tie counted as positive. It visits rows in Python and counts mistakes in NumPy."""

    def __init__(self, epochs, rate):
        self.epochs = epochs
        self.rate = rate

    def fit(self, x, y):
        self.classes_ = np.unique(y)
        rows = np.hstack([x, np.ones((len(x), 1))])
        positive = y == self.classes_[-1]
        wanted = positive.tolist()
        weights = np.zeros(rows.shape[1])
        self.kept_, self.errors_ = weights.copy(), np.count_nonzero(~positive)
        random = np.random.RandomState(0)
        for _ in range(self.epochs):
            for i in random.permutation(len(rows)).tolist():
                if bool(rows[i].dot(weights) >= 0) == wanted[i]:
                    continue
                weights += (self.rate if wanted[i] else -self.rate) * rows[i]
                errors = np.count_nonzero((rows.dot(weights) >= 0) ^ positive)
                if errors < self.errors_:
                    self.kept_, self.errors_ = weights.copy(), errors
                if errors == 0:
                    return self
        return self

    def decision_function(self, x):
        return x.dot(self.kept_[:-1]) + self.kept_[-1]


class Voted:
    """Visits rows in Python, and has all of a model's lines judge all the rows in one product, as a result needs."""

    def __init__(self, epochs):
        self.epochs = epochs

    def votes(self, rows, signs):
        weights = np.zeros(rows.shape[1])
        lines, lasted = [weights], [0]
        random = np.random.RandomState(0)
        for _ in range(self.epochs):
            for i in random.permutation(len(rows)).tolist():
                if signs[i] * rows[i].dot(weights) <= 0:
                    weights = weights + signs[i] * rows[i]
                    lines.append(weights)
                    lasted.append(0)
                lasted[-1] += 1
        return np.sign(rows @ np.array(lines).T) @ np.array(lasted, dtype=float)

    def fit(self, x, y):
        rows = np.hstack([x, np.ones((len(x), 1))])
        classes = np.unique(y)
        positives = classes[1:] if len(classes) == 2 else classes
        self.scores_ = [self.votes(rows, np.where(y == each, 1, -1).tolist()) for each in positives]
        return self


class Batch:
    """Trains all the classes' models at once, with two products an epoch."""

    def __init__(self, epochs):
        self.epochs = epochs

    def fit(self, x, y):
        rows = np.hstack([x, np.ones((len(x), 1))])
        classes = np.unique(y)
        signs = np.where(y[:, None] == (classes[1:] if len(classes) == 2 else classes), 1.0, -1.0)
        self.weights_ = np.zeros((rows.shape[1], signs.shape[1]))
        for _ in range(self.epochs):
            wrong = signs * (rows @ self.weights_) <= 0
            if not wrong.any():
                break
            self.weights_ += rows.T @ (signs * wrong)
        return self


class Hidden:
    """Passes all the rows through the neurons in one product, and trains scikit-learn's perceptron on the outputs."""

    def __init__(self, neurons, limits):
        self.weights = np.array([neuron["weights"] for neuron in neurons]).T
        self.bias = np.array([neuron["bias"] for neuron in neurons])
        self.output = Perceptron(**limits)

    def fit(self, x, y):
        self.output.fit((x @ self.weights + self.bias >= 0).astype(float), y)
        return self


def peer_of(learner):
    name = learner["algorithm"]
    limits = {"max_iter": learner.get("epochs", 1000), "tol": learner.get("tolerance")}
    if learner.get("order") == "batch":
        return Batch(learner["epochs"])
    if "hidden" in learner:
        return Hidden(learner["hidden"], limits)
    if name == "pocket":
        return OneVsRestClassifier(Pocket(learner["epochs"], learner["rate"]))
    if name == "voted":
        return Voted(learner["epochs"])
    if name == "classic":
        return Perceptron(**limits)
    if name == "sag":
        return LogisticRegression(solver="sag", C=learner["C"], **limits)
    if name in ("pa1", "pa2"):
        return SGDClassifier(learning_rate=name, eta0=1, penalty=None, **limits)
    return SGDClassifier(average=name == "asgd", **limits)


def milliseconds(work):
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def compare(x, y, study):
    random = np.random.RandomState(study["splitSeed"])
    for share in study["testShares"]:
        for _ in range(study["rounds"]):
            train_x, test_x, train_y, _ = train_test_split(x, y, test_size=share, random_state=random)
            for learner in study["learners"]:
                peer_of(learner).fit(train_x, train_y).predict(test_x)


def main():
    warnings.simplefilter("ignore")
    task = json.load(sys.stdin)
    x, y = np.array(task["x"], dtype=float), np.unique(task["y"], return_inverse=True)[1]
    if "study" in task:
        return milliseconds(lambda: compare(x, y, task["study"]))
    learner = task["learner"]
    x, _, y, _ = train_test_split(x, y, test_size=learner["testShare"], random_state=42)
    return statistics.median(milliseconds(lambda: peer_of(learner).fit(x, y)) for _ in range(task["repeats"]))


print(main())
