// Writes the training rules out in NumPy, with only the lines that a run's settings need.
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "perceptron/exporting/placed_rows.hpp"
#include "perceptron/exporting/python.hpp"
#include "perceptron/exporting/script.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

class ReplayWriter {
 public:
  explicit ReplayWriter(const Run& run)
      : run_(run),
        problem_(run.problem()),
        settings_(problem_.settings()),
        whole_(problem_.exact()),
        scaled_(settings_.scale == Scale::standard),
        pocket_(run.pocket(0).has_value()),
        split_(heldOutByShare()) {}

  std::string write() && {
    script_.add(R"("""Repeats a run of Perceptron Playground, and prints the same weights. The data is at the end."""

import json

import numpy as np

)");
    python::addNames(script_, problem_, scaled_);
    addSettings();
    addArithmetic();
    python::addTerms(script_, problem_);
    addInputs();
    addScores();
    python::addPredict(script_, problem_);
    addTrain();
    addReport();
    addData();
    return std::move(script_).take();
  }

 private:
  /// A dataset can also be given as its own test set, and then the parts share their rows.
  [[nodiscard]] bool heldOutByShare() const {
    const auto test = problem_.rows(Part::test);
    return !test.empty() && &problem_.source(Part::test) == &problem_.source(Part::training) &&
           !std::ranges::contains(problem_.rows(Part::training), test.front());
  }

  [[nodiscard]] Json rawNumber(double value) const {
    return whole_ ? Json(static_cast<std::int64_t>(value)) : Json(value);
  }

  void addSettings() {
    script_.add("\n");
    script_.constant("STEPS", run_.step());
    if (settings_.maxUpdates) script_.constant("MAX_UPDATES", *settings_.maxUpdates);
    if (settings_.tolerance) script_.constant("TOLERANCE", *settings_.tolerance);
    if (settings_.streak) script_.constant("STREAK", *settings_.streak);
    if (settings_.inputScale != 1) script_.constant("INPUT_SCALE", settings_.inputScale);
    if (isRandom()) script_.constant("SEED", settings_.seed);
    addChosen();
    if (split_) {
      script_.constant("TEST_SHARE", settings_.testShare);
      script_.constant("SPLIT_SEED", settings_.splitSeed);
    } else {
      script_.constant("TRAINING_ROWS", problem_.rows(Part::training).size());
    }
  }

  void addChosen() {
    if (settings_.visits.empty()) return;
    const auto rows = problem_.rows(Part::training);
    script_.add("# Steps, counted from 1, that visit a chosen training row in place of the order's.\nCHOSEN = {");
    std::string pairs;
    for (const auto [step, row] : settings_.visits) {
      if (const auto found = std::ranges::find(rows, row); found != rows.end())
        pairs += (pairs.empty() ? "" : ", ") + std::to_string(step) + ": " + std::to_string(found - rows.begin());
    }
    script_.add(pairs + "}\n");
  }

  [[nodiscard]] bool isRandom() const { return settings_.order != Order::cyclic && settings_.order != Order::restart; }

  void addArithmetic() {
    const Arithmetic& arithmetic = problem_.arithmetic();
    script_.add("\n# The learning rate is " + spell(problem_.rate()) +
                ". An update adds GAIN y x to the raw weights,\n");
    script_.add("# and a true weight is a raw one times NUMERATOR / DENOMINATOR.\n");
    script_.constant("GAIN", rawNumber(arithmetic.gain));
    script_.constant("NUMERATOR", arithmetic.numerator);
    script_.constant("DENOMINATOR", arithmetic.denominator);
    if (whole_) {
      script_.add("# Inputs times UNIT are whole numbers, so a score that is 0 on paper is 0 here.\n");
      script_.constant("UNIT", rawNumber(arithmetic.unit));
    }
    script_.add("# The constant input that carries the bias, in the inputs' units. At 0, the bias stays.\n");
    script_.constant("X0", rawNumber(arithmetic.biasInput));
    if (arithmetic.start.empty()) return;
    Json start = Json::array();
    for (std::size_t model = 0; model < problem_.modelCount(); ++model) {
      const Plane& plane = arithmetic.start[model % arithmetic.start.size()];
      for (const double weight : plane.weights) start[model].push_back(rawNumber(weight));
      start[model].push_back(
          whole_ ? Json(static_cast<std::int64_t>(plane.bias) * static_cast<std::int64_t>(arithmetic.unit))
                 : Json(plane.bias));
    }
    script_.add("# Each model's raw weights at the start, and then its bias.\n");
    script_.array("START", start, whole_ ? "np.int64" : "float");
  }

  void addInputs() {
    script_.add("\n\ndef inputs(points):\n");
    std::string inputs = scaled_ ? "(terms(points) - CENTRES) / DEVIATIONS" : "terms(points)";
    if (settings_.inputScale != 1) inputs += " * INPUT_SCALE";
    if (whole_) {
      script_.add("    x = " + inputs + " * UNIT\n");
      script_.add(R"(    return np.where(np.isclose(x, np.rint(x), rtol=1e-12, atol=1e-12), np.rint(x), x)
)");
    } else {
      script_.add("    return " + inputs + "\n");
    }
  }

  void addScores() {
    script_.add("\n\ndef score(x, w):\n");
    script_.add(
        whole_
            ? R"(    """w.x + b for each row, in raw units. The bias is the last weight."""
    return x @ w[:-1] + w[-1]
)"
            : R"(    """w.x + b for each row, summed in the playground's order so that it rounds alike. The bias is the last weight."""
    sums = np.zeros((len(x), 4))
    for first in range(0, x.shape[1], 4):
        products = x[:, first : first + 4] * w[:-1][first : first + 4]
        sums[:, : products.shape[1]] += products
    return (sums[:, 0] + sums[:, 2]) + (sums[:, 1] + sums[:, 3]) + w[-1]
)");
    script_.add(R"(

def scores(points):
    x = inputs(points)
    return np.column_stack([score(x, w) for w, _ in models])
)");
  }

