#include "perceptron/exporting/python.hpp"

#include <array>
#include <span>
#include <utility>

#include "perceptron/inputs/term_powers.hpp"

namespace perceptron::python {

namespace {

/// Grouped as the core multiplies it, so that it rounds alike.
std::string productOf(std::array<int, 2> powers) {
  constexpr std::array first{"", "a", "a * a", "a * a * a"};
  constexpr std::array second{"", "b", "b * b", "b * b * b"};
  const std::string left = first.at(powers[0]);
  const std::string right = second.at(powers[1]);
  if (left.empty() || right.empty()) return left + right;
  return left + " * " + (powers[1] > 1 ? "(" + right + ")" : right);
}

}  // namespace

void addNames(Script& script, const Problem& problem, bool withScale) {
  script.constant("CLASSES", problem.classes());
  script.constant("FEATURES", problem.features());
  script.add("# A missing value (None or nan) takes the training rows' mean.\n");
  script.array("MEANS", problem.means());
  if (!withScale) return;
  script.array("CENTRES", problem.centres());
  script.array("DEVIATIONS", problem.deviations());
}

void addTerms(Script& script, const Problem& problem) {
  script.add(R"(

def terms(points):
    """What the weights multiply, for rows of FEATURES."""
    x = np.array(points, float, ndmin=2)
    if x.shape[1] != len(FEATURES):
        raise ValueError(f"Each point needs {len(FEATURES)} values, not {x.shape[1]}.")
    x = np.where(np.isnan(x), MEANS, x)
)");
  if (problem.settings().polynomial == 1) {
    script.add("    return x\n");
    return;
  }
  std::string products;
  for (const auto powers : std::span(termPowers).first(problem.terms().size()))
    products += (products.empty() ? "" : ", ") + productOf(powers);
  script.add("    a, b = x.T\n    return np.column_stack([" + products + "])\n");
}

void addSide(Script& script, const std::string& name, Tie tie) {
  constexpr std::array sides{
      R"(    """+1 or -1. A score of 0 gives 0, which is wrong for both classes."""
    return np.sign(s).astype(int)
)",
      "    return np.where(s >= 0, 1, -1)\n", "    return np.where(s > 0, 1, -1)\n"};
  script.add("\n\ndef " + name + "(s):\n");
  script.add(sides.at(std::to_underlying(tie)));
}

void addPredict(Script& script, const Problem& problem) {
  addSide(script, "side", tieOfPredictions(problem.settings()));
  script.add(R"(

def predict(points):
    """The class of each point, or None where there is no prediction."""
)");
  if (problem.modelCount() == 1) {
    script.add("    return [{1: CLASSES[1], -1: CLASSES[0], 0: None}[y] for y in side(scores(points)[:, 0])]\n");
  } else if (problem.settings().multiclass == Multiclass::first) {
    script.add("    return [CLASSES[yes.argmax()] if yes.any() else None for yes in side(scores(points)) == 1]\n");
  } else {
    script.add("    return [CLASSES[best] for best in scores(points).argmax(axis=1)]\n");
  }
}

}  // namespace perceptron::python
