#include <algorithm>

#include "perceptron/learners/learner.hpp"
#include "perceptron/learners/learner_table.hpp"
#include "perceptron/learners/margin_weights.hpp"

namespace perceptron {

namespace {

/// Crammer and others' PA-I and PA-II: where the hinge loss ℓ is above 0, w += τ y x and b += τ y.
class PassiveAggressive final : public Cloned<PassiveAggressive> {
 public:
  PassiveAggressive(Workspace& workspace, std::size_t model)
      : Cloned(workspace, model), weights_(workspace, model), bias_(workspace.start(model).bias) {}

  std::size_t pass(Places places) override {
    const auto clears = [bias = bias_](double label, double product) { return label * (product + bias) >= 1; };
    const auto allClear = [bias = bias_](const lanes::Quad& labels, const lanes::Quad& products) {
      return lanes::allAbove(labels * (products + bias), 1);
    };
    for (std::size_t done = 0;; ++done) {
      double product = 0;
      done += weights_.scan(places.subspan(done), product, clears, allClear);
      if (done == places.size()) return done;
      const double hinge = 1 - (target().label(places[done]) * (product + bias_));
      addLoss(hinge);
      const double norm = squaredNorm(places[done]);
      step_ = stepSize(hinge, norm);
      if (!skips(norm)) return done;
    }
  }

  void update(std::uint32_t position) override {
    checkSize(step_, "C");
    const double step = target().label(position) * step_;
    weights_.add(position, step);
    if (settings().fitBias) bias_ += step;
  }

  [[nodiscard]] Linear linear(View /*view*/) const override { return {.weights = weights_.values(), .bias = bias_}; }

  void explain(std::size_t /*model*/, Visit& visit) const override {
    visit.hinge = std::max(0.0, 1 - (visit.label * visit.score));
    visit.squaredNorm = squaredNorm(visit.position);
    visit.stepSize = stepSize(visit.hinge, visit.squaredNorm);
  }

 private:
  [[nodiscard]] double squaredNorm(std::uint32_t position) const {
    const double* const row = workspace().doubles()[position];
    return dot(row, {row, workspace().width()});
  }

  [[nodiscard]] bool skips(double norm) const { return norm == 0 && settings().algorithm == Algorithm::pa1; }

  /// τ
  [[nodiscard]] double stepSize(double hinge, double norm) const {
    if (settings().algorithm == Algorithm::pa2) return hinge / (norm + (0.5 / settings().c));
    return skips(norm) ? 0 : std::min(settings().c, hinge / norm);
  }

  MarginWeights weights_;
  double bias_;
  /// τ for the row that `pass` halted before.
  double step_ = 0;
};

}  // namespace

std::unique_ptr<Learner> makePassiveAggressive(Workspace& workspace, std::size_t model) {
  return std::make_unique<PassiveAggressive>(workspace, model);
}

}  // namespace perceptron
