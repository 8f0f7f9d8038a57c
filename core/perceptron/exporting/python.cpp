#include "perceptron/exporting/python.hpp"

#include "perceptron/exporting/model.hpp"

namespace perceptron::python {

void addNames(Script& script, const Problem& problem) {
  script.constant("CLASSES", problem.classes());
  script.constant("FEATURES", problem.features());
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
}

void addTerms(Script& script, const Problem& problem, const std::string& lastLines) {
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
    x = np.nan_to_num(np.array(points, float, ndmin=2), nan=MEANS)  # None or nan takes the training rows' mean.
)");
  script.addIf(!settings.hidden.empty(), "    x = hidden(x)\n");
  // Grouped as the core multiplies them, so that they round alike.
  script.addIf(settings.polynomial > 1, R"(    from itertools import combinations_with_replacement as choices

    columns = list(x.T)
    products = [a * b for a, b in choices(columns, 2)]
)");
  script.addIf(settings.polynomial > 2,
               "    products += [a * a * c if a is b else a * (b * c) for a, b, c in choices(columns, 3)]\n");
  script.addIf(settings.polynomial > 1, "    x = np.column_stack(columns + products)\n");
  script.add(lastLines + "    return x\n");
}

void addPredict(Script& script, const Problem& problem, const std::string& scores) {
  const Tie tie = tieOfPredictions(problem.settings());
  const std::string yes = tie == Tie::positive ? "s >= 0" : "s > 0";
  std::string choice = "CLASSES[s.argmax()]";
  if (problem.modelCount() == 1) {
    choice = "CLASSES[1] if " + yes + " else CLASSES[0]" + (tie == Tie::mistake ? " if s < 0 else None" : "");
  } else if (problem.settings().multiclass == Multiclass::first) {
    choice = "CLASSES[np.argmax(" + yes + ")] if np.any(" + yes + ") else None";
  }
  script.add("\n\ndef predict(points):\n    return [" + choice + " for s in " + scores + "(points)]\n");
}

std::string modelScript(const Run& run) {
  const Problem& problem = run.problem();
  const Json model = modelJson(run);
  Script script;
  script.add(R"("""A model from Perceptron Playground. predict(points) gives the class of each row of FEATURES."""

import numpy as np

)");
  script.constant("ALGORITHM", model.at("settings").at("algorithm"));
  addNames(script, problem);
  script.add(problem.modelCount() == 1 ? "# One model: the later class is +1.\n" : "# One model a class.\n");
  script.array("BIAS", model.at("bias"));
  run.classifier().model(0).addScores(script, model);
  addTerms(script, problem);
  addPredict(script, problem);
  script.add(R"(

if __name__ == "__main__":
    print("The mean training row is predicted as", ascii(predict([MEANS])[0]))
)");
  return std::move(script).take();
}

}  // namespace perceptron::python