  /// The lines that take the order's next row.
  [[nodiscard]] std::vector<std::string> orderLines() const {
    const std::string next = "row, place = order[place % n], place + 1";
    switch (settings_.order) {
      case Order::randomMistake:
        return {"row = np.flatnonzero(wrong)[random.randint(wrong.sum())]"};
      case Order::shuffle:
        return {"if place % n == 0:", "    random.shuffle(order)", next};
      case Order::shuffleOnce:
        return {"if place == 0:", "    random.shuffle(order)", next};
      case Order::random:
        return {"if place % n == 0:", "    order = random.randint(n, size=n)", next};
      default:
        return {"row, place = place % n, place + 1"};
    }
  }

  void addRowChoice() {
    const bool chooses = !settings_.visits.empty();
    std::string condition = settings_.repeatRow ? "not again" : "";
    if (chooses && settings_.order == Order::randomMistake)
      condition += (condition.empty() ? "" : " and ") + std::string("step + 1 not in CHOSEN");
    script_.addIf(!condition.empty(), "        if " + condition + ":\n");
    for (const std::string& line : orderLines())
      script_.add(std::string(condition.empty() ? 8 : 12, ' ') + line + '\n');
    script_.addIf(chooses, "        if step + 1 in CHOSEN:\n            row = CHOSEN[step + 1]\n");
  }

  void addTrain() {
    const bool stalls = settings_.tolerance.has_value();
    const bool ownTie = tieOfPredictions(settings_) != settings_.tie;
    const std::string side = ownTie ? "side_in_training" : "side";
    if (ownTie) python::addSide(script_, side, settings_.tie);
    script_.add(R"(

def train(x, y, w):
    """One model, for labels of +1 and -1. Gives its raw weights and its number of updates."""
    n, updates = len(y), 0
)");
    script_.addIf(isRandom(), "    random = np.random.RandomState(SEED)\n");
    script_.addIf(isRandom() && settings_.order != Order::randomMistake, "    order = np.arange(n)\n");
    script_.addIf(settings_.order != Order::randomMistake, "    place = 0  # How far the order has come.\n");
    script_.addIf(settings_.repeatRow, "    again = False\n");
    script_.addIf(settings_.streak.has_value(), "    last_update = 0\n");
    script_.addIf(stalls, "    loss, least_loss, idle_epochs = 0.0, np.inf, 0\n");
    script_.add("    wrong = " + side + "(score(x, w)) != y\n    errors = wrong.sum()\n");
    script_.addIf(pocket_, "    pocket, pocket_errors = w, errors\n");
    script_.add("    for step in range(STEPS):\n        if errors == 0");
    script_.addIf(settings_.maxUpdates.has_value(), " or updates == MAX_UPDATES");
    script_.addIf(settings_.streak.has_value(), " or step - last_update >= STREAK * n");
    script_.addIf(stalls, " or idle_epochs == 5");
    script_.add(":\n            break\n");
    addRowChoice();

    script_.add("        if wrong[row]:\n");
    script_.addIf(stalls, "            loss += abs(float(score(x[[row]], w)[0]))\n");
    std::string update(problem_.rule().numpyUpdate);
    update.replace(update.find("{x}"), 3, "np.append(x[row], X0 * X0)");
    script_.add("            " + update + "\n");
    script_.add("            updates += 1\n            wrong = " + side + "(score(x, w)) != y\n");
    script_.add("            errors = wrong.sum()\n");
    script_.addIf(pocket_,
                  "            if errors < pocket_errors:\n                pocket, pocket_errors = w, errors\n");
    script_.addIf(settings_.order == Order::restart, "            place = 0\n");
    script_.addIf(settings_.streak.has_value(), "            last_update = step + 1\n");
    script_.addIf(settings_.repeatRow, "        again = wrong[row]\n");
    if (stalls) {
      script_.add("        if (step + 1) % n == 0:\n            loss = loss * NUMERATOR / " + scoreDivisor() +
                  " / n\n");
      script_.add(R"(            idle_epochs = idle_epochs + 1 if loss > least_loss - TOLERANCE else 0
            loss, least_loss = 0.0, min(least_loss, loss)
)");
    }
    script_.add(pocket_ ? "    return pocket, updates\n" : "    return w, updates\n");
  }

