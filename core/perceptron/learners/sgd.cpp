#include <algorithm>
#include <cmath>

#include "perceptron/learners/learner.hpp"
#include "perceptron/learners/learner_table.hpp"
#include "perceptron/learners/products.hpp"

namespace perceptron {

namespace {

/// Stochastic gradient descent on the hinge loss with an L2 penalty, and for `asgd` the mean of its weights.
/// Every step shrinks w, so w is kept as `scale_` × `direction_`, and a step without an update touches no vector.
class Sgd final : public Cloned<Sgd> {
 public:
  Sgd(Workspace& workspace, std::size_t model)
      : Cloned(workspace, model),
        alpha_(settings().alpha),
        // α^−¾ by square roots, which round alike everywhere.
        clock_(1 / (std::sqrt(alpha_) * std::sqrt(std::sqrt(alpha_)))),
        direction_(workspace.start(model).weights),
        bias_(workspace.start(model).bias),
        squaredLength_(dot(direction_.data(), direction_)) {
    if (settings().algorithm == Algorithm::asgd) sum_.weights.resize(direction_.size());
  }

  std::size_t pass(Places places) override {
    RowCache<double>& rows = workspace().doubles();
    for (std::size_t first = 0; first < places.size(); first += 4) {
      const Four<double> products = dots(fourRows(rows, places, first), direction_);
      for (std::size_t k = 0; k < 4 && first + k < places.size(); ++k) {
        margin_ = target().label(places[first + k]) * ((scale_ * products[k]) + bias_);
        if (margin_ <= 1) return first + k;
        addLoss(penalty());
        scale_ *= shrink();
        endStep();
      }
    }
    return places.size();
  }

  void update(std::uint32_t position) override {
    const double step = target().label(position) * rate();
    checkSize(rate() / smallestScale, "alpha");
    addLoss(1 - margin_ + penalty());
    if (!sum_.weights.empty()) addScaled(sum_.weights, std::exchange(unsummedScales_, 0), direction_.data());
    scale_ *= shrink();
    if (scale_ < smallestScale) {
      for (double& weight : direction_) weight *= scale_;
      scale_ = 1;
    }
    addScaled(direction_, step / scale_, workspace().doubles()[position]);
    if (settings().fitBias) bias_ += step;
    if (settings().tolerance) squaredLength_ = dot(direction_.data(), direction_);
    endStep();
  }

  [[nodiscard]] Linear linear(View view) const override {
    if (view.which == Weights::current || sum_.weights.empty() || steps_ == 0) {
      Linear current{.weights = direction_, .bias = bias_};
      for (double& weight : current.weights) weight *= scale_;
      return current;
    }
    Linear mean = sum_;
    addScaled(mean.weights, unsummedScales_, direction_.data());
    for (double& weight : mean.weights) weight /= steps_;
    mean.bias /= steps_;
    return mean;
  }

  void explain(std::size_t /*model*/, Visit& visit) const override {
    visit.stepSize = rate();
    visit.shrink = shrink();
    visit.hinge = std::max(0.0, 1 - (visit.label * visit.score));
  }

  [[nodiscard]] std::size_t bytes() const override { return 2 * Learner::bytes(); }

 private:
  static constexpr double smallestScale = 1e-9;

  [[nodiscard]] double rate() const { return 1 / (alpha_ * (clock_ + steps_)); }
  [[nodiscard]] double shrink() const { return std::max(0.0, 1 - (rate() * alpha_)); }
  [[nodiscard]] double penalty() const { return alpha_ / 2 * squaredLength_ * scale_ * scale_; }

  void endStep() {
    ++steps_;
    unsummedScales_ += scale_;
    sum_.bias += bias_;
  }

  double alpha_;
  double clock_;
  double steps_ = 0;
  std::vector<double> direction_;
  double scale_ = 1;
  double bias_;
  double squaredLength_;
  /// y s of the row that `pass` saw last.
  double margin_ = 0;
  /// The sum of (w, b) over all steps, but for the present direction, whose scales are added up apart.
  Linear sum_;
  double unsummedScales_ = 0;
};

}  // namespace

std::unique_ptr<Learner> makeSgd(Workspace& workspace, std::size_t model) {
  return std::make_unique<Sgd>(workspace, model);
}

}  // namespace perceptron
