#include "perceptron/learners/pocket.hpp"

#include <algorithm>

#include "perceptron/learners/learner_table.hpp"

namespace perceptron {

bool PocketRule::review(std::uint64_t step, Meter& meter) {
  if (step == 0) {
    errors_ = startingErrors();
    return true;
  }
  const std::optional<std::size_t> errors = count_.upTo(errors_, *current_, workspace(), meter);
  if (errors && *errors < errors_) {
    kept_ = current_;
    errors_ = *errors;
    changes_.push_back(step);
  }
  return errors.has_value();
}

std::size_t PocketRule::startingErrors() {
  const Places all = workspace().places(Part::training);
  if (workspace().arithmetic().start.empty()) {
    return std::ranges::count_if(all, [&](std::uint32_t position) { return target().wrong(position, 0); });
  }
  Meter unlimited;
  return *count_.upTo(all.size(), *current_, workspace(), unlimited);
}

std::unique_ptr<Learner> makePocket(Workspace& workspace, std::size_t model) {
  return std::make_unique<PocketRule>(workspace, model);
}

}  // namespace perceptron
