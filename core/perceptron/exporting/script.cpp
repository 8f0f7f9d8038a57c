// Writes the perceptron's loop out in NumPy, with only the lines that a run's settings and numbers need.
#include "perceptron/exporting/script.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "perceptron/exporting/plain_doubles.hpp"
#include "perceptron/exporting/python.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/training/loop.hpp"

namespace perceptron {

namespace {

/// An exact run's numbers as they are on paper.
Arithmetic onPaper(const Problem& problem) {
  const Arithmetic& raw = problem.arithmetic();
  Arithmetic paper{.gain = problem.rate(), .biasInput = problem.x0(), .start = raw.start};
  for (Plane& plane : paper.start) {
    for (double& weight : plane.weights) weight = raw.weight(weight);
    plane.bias = raw.weight(plane.bias);
  }
  return paper;
}

class ReplayWriter {
 public:
  explicit ReplayWriter(const Run& run) : run_(run) {}

  std::string write() && {
    script_.add(R"("""Repeats a run of Perceptron Playground, and prints the same weights."""

import json

import numpy as np
)");
    addTrain();
    script_.addIf(ownSum_, R"(

def dot(x, w):
    """x @ w, summed in the playground's order, so that a score close to a tie rounds alike."""
    sums = [(x * w)[..., k::4].cumsum(axis=-1)[..., -1:].sum(axis=-1) for k in range(4)]
    return (sums[0] + sums[2]) + (sums[1] + sums[3])
)");
    python::addTerms(script_, problem_, scalingLines());
    addScores();
    script_.add("\n\n");
    python::addNames(script_, problem_);
    if (settings_.scale == Scale::standard) {
      script_.array("CENTRES", problem_.centres());
      script_.array("DEVIATIONS", problem_.deviations());
    }
    if (settings_.inputScale != 1) script_.constant("INPUT_SCALE", settings_.inputScale);
    addData();
    addModels();
    addReport();
    return std::move(script_).take();
  }

 private:
  [[nodiscard]] Json number(double value) const {
    return integers_ ? Json(static_cast<std::int64_t>(value)) : Json(value);
  }

  /// What turns a number of the loop into a true weight, or with `unit` into a true bias or score.
  [[nodiscard]] std::string toTrue(double unit) const {
    const double divisor = numbers_.denominator * unit;
    return (numbers_.numerator != 1 ? " * " + dumpJson(numbers_.numerator) : "") +
           (divisor != 1 || integers_ ? " / " + dumpJson(divisor) : "");
  }

  [[nodiscard]] std::string rounded(const std::string& value) const {
    return "np.round(" + value + ", " + std::to_string(plain_.decimals.value_or(0)) + ")";
  }

  [[nodiscard]] std::string score(const std::string& rows) const {
    if (plain_.decimals && !plain_.agree) return rounded(rows + " @ w + b");
    return ownSum_ ? "(dot(" + rows + ", w) + b)" : "(" + rows + " @ w + b)";
  }

  /// Of the row "[i]", or with "" of all.
  [[nodiscard]] std::string isMistake(const std::string& row) const {
    if (settings_.tie == Tie::mistake) return "y" + row + " * " + score("X" + row) + " <= 0";
    return "(" + score("X" + row) + (settings_.tie == Tie::positive ? " >= 0" : " > 0") + ") != (y" + row + " > 0)";
  }

  [[nodiscard]] std::string needsUpdate(const std::string& row) const {
    if (problem_.margin() == 0) return isMistake(row);
    return "y" + row + " * " + score("X" + row) + toTrue(numbers_.unit) + " <= " + spell(problem_.margin());
  }

  /// The lines that take the order's next row, `i`.
  [[nodiscard]] std::vector<std::string> orderLines() const {
    const std::string place = keepsPlace_ ? "place % len(X)" : "step % len(X)";
    const auto take = [&](const std::string& row) {
      return keepsPlace_ ? "i, place = " + row + ", place + 1" : "i = " + row;
    };
    switch (settings_.order) {
      case Order::randomMistake:
        return {"mistakes = np.flatnonzero(" + isMistake("") + ")",
                "i = random.choice(mistakes if len(mistakes) else len(X))"};
      case Order::random:
        return {"i = random.randint(len(X))"};
      case Order::shuffle:
        return {"if " + place + " == 0:", "    random.shuffle(order)", take("order[" + place + "]")};
      case Order::shuffleOnce:
        return {take("order[" + place + "]")};
      default:
        return {take(place)};
    }
  }

  void addOrder() {
    using enum Order;
    if (!std::ranges::contains(std::array{cyclic, restart, batch}, settings_.order))
      script_.add("    random = np.random.RandomState(" + std::to_string(settings_.seed) + ")\n");
    script_.addIf(settings_.order == shuffle, "    order = np.arange(len(X))\n");
    script_.addIf(settings_.order == shuffleOnce, "    order = random.permutation(len(X))\n");
    script_.addIf(keepsPlace_, "    place = 0\n");
    script_.addIf(settings_.repeatRow, "    again = False\n");
    if (settings_.visits.empty()) return;
    const auto rows = problem_.rows(Part::training);
    Json pairs = Json::array();
    for (const auto [step, row] : settings_.visits) {
      if (const auto found = std::ranges::find(rows, row); found != rows.end())
        pairs.push_back({step - 1, found - rows.begin()});
    }
    script_.add("    chosen = dict(" + dumpJson(pairs) +
                ")  # Steps that visit a chosen row in place of the order's.\n");
  }

