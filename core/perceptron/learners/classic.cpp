#include "perceptron/learners/classic.hpp"

#include <cmath>

#include "perceptron/learners/learner_table.hpp"

namespace perceptron {

void Classic::update(std::uint32_t position) {
  noteMistake(position);
  current_->add(position);
}

void Classic::noteMistake(std::uint32_t position) {
  if (!settings().tolerance) return;
  double score = 0;
  current_->scores({&position, 1}, {&score, 1});
  addLoss(std::abs(score));
}

std::unique_ptr<Learner> makeClassic(Workspace& workspace, std::size_t model) {
  return std::make_unique<Classic>(workspace, model);
}

}  // namespace perceptron
