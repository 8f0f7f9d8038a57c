#include "perceptron/training/result_json.hpp"

namespace perceptron {

Json toJson(const Result& result) {
  Json value;
  value["classes"] = result.classes;
  if (!result.weights.empty()) value["weights"] = result.weights;
  value["bias"] = result.bias;
  if (!result.alpha.empty()) value["alpha"] = result.alpha;
  value["updates"] = result.updates;
  for (const Stop stop : result.stop) value["stop"].push_back(stopNames.at(static_cast<std::size_t>(stop)));
  value["steps"] = result.steps;
  value["trainErrors"] = result.trainErrors;
  value["testErrors"] = result.testErrors;
  value["misclassified"] = result.misclassified;
  return value;
}

}  // namespace perceptron
