#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/learners/learner.hpp"
#include "perceptron/learners/learner_table.hpp"
#include "perceptron/learners/margin_weights.hpp"

namespace perceptron {

namespace {

/// All that a step without an update reads or changes.
struct Schedule {
  double alpha = 0;
  double headStart = 0;
  double bias = 0;
  double steps = 0;
  double scale = 1;
  /// Of the direction.
  double squaredLength = 0;
  double loss = 0;
  double biasSum = 0;
  /// Over the steps since the last update.
  double scaleSum = 0;

  [[nodiscard]] double rate() const { return 1 / (alpha * (headStart + steps)); }
  [[nodiscard]] double shrink() const { return std::max(0.0, 1 - (rate() * alpha)); }
  [[nodiscard]] double penalty() const { return alpha / 2 * squaredLength * scale * scale; }

  void endStep() {
    ++steps;
    scaleSum += scale;
    biasSum += bias;
  }

  /// Takes four steps, rounding as each would alone, unless one of them needs an update.
  [[gnu::always_inline]] bool passFour(const lanes::Quad& labels, const lanes::Quad& products) {
    const lanes::Quad spans = ((lanes::Quad{lanes::Pair{0, 1}, lanes::Pair{2, 3}} + steps) + headStart) * alpha;
    const lanes::Quad shrinks{1 - (1 / spans.first * alpha), 1 - (1 / spans.second * alpha)};
    const double second = scale * shrinks.first[0];
    const double third = second * shrinks.first[1];
    const double fourth = third * shrinks.second[0];
    const lanes::Quad scales{lanes::Pair{scale, second}, lanes::Pair{third, fourth}};
    if (!lanes::allAbove(labels * ((scales * products) + bias), 1) || !lanes::allAbove(shrinks, 0)) return false;
    for (const double penalty : (scales * (alpha / 2 * squaredLength) * scales).values()) loss += penalty;
    scale = fourth * shrinks.second[1];
    scaleSum = scaleSum + second + third + fourth + scale;
    biasSum = biasSum + bias + bias + bias + bias;
    steps += 4;
    return true;
  }
};

/// Stochastic gradient descent on the hinge loss with an L2 penalty, and for `asgd` the mean of its weights.
/// Every step shrinks w, so w is kept as a scale times a direction, and a step without an update touches no vector.
class Sgd final : public Cloned<Sgd> {
 public:
  Sgd(Workspace& workspace, std::size_t model) : Cloned(workspace, model), direction_(workspace, model) {
    const double alpha = settings().alpha;
    // α^−¾ by square roots, which round alike everywhere.
    now_ = {.alpha = alpha,
            .headStart = 1 / (std::sqrt(alpha) * std::sqrt(std::sqrt(alpha))),
            .bias = workspace.start(model).bias};
    if (settings().algorithm == Algorithm::asgd) weightSum_.resize(workspace.width());
    measureDirection();
  }

  std::size_t pass(Places places) override {
    // On a copy, which can stay in registers.
    Schedule now = now_;
    const auto clears = [&](double label, double product) {
      if (label * ((now.scale * product) + now.bias) <= 1) return false;
      now.loss += now.penalty();
      now.scale *= now.shrink();
      now.endStep();
      return true;
    };
    const std::size_t quiet = direction_.scan(
        places, product_, clears, [&] [[gnu::always_inline]] (const lanes::Quad& labels, const lanes::Quad& products) {
          return now.passFour(labels, products);
        });
    now_ = now;
    return quiet;
  }

  void update(std::uint32_t position) override {
    const double label = target().label(position);
    const double rate = now_.rate();
    checkSize(rate / smallestScale, "alpha");
    now_.loss += 1 - (label * ((now_.scale * product_) + now_.bias)) + now_.penalty();
    if (!weightSum_.empty()) addScaled(weightSum_, std::exchange(now_.scaleSum, 0), direction_.values().data());
    now_.scale *= now_.shrink();
    if (now_.scale < smallestScale) direction_.multiply(std::exchange(now_.scale, 1));
    direction_.add(position, label * rate / now_.scale);
    if (settings().fitBias) now_.bias += label * rate;
    measureDirection();
    now_.endStep();
  }

  bool stalls(double tolerance) override {
    addLoss(std::exchange(now_.loss, 0));
    return Learner::stalls(tolerance);
  }

  [[nodiscard]] Linear linear(View view) const override {
    if (view.which == Weights::current || weightSum_.empty() || now_.steps == 0) {
      Linear current{.weights = direction_.values(), .bias = now_.bias};
      for (double& weight : current.weights) weight *= now_.scale;
      return current;
    }
    Linear mean{.weights = weightSum_, .bias = now_.biasSum / now_.steps};
    addScaled(mean.weights, now_.scaleSum, direction_.values().data());
    for (double& weight : mean.weights) weight /= now_.steps;
    return mean;
  }

  void explain(std::size_t /*model*/, Visit& visit) const override {
    visit.stepSize = now_.rate();
    visit.shrink = now_.shrink();
    visit.hinge = std::max(0.0, 1 - (visit.label * visit.score));
  }

  [[nodiscard]] std::size_t bytes() const override { return 3 * Learner::bytes(); }

 private:
  static constexpr double smallestScale = 1e-9;

  void measureDirection() {
    if (settings().tolerance) now_.squaredLength = dot(direction_.values().data(), direction_.values());
  }

  MarginWeights direction_;
  Schedule now_;
  /// The direction times the row that `pass` halted before.
  double product_ = 0;
  /// For `asgd`: the sum of w over all steps up to the last update.
  std::vector<double> weightSum_;
};

}  // namespace

std::unique_ptr<Learner> makeSgd(Workspace& workspace, std::size_t model) {
  return std::make_unique<Sgd>(workspace, model);
}

}  // namespace perceptron
