#include "perceptron/exporting/python.hpp"

#include <array>
#include <utility>

namespace perceptron::python {

void addNames(Script& script, const Problem& problem, bool withScale) {
  script.constant("CLASSES", problem.classes());
  script.constant("FEATURES", problem.features());
  script.add("# A missing value (None or nan) takes the training rows' mean.\n");
  script.array("MEANS", problem.means());
  if (!problem.settings().hidden.empty()) {
    Json neurons;
    for (const Plane& neuron : problem.settings().hidden) {
      neurons.push_back(neuron.weights);
      neurons.back().push_back(neuron.bias);
    }
    script.add("# One hidden neuron a row: its weights, and then its bias.\n");
    script.array("HIDDEN", neurons);
  }
  if (!withScale) return;
  script.array("CENTRES", problem.centres());
  script.array("DEVIATIONS", problem.deviations());
}

void addTerms(Script& script, const Problem& problem) {
  const Settings& settings = problem.settings();
  script.addIf(!settings.hidden.empty(), R"(

def hidden(x):
    """One column a hidden neuron: 1 where its score is 0 or more on paper, and else 0."""
    from fractions import Fraction

    # A gap's mean may be no decimal at all, such as a third, so there a score that is close to 0 is 0.
    rounded = ((x == MEANS) & (x.round(12) != x)) @ (HIDDEN[:, :-1] != 0).T
    x = np.column_stack([x, np.ones(len(x))])
    s = x @ HIDDEN.T
    for i, j in np.argwhere(abs(s) <= 2.0**-52 * (np.count_nonzero(x, axis=1)[:, None] + 3) * (abs(x) @ abs(HIDDEN).T)):
        s[i, j] = 0 if rounded[i, j] else sum(Fraction(str(a)) * Fraction(str(b)) for a, b in zip(x[i], HIDDEN[j]))
    return (s >= 0).astype(float)
)");
  script.add(R"(

def terms(points):
    """What the weights multiply, for rows of FEATURES."""
    x = np.array(points, float, ndmin=2)
    if x.shape[1] != len(FEATURES):
        raise ValueError(f"Each point needs {len(FEATURES)} values, not {x.shape[1]}.")
    x = np.where(np.isnan(x), MEANS, x)
)");
  script.addIf(!settings.hidden.empty(), "    x = hidden(x)\n");
  // Grouped as the core multiplies them, so that they round alike.
  script.addIf(settings.polynomial > 1, R"(    from itertools import combinations_with_replacement as choices

    columns = list(x.T)
    products = [a * b for a, b in choices(columns, 2)]
)");
  script.addIf(settings.polynomial > 2,
               "    products += [a * a * c if a is b else a * (b * c) for a, b, c in choices(columns, 3)]\n");
  script.add(settings.polynomial > 1 ? "    return np.column_stack(columns + products)\n" : "    return x\n");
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
