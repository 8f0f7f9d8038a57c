#include <algorithm>

#include "perceptron/learners/learner.hpp"
#include "perceptron/learners/learner_table.hpp"
#include "perceptron/learners/products.hpp"

namespace perceptron {

namespace {

/// Crammer and others' PA-I and PA-II: where the hinge loss ℓ is above 0, w += τ y x and b += τ y.
class PassiveAggressive final : public Cloned<PassiveAggressive> {
 public:
  PassiveAggressive(Workspace& workspace, std::size_t model)
      : Cloned(workspace, model), current_(workspace.start(model)) {}

  std::size_t pass(Places places) override {
    RowCache<double>& rows = workspace().doubles();
    for (std::size_t first = 0; first < places.size(); first += 4) {
      const Four<double> products = dots(fourRows(rows, places, first), current_.weights);
      for (std::size_t k = 0; k < 4 && first + k < places.size(); ++k) {
        const std::uint32_t position = places[first + k];
        const double hinge = 1 - (target().label(position) * (products[k] + current_.bias));
        if (hinge <= 0) continue;
        addLoss(hinge);
        const double norm = squaredNorm(position);
        step_ = stepSize(hinge, norm);
        if (!skips(norm)) return first + k;
      }
    }
    return places.size();
  }

  void update(std::uint32_t position) override {
    checkSize(step_, "C");
    const double step = target().label(position) * step_;
    addScaled(current_.weights, step, workspace().doubles()[position]);
    if (settings().fitBias) current_.bias += step;
  }

  [[nodiscard]] Linear linear(View /*view*/) const override { return current_; }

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

  Linear current_;
  /// τ for the row that `pass` halted before.
  double step_ = 0;
};

}  // namespace

std::unique_ptr<Learner> makePassiveAggressive(Workspace& workspace, std::size_t model) {
  return std::make_unique<PassiveAggressive>(workspace, model);
}

}  // namespace perceptron
