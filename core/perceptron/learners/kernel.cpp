#include <algorithm>
#include <cmath>

#include "perceptron/learners/kernel_table.hpp"
#include "perceptron/learners/learner.hpp"
#include "perceptron/learners/learner_table.hpp"

namespace perceptron {

namespace {

/// The dual form: the score is Σ αᵢ yᵢ K(xᵢ, x) + b, and a mistake on row i does αᵢ += η and b += η yᵢ.
class KernelPerceptron final : public Cloned<KernelPerceptron> {
 public:
  using Cloned::Cloned;

  std::size_t pass(Places places) override {
    return std::ranges::find_if(places,
                                [&](std::uint32_t position) { return target().wrong(position, scoreOf(position)); }) -
           places.begin();
  }

  void update(std::uint32_t position) override {
    if (settings().tolerance) addLoss(std::abs(scoreOf(position)));
    auto support = std::ranges::find(supports_, position, &Support::position);
    if (support == supports_.end()) {
      support = supports_.insert(support, {.position = position, .column = workspace().kernels().columnOf(position)});
      setWorkPerVisit(supports_.size() * workspace().kernels().workPerTerm());
    }
    support->weight += target().label(position);
    if (settings().fitBias) bias_ += target().label(position);
  }

  [[nodiscard]] Linear linear(View /*view*/) const override { return {.bias = bias_}; }
  [[nodiscard]] Plane plane(View /*view*/) const override { return {.bias = workspace().arithmetic().score(bias_)}; }

  void scores(View /*view*/, Places places, std::span<double> scores) const override {
    std::ranges::transform(places, scores.begin(), [&](std::uint32_t place) { return scoreOf(place); });
  }

  [[nodiscard]] double score(View /*view*/, std::span<const double> row) const override {
    return workspace().kernels().sum(row, supports_) + bias_;
  }

  void explain(std::size_t /*model*/, Visit& visit) const override { visit.stepSize = settings().rate; }

  [[nodiscard]] std::vector<double> alpha() const override {
    std::vector<double> values(workspace().places(Part::training).size());
    for (const Support& support : supports_)
      values[support.position] = workspace().arithmetic().weight(std::abs(support.weight));
    return values;
  }

  [[nodiscard]] std::size_t bytes() const override { return std::span(supports_).size_bytes(); }

 private:
  [[nodiscard]] double scoreOf(std::uint32_t place) const {
    return workspace().kernels().sum(place, supports_) + bias_;
  }

  /// In the order of their first mistakes.
  std::vector<Support> supports_;
  double bias_ = 0;
};

}  // namespace

std::unique_ptr<Learner> makeKernel(Workspace& workspace, std::size_t model) {
  if (!bends(workspace.settings())) return makeDual(workspace, model);
  return std::make_unique<KernelPerceptron>(workspace, model);
}

}  // namespace perceptron
