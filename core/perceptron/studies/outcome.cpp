#include "perceptron/studies/outcome.hpp"

namespace perceptron {

void appendOutcome(std::vector<double>& numbers, const Outcome& outcome) {
  numbers.append_range(outcome.values);
  numbers.push_back(outcome.trainRows);
  numbers.push_back(outcome.testRows);
  numbers.push_back(outcome.diverged ? 1 : 0);
  numbers.push_back(outcome.spacing);
  numbers.push_back(static_cast<double>(outcome.path.size()));
  numbers.append_range(outcome.path);
}

Outcome takeOutcome(std::span<const double>& numbers) {
  const auto next = [&numbers] { return std::exchange(numbers, numbers.subspan(1)).front(); };
  Outcome outcome;
  for (double& value : outcome.values) value = next();
  outcome.trainRows = static_cast<std::uint32_t>(next());
  outcome.testRows = static_cast<std::uint32_t>(next());
  outcome.diverged = next() != 0;
  outcome.spacing = next();
  outcome.path.resize(static_cast<std::size_t>(next()));
  for (double& value : outcome.path) value = next();
  return outcome;
}

}  // namespace perceptron