  [[nodiscard]] std::string scoreDivisor() const { return whole_ ? "(DENOMINATOR * UNIT)" : "DENOMINATOR"; }

  void addReport() {
    script_.add(R"(

def fit():
)");
    script_.add(whole_ ? "    x = np.rint(inputs(points[training])).astype(np.int64)\n"
                       : "    x = inputs(points[training])\n");
    script_.add(problem_.arithmetic().start.empty() ? "    start = np.zeros((len(POSITIVE), x.shape[1] + 1), x.dtype)\n"
                                                    : "    start = START\n");
    script_.add(R"(    return [train(x, np.where(labels[training] == c, 1, -1), w) for c, w in zip(POSITIVE, start)]


def report():
    for positive, (w, updates) in zip(POSITIVE, models):
        weights = w[:-1] * NUMERATOR / DENOMINATOR + 0.0
)");
    script_.add("        bias = w[-1] * NUMERATOR / " + scoreDivisor() + " + 0.0\n");
    script_.addIf(settings_.inputScale != 1, "        weights = weights * INPUT_SCALE\n");
    script_.addIf(scaled_, R"(        weights = weights / DEVIATIONS
        for shift in weights * CENTRES:
            bias -= shift
)");
    script_.add(
        R"(        print(json.dumps({"class": CLASSES[positive], "weights": weights.tolist(), "bias": bias, "updates": updates}))
    right = np.array([name in CLASSES[c : c + 1] for name, c in zip(predict(points), labels)])
    print(json.dumps({"trainErrors": int((~right[training]).sum()), "testErrors": int((~right[test]).sum())}))
)");
  }

  void addSparseTable() {
    script_.add(
        "\n\n# One row a line: its place in CLASSES, and then each value that is not 0, after its place in FEATURES.\n");
    script_.add("DATA = \"\"\"\n");
    SparseRow cells;
    for (const auto [part, position] : inDatasetOrder(problem_, !split_)) {
      problem_.copyCells(part, position, cells);
      script_.add(std::to_string(problem_.labels(part)[position]));
      for (std::size_t i = 0; i < cells.size(); ++i)
        script_.add(' ' + std::to_string(cells.columns[i]) + ':' + spell(cells.values[i]));
      script_.add("\n");
    }
    script_.add(R"("""

lines = DATA.strip().splitlines()
table = np.zeros((len(lines), len(FEATURES) + 1))
for cells, line in zip(table, lines):
    cells[-1], *pairs = line.split()
    for feature, value in (pair.split(":") for pair in pairs):
        cells[int(feature)] = float(value)
)");
  }

  void addDenseTable() {
    script_.add("\n\n# One row a line: the FEATURES, and then the row's place in CLASSES.\nDATA = \"\"\"\n");
    std::vector<double> cells(problem_.features().size());
    for (const auto [part, position] : inDatasetOrder(problem_, !split_)) {
      problem_.copyCells(part, position, cells);
      for (const double cell : cells) script_.add(std::isnan(cell) ? "nan " : spell(cell) + ' ');
      script_.add(std::to_string(problem_.labels(part)[position]) + '\n');
    }
    script_.add(R"("""

table = np.array(DATA.split(), float).reshape(-1, len(FEATURES) + 1)
)");
  }

  void addData() {
    problem_.source(Part::training).values.sparse() ? addSparseTable() : addDenseTable();
    script_.add("points, labels = table[:, :-1], table[:, -1].astype(int)\n");
    script_.add(split_ ? R"(shuffled = np.random.RandomState(SPLIT_SEED).permutation(len(table))
test, training = np.split(shuffled, [int(np.ceil(TEST_SHARE * len(table)))])
)"
                       : "training, test = np.split(np.arange(len(table)), [TRAINING_ROWS])\n");
    script_.add(problem_.modelCount() == 1 ? "POSITIVE = [1]  # One model: the later class is +1.\n"
                                           : "POSITIVE = range(len(CLASSES))  # Each class against the rest.\n");
    script_.add("models = fit()\n\nif __name__ == \"__main__\":\n    report()\n");
  }

  const Run& run_;
  const Problem& problem_;
  const Settings& settings_;
  bool whole_;
  bool scaled_;
  bool pocket_;
  bool split_;
  python::Script script_;
};

}  // namespace

std::string replayScript(const Run& run) {
  const Problem& problem = run.problem();
  const std::uint64_t rows = problem.rows(Part::training).size() + problem.rows(Part::test).size();
  const std::uint64_t values = rows * problem.features().size();
  const std::uint64_t most = problem.source(Part::training).values.sparse() ? sparseScriptValueLimit : scriptValueLimit;
  if (values > most)
    throw Error(
        "limit",
        msg("The script would hold {0} values, and the limit is {1}. Export the model as JSON, or use fewer rows or features.",
            grouped(values), grouped(most)));
  return ReplayWriter(run).write();
}

}  // namespace perceptron
