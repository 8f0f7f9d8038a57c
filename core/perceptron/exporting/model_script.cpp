#include "perceptron/exporting/model.hpp"
#include "perceptron/exporting/python.hpp"
#include "perceptron/exporting/script.hpp"

namespace perceptron {

namespace {

void addPlaneScores(python::Script& script, const Problem& problem) {
  script.add(R"(

def scores(points):
    """One column a model: w.x + b."""
    x = terms(points)
    s = x @ WEIGHTS.T + BIAS
)");
  script.add(!problem.exact() ? "    return s\n"
                              : R"(    # Scores that are equal on paper, or 0, differ here by rounding alone.
    rounding = 1e-14 * (abs(x) @ abs(WEIGHTS).T + abs(BIAS)).max(axis=1, keepdims=True)
    best = s.max(axis=1, keepdims=True)
    s = np.where(best - s <= rounding, best, s)
    return np.where(abs(s) <= rounding, 0, s)
)");
}

void addKernelScores(python::Script& script, const Settings& settings) {
  script.add(R"(

def scores(points):
    """One column a model: the sum of alpha y K(support, x), plus b."""
    x, support = terms(points), terms(SUPPORT.reshape(-1, len(FEATURES)))
)");
  script.addIf(settings.scale == Scale::standard,
               "    x, support = (x - CENTRES) / DEVIATIONS, (support - CENTRES) / DEVIATIONS\n");
  script.add(settings.kernel == Kernel::rbf
                 ? "    kernel = np.exp([-GAMMA * ((support - row) ** 2).sum(axis=1) for row in x])\n"
                 : "    kernel = (GAMMA * (x @ support.T) + 1) ** DEGREE\n");
  script.add("    return kernel @ COEFFICIENTS.T + BIAS\n");
}

}  // namespace

std::string modelScript(const Run& run) {
  const Problem& problem = run.problem();
  const Settings& settings = problem.settings();
  const Json model = modelJson(run);
  python::Script script;
  script.add(R"("""A model from Perceptron Playground. predict(points) gives the class of each row of FEATURES."""

import numpy as np

)");
  script.constant("ALGORITHM", model.at("settings").at("algorithm"));
  python::addNames(script, problem, !run.linear() && settings.scale == Scale::standard);
  script.add(problem.modelCount() == 1 ? "# One model: the later class is +1.\n"
                                       : "# One model a class: that class against the rest.\n");
  if (run.linear()) {
    script.array("WEIGHTS", model.at("weights"));
  } else {
    const Json& kernel = model.at("kernel");
    script.constant("GAMMA", kernel.at("gamma"));
    if (settings.kernel == Kernel::poly) script.constant("DEGREE", settings.degree);
    script.array("SUPPORT", kernel.at("support"));
    script.array("COEFFICIENTS", kernel.at("coefficients"));
  }
  script.array("BIAS", model.at("bias"));

  python::addTerms(script, problem);
  if (run.linear()) {
    addPlaneScores(script, problem);
  } else {
    addKernelScores(script, settings);
  }
  python::addPredict(script, problem);
  script.add(R"(

if __name__ == "__main__":
    print("The mean training row is predicted as", ascii(predict([MEANS])[0]))
)");
  return std::move(script).take();
}

std::string numpyScript(const Run& run) {
  const Algorithm algorithm = run.problem().settings().algorithm;
  return algorithm == Algorithm::classic || algorithm == Algorithm::pocket ? replayScript(run) : modelScript(run);
}

}  // namespace perceptron
