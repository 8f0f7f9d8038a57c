#include "perceptron/training/run.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/numerics/kernel_table.hpp"
#include "perceptron/training/loop.hpp"

namespace perceptron {

Run::Run(const ProblemPtr& problem) : loop_(std::make_unique<Loop>(problem)) {}
Run::Run(const Run& other) : loop_(std::make_unique<Loop>(*other.loop_)) {}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(const Run& other) { return *this = Run(other); }
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;
Run::Run(std::unique_ptr<Loop> loop) : loop_(std::move(loop)) {}

Run Run::withSeed(std::uint32_t seed) const { return Run(std::make_unique<Loop>(*loop_, seed)); }

void Run::advance(std::uint64_t steps) {
  const std::uint64_t end = step() + std::min(steps, Goal::endless - step());
  WorkTimer timer;
  while (!finished() && step() < end) loop_->stride(end - step(), timer);
}

const Problem& Run::problem() const { return loop_->problem(); }
std::uint64_t Run::step() const { return loop_->step(); }
bool Run::finished() const { return loop_->finished(); }
Stop Run::stop(std::size_t model) const { return loop_->progress(model).stop; }
const Form& Run::form(Weights which) const { return loop_->form(which); }
std::optional<Pocket> Run::pocket(std::size_t model) const { return loop_->progress(model).learner->pocket(); }
double Run::gram(std::size_t first, std::size_t second) const {
  return loop_->workspace().kernels().between(first, second);
}

std::uint64_t Run::updates(std::optional<std::size_t> model) const {
  if (model || problem().joint()) return loop_->progress(model.value_or(0)).updates;
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < problem().modelCount(); ++i) total += loop_->progress(i).updates;
  return total;
}

ModelPtr Run::model(std::size_t index, Weights which) const {
  return loop_->progress(index).learner->model(which, index);
}

Plane Run::plane(std::size_t model, Weights which) const { return this->model(model, which)->plane(); }

Classifier Run::classifier(Weights which, std::optional<std::size_t> model) const {
  std::vector<ModelPtr> models;
  for (std::size_t i = 0; i < problem().modelCount(); ++i) {
    if (model.value_or(i) == i) models.push_back(this->model(i, which));
  }
  return {loop_->workspace(), std::move(models), model};
}

StepCard Run::explain(std::size_t model, const Visit& visit) const {
  StepCard card(problem(), model, visit);
  loop_->progress(model).learner->explain(card);
  return card;
}

std::vector<double> Run::scores(Part part, Weights which, std::size_t first, std::size_t count) const {
  return classifier(which).scores(part, first, count);
}

std::vector<double> Run::scores(std::span<const double> point, Weights which) const {
  return classifier(which).scores(point);
}

Result Run::result() const {
  Result result{.classes = problem().classes(), .steps = step()};
  const Classifier models = classifier();
  for (std::size_t model = 0; model < problem().modelCount(); ++model) {
    const Model& answer = models.model(model);
    Plane plane = answer.plane();
    if (answer.form().flat) result.weights.push_back(std::move(plane.weights));
    result.bias.push_back(plane.bias);
    if (answer.form().hasAlpha) result.alpha.push_back(answer.alpha());
    if (model > 0 && problem().joint()) continue;
    result.updates.push_back(updates(model));
    result.stop.push_back(stop(model));
  }
  result.trainErrors = models.wrongPositions(Part::training).size();
  result.misclassified = models.wrongPositions(Part::test);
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
