#include "perceptron/exporting/model.hpp"
#include "perceptron/exporting/python.hpp"
#include "perceptron/exporting/script.hpp"

namespace perceptron {

std::string modelScript(const Run& run) {
  const Problem& problem = run.problem();
  const Json model = modelJson(run);
  python::Script script;
  script.add(R"("""A model from Perceptron Playground. predict(points) gives the class of each row of FEATURES."""

import numpy as np

)");
  script.constant("ALGORITHM", model.at("settings").at("algorithm"));
  python::addNames(script, problem);
  script.add(problem.modelCount() == 1 ? "# One model: the later class is +1.\n" : "# One model a class.\n");
  script.array("BIAS", model.at("bias"));
  run.classifier().model(0).addScores(script, model);
  python::addTerms(script, problem);
  python::addPredict(script, problem);
  script.add(R"(

if __name__ == "__main__":
    print("The mean training row is predicted as", ascii(predict([MEANS])[0]))
)");
  return std::move(script).take();
}

std::string numpyScript(const Run& run) {
  return run.problem().rule().classicUpdate && !run.problem().joint() ? replayScript(run) : modelScript(run);
}

}  // namespace perceptron
