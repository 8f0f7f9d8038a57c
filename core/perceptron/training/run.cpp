#include "perceptron/training/run.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/learners/kernel_table.hpp"
#include "perceptron/training/loop.hpp"
#include "perceptron/training/scoring.hpp"

namespace perceptron {

Run::Run(ProblemPtr problem) : loop_(std::make_unique<Loop>(std::move(problem))) {}
Run::Run(const Run& other) : loop_(std::make_unique<Loop>(*other.loop_)) {}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(const Run& other) { return *this = Run(other); }
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

void Run::advance(std::uint64_t steps) {
  const std::uint64_t end = step() + std::min(steps, Goal::endless - step());
  Meter meter;
  while (!finished() && step() < end) loop_->stride(end - step(), meter);
}

const Problem& Run::problem() const { return loop_->workspace().problem(); }
std::uint64_t Run::step() const { return loop_->step(); }
bool Run::finished() const { return loop_->finished(); }
Stop Run::stop(std::size_t model) const { return loop_->lane(model).stop; }
bool Run::linear() const { return !bends(problem().settings()); }
std::optional<Pocket> Run::pocket(std::size_t model) const { return loop_->lane(model).learner->pocket(); }
std::vector<double> Run::alpha(std::size_t model) const { return loop_->lane(model).learner->alpha(); }
double Run::gram(std::size_t first, std::size_t second) const {
  return loop_->workspace().kernels().between(first, second);
}

std::uint64_t Run::updates(std::optional<std::size_t> model) const {
  if (model) return loop_->lane(*model).updates;
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < problem().modelCount(); ++i) total += loop_->lane(i).updates;
  return total;
}

Plane Run::plane(std::size_t model, Weights which) const {
  return loop_->lane(model).learner->plane({.which = which, .model = model});
}

std::vector<double> Run::scores(Part part, Weights which, std::size_t first, std::size_t count) const {
  std::vector<double> values = rawScores(*this, part, which, first, count).values;
  const Arithmetic& arithmetic = problem().arithmetic();
  for (double& value : values) value = arithmetic.score(value);
  return values;
}

std::vector<double> Run::scores(std::span<const double> point, Weights which) const {
  const std::vector<double> row = loop_->workspace().rowOf(point);
  std::vector<double> values(problem().modelCount());
  for (std::size_t model = 0; model < values.size(); ++model) {
    values[model] =
        problem().arithmetic().score(loop_->lane(model).learner->score({.which = which, .model = model}, row));
  }
  return values;
}

Result Run::result() const {
  Result result{.classes = problem().classes(), .steps = step()};
  for (std::size_t model = 0; model < problem().modelCount(); ++model) {
    Plane answer = plane(model, Weights::answer);
    if (linear()) result.weights.push_back(std::move(answer.weights));
    result.bias.push_back(answer.bias);
    if (problem().settings().algorithm == Algorithm::kernel) result.alpha.push_back(alpha(model));
    result.updates.push_back(updates(model));
    result.stop.push_back(stop(model));
  }
  result.trainErrors = wrongPositions(*this, Part::training).size();
  result.misclassified = wrongPositions(*this, Part::test);
  for (std::uint32_t& position : result.misclassified) position = problem().rows(Part::test)[position];
  std::ranges::sort(result.misclassified);
  result.testErrors = result.misclassified.size();
  return result;
}

Result train(DatasetPtr data, const Settings& settings, DatasetPtr test) {
  Run run(std::make_shared<const Problem>(std::move(data), settings, std::move(test)));
  run.advance(Goal::endless);
  return run.result();
}

}  // namespace perceptron