  void addRowChoice() {
    const bool chooses = !settings_.visits.empty();
    std::string condition = settings_.repeatRow ? "not again" : "";
    if (chooses && settings_.order == Order::randomMistake)
      condition += (condition.empty() ? "" : " and ") + std::string("step not in chosen");
    script_.addIf(!condition.empty(), "        if " + condition + ":\n");
    for (const std::string& line : orderLines())
      script_.add(std::string(condition.empty() ? 8 : 12, ' ') + line + '\n');
    script_.addIf(chooses, "        if step in chosen:\n            i = chosen[step]\n");
  }

  void addUpdate() {
    const bool batch = !problem_.visitsRows();
    const auto add = [&](const std::string& to, const std::string& term) {
      const std::string rate = problem_.decay() > 0 ? "eta" : "rate";
      script_.add("            " + to + " += " + rate + " * " + (batch ? "sum(" + term + " for i in rows)" : term) +
                  "\n");
    };
    script_.add(batch ? "        rows = np.flatnonzero(" + needsUpdate("") + ")\n        if len(rows) > 0:\n"
                      : "        if " + needsUpdate("[i]") + ":\n");
    script_.addIf(problem_.decay() > 0, "            eta = rate / (1 + " + spell(problem_.decay()) +
                                            (batch ? " * step)\n" : " * (step // len(X)))\n"));
    add("w", "y[i] * X[i]");
    const std::string x0 = dumpJson(number(numbers_.biasInput));
    if (numbers_.biasInput > 0) add("b", numbers_.biasInput == 1 ? "y[i]" : "y[i] * (" + x0 + " * " + x0 + ")");
    script_.add("            updates += 1\n");
  }

  void addTrain() {
    const bool pocket = run_.pocket(0).has_value();
    const std::string errors = "np.sum(" + isMistake("") + ")";
    script_.add("\n\ndef train(X, y, w, b, steps, rate=" + dumpJson(number(numbers_.gain)) + "):\n    updates = 0\n");
    script_.addIf(plain_.decimals && !plain_.agree,
                  "    # Scores are rounded, so that one that is 0 on paper is 0 here.\n");
    addOrder();
    script_.addIf(pocket, "    pocket, fewest = (w.copy(), b), " + errors + "\n");
    script_.add("    for step in range(steps):\n");
    if (problem_.visitsRows()) addRowChoice();
    addUpdate();
    script_.addIf(settings_.order == Order::restart, "            place = 0\n");
    script_.addIf(pocket, "            errors = " + errors + R"(
            if errors < fewest:
                pocket, fewest = (w.copy(), b), errors
)");
    script_.addIf(settings_.repeatRow, "        again = " + isMistake("[i]") + "\n");
    script_.addIf(pocket, "    w, b = pocket\n");
    script_.addIf(plain_.decimals.has_value(),
                  "    w, b = " + rounded("w") + " + 0, " + rounded("b") + " + 0  # As on paper.\n");
    script_.add("    return w, b, updates\n");
  }

  [[nodiscard]] std::string scalingLines() const {
    std::string lines = settings_.scale == Scale::standard ? "    x = (x - CENTRES) / DEVIATIONS\n" : "";
    if (settings_.inputScale != 1) lines += "    x = x * INPUT_SCALE\n";
    if (numbers_.unit == 1) return lines;
    return lines + "    # Doubles may miss a tie in this run. In whole numbers, a score that is 0 on paper is 0.\n" +
           "    x = x * " + spell(numbers_.unit) +
           "\n    x = np.where(np.isclose(x, np.rint(x), rtol=1e-12, atol=1e-12), np.rint(x), x)\n";
  }

  void addScores() {
    // A factor could round two scores to one, so predictions go without it.
    const std::string factor = toTrue(numbers_.unit);
    const std::string name = factor.empty() ? "scores" : "loop_scores";
    script_.add("\n\ndef " + name + "(points):\n    return np.column_stack([" + score("terms(points)") +
                " for w, b, _ in models.values()])\n");
    script_.addIf(!factor.empty(), R"(

def scores(points):
    """The loop's weights are a multiple of the true ones, which changes no sign."""
    return loop_scores(points))" + factor +
                                       "\n");
    python::addPredict(script_, problem_, name);
  }

