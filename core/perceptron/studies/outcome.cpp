#include "perceptron/studies/outcome.hpp"

namespace perceptron {

Json toJson(const Outcome& outcome) {
  Json value;
  value["job"] = outcome.job;
  value["updates"] = outcome.updates;
  value["trainErrors"] = outcome.trainErrors;
  value["trainRows"] = outcome.trainRows;
  value["testErrors"] = outcome.testErrors;
  value["testRows"] = outcome.testRows;
  return value;
}

Outcome outcomeFromJson(const Json& value) {
  return {.job = value.at("job").get<std::uint64_t>(),
          .updates = value.at("updates").get<std::uint64_t>(),
          .trainErrors = value.at("trainErrors").get<std::uint32_t>(),
          .trainRows = value.at("trainRows").get<std::uint32_t>(),
          .testErrors = value.at("testErrors").get<std::uint32_t>(),
          .testRows = value.at("testRows").get<std::uint32_t>()};
}

}  // namespace perceptron