  void addData() {
    const bool sparse = problem_.source(Part::training).values.sparse();
    script_.add(sparse ? "# One row a line: its place in CLASSES, and each value but 0 after its place in FEATURES.\n"
                       : "# One row a line: its place in CLASSES, and its FEATURES.\n");
    script_.add("DATA = \"\"\"\n");
    SparseRow cells{.columns = {}, .values = std::vector<double>(problem_.features().size())};
    for (const Part part : {Part::training, Part::test}) {
      for (std::size_t position = 0; position < problem_.rows(part).size(); ++position) {
        sparse ? problem_.copyCells(part, position, cells) : problem_.copyCells(part, position, cells.values);
        script_.add(std::to_string(problem_.labels(part)[position]));
        for (std::size_t i = 0; i < cells.values.size(); ++i) {
          script_.add(sparse ? ' ' + std::to_string(cells.columns[i]) + ':' : " ");
          script_.add(std::isnan(cells.values[i]) ? "nan" : spell(cells.values[i]));
        }
        script_.add("\n");
      }
    }
    script_.add(sparse ? R"("""
lines = DATA.strip().splitlines()
table = np.zeros((len(lines), 1 + len(FEATURES)))
for cells, line in zip(table, lines):
    cells[0], *pairs = line.split()
    for feature, value in (pair.split(":") for pair in pairs):
        cells[1 + int(feature)] = float(value)
)"
                       : "\"\"\"\ntable = np.array(DATA.split(), float).reshape(-1, 1 + len(FEATURES))\n");
    script_.add("labels, points, n = table[:, 0].astype(int), table[:, 1:], " +
                std::to_string(problem_.rows(Part::training).size()) + "  # Rows after the first n are for testing.\n");
  }

  void addModels() {
    const std::string type = integers_ ? "np.int64" : "float";
    script_.add(integers_ ? "X = np.rint(terms(points[:n])).astype(np.int64)\n" : "X = terms(points[:n])\n");
    script_.add("models = {}\n");
    for (std::size_t model = 0; model < problem_.modelCount(); ++model) {
      std::string start = "np.zeros_like(X[0]), " + dumpJson(number(0));
      if (!numbers_.start.empty()) {
        const Plane& plane = numbers_.start[model % numbers_.start.size()];
        Json weights;
        for (const double weight : plane.weights) weights.push_back(number(weight));
        start = "np.array(" + dumpJson(weights) + ", " + type + "), " + dumpJson(number(plane.bias)) +
                (numbers_.unit != 1 ? " * " + dumpJson(number(numbers_.unit)) : "");
      }
      const std::string positive = std::to_string(problem_.positiveClass(model));
      script_.add("models[CLASSES[" + positive + "]] = ");
      script_.add("train(X, np.where(labels[:n] == " + positive + ", 1, -1), ");
      script_.add(start + ", steps=" + std::to_string(run_.loop().progress(model).steps) + ")\n");
    }
  }

  void addReport() {
    script_.add("\nif __name__ == \"__main__\":\n    for name, (w, b, updates) in models.items():\n");
    script_.addIf(!toTrue(numbers_.unit).empty(),
                  "        w, b = w" + toTrue(1) + ", b" + toTrue(numbers_.unit) + "\n");
    script_.addIf(settings_.inputScale != 1, "        w = w * INPUT_SCALE\n");
    script_.addIf(settings_.scale == Scale::standard, R"(        w = w / DEVIATIONS
        for shift in w * CENTRES:
            b -= shift
)");
    script_.add(R"(        print(json.dumps({"class": name, "weights": w.tolist(), "bias": b, "updates": updates}))
    wrong = [name not in CLASSES[label : label + 1] for name, label in zip(predict(points), labels)]
    print(json.dumps({"trainErrors": sum(wrong[:n]), "testErrors": sum(wrong[n:])}))
)");
  }

  const Run& run_;
  const Problem& problem_ = run_.problem();
  const Settings& settings_ = problem_.settings();
  PlainDoubles plain_ = inPlainDoubles(run_);
  bool mustFollow_ = !plain_.agree && !plain_.decimals;
  /// Those that the loop works in.
  Arithmetic numbers_ = problem_.exact() && !mustFollow_ ? onPaper(problem_) : problem_.arithmetic();
  bool integers_ = numbers_.whole && (numbers_.unit != 1 || numbers_.width == Arithmetic::Width::int64);
  bool ownSum_ = mustFollow_ && !numbers_.whole;
  /// Whether the order's place can differ from the step.
  bool keepsPlace_ = settings_.order == Order::restart || settings_.repeatRow;
  python::Script script_;
};

}  // namespace

std::string numpyScript(const Run& run) {
  const Problem& problem = run.problem();
  if (!problem.rule().classicUpdate || problem.joint()) return python::modelScript(run);
  const std::uint64_t rows = problem.rows(Part::training).size() + problem.rows(Part::test).size();
  const std::uint64_t values = rows * problem.features().size();
  // Of sparse data it spells only the values that are not 0, but NumPy then holds them all.
  const std::uint64_t most = problem.source(Part::training).values.sparse() ? 25'000'000 : 5'000'000;
  if (values > most)
    throw Error(
        "limit",
        msg("The script would hold {0} values, and the limit is {1}. Export the model as JSON, or use fewer rows or features.",
            grouped(values), grouped(most)));
  return ReplayWriter(run).write();
}

}  // namespace perceptron
