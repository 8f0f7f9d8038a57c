#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/learning/learner.hpp"
#include "perceptron/models/flat_model.hpp"

namespace perceptron::rules {

namespace {

/// Logistic regression by Schmidt, Le Roux and Bach's stochastic average gradient: one softmax over all classes,
/// or a sigmoid for two. It keeps each row's latest gradient, and steps against their mean.
class Sag : public Learner {
 public:
  Sag(Workspace& workspace, std::size_t /*index*/)
      : Learner(workspace, 0), seen_(workspace.ids(Part::training).size()) {
    const double longest = workspace.greatestSquaredNorm();
    lambda_ = 1 / (cSetting.in(settings()) * static_cast<double>(seen_.size()));
    rate_ = 1 / (((longest + (settings().fitBias ? 1 : 0)) / 4) + lambda_);
    shrink_ = 1 - (rate_ * lambda_);
    if (!std::isfinite(shrink_)) throw overflowBy("C");

    for (std::size_t model = 0; model < workspace.inputs().modelCount(); ++model) {
      current_.push_back(workspace.start(model));
      gradient_.push_back({.weights = std::vector<double>(workspace.width())});
    }
    lastEpoch_ = current_;
    residuals_.resize(seen_.size() * current_.size());
    probabilities_.resize(current_.size());
    setWorkPerVisit(std::uint64_t{current_.size()} * (workspace.width() + 16));
  }

  [[nodiscard]] bool joint() const override { return true; }
  std::size_t pass(RowIds /*ids*/) override { return 0; }

  void update(const Row& row) override {
    const std::uint32_t position = row.position;
    const std::span<const double> x = workspace().row(position);
    findProbabilities(x, probabilities_);
    if (!seen_[position]) ++seenCount_;
    seen_[position] = true;
    const double step = rate_ / seenCount_;
    const std::size_t ownModel = target().classes[position] - target().positive;
    for (std::size_t model = 0; model < current_.size(); ++model) {
      const double residual = probabilities_[model] - (model == ownModel ? 1 : 0);
      const double change = residual - std::exchange(residuals_[(position * current_.size()) + model], residual);
      addScaled(gradient_[model].weights, change, x);
      shrinkAndAdd(current_[model].weights, shrink_, -step, gradient_[model].weights);
      gradient_[model].bias += change;
      if (settings().fitBias) current_[model].bias -= step * gradient_[model].bias;
    }
  }

  bool stalls(double tolerance) override {
    double change = 0;
    double size = 0;
    for (std::size_t model = 0; model < current_.size(); ++model) {
      const std::vector<double>& weights = current_[model].weights;
      for (std::size_t i = 0; i < weights.size(); ++i) {
        change = std::max(change, std::abs(weights[i] - lastEpoch_[model].weights[i]));
        size = std::max(size, std::abs(weights[i]));
      }
    }
    lastEpoch_ = current_;
    return change <= tolerance * size;
  }

  [[nodiscard]] ModelPtr model(Weights /*which*/, std::size_t index) const override {
    return std::make_unique<FlatModel>(workspace(), current_[index]);
  }

  void measure(std::size_t index, Visit& visit) const override {
    std::vector<double> probabilities(current_.size());
    findProbabilities(workspace().row(visit.position), probabilities);
    visit.quantities = {{"p", probabilities[index]}, {"h", rate_}, {"λ", lambda_}};
  }

  void explain(StepCard& card) const override {
    const Formula p = card.measured("p");
    card.define(p, current_.size() == 1
                       ? 1 / (1 + exp(-card.score))
                       : Formula::call("softmax", [](double s) { return s; }, card.score).foldedTo(p.value()[0]));
    card.defineAs("g", (card.visit.label > 0 ? (p - 1).folded() : p) * card.x);

    const Linear& sum = gradient_[card.model];
    std::vector<double> mean(card.x.value().size());
    for (std::size_t i = 0; i < mean.size(); ++i) mean[i] = sum.weights[i] / seenCount_;
    const Formula h = card.measured("h");
    card.updateWeights(((1 - (h * card.measured("λ"))).folded(8) * card.w) - (h * Formula("mean(g)", mean)));
    card.updateBias(card.b - (h * Formula("mean(g₀)", sum.bias / seenCount_)));
    card.note = Phrase("The mean is over each seen row's latest g. g₀ is g with 1 in place of x.");
  }

  [[nodiscard]] std::size_t bytes() const override {
    return (3 * current_.size() * Learner::bytes()) + std::span(residuals_).size_bytes();
  }

 private:
  void findProbabilities(std::span<const double> row, std::span<double> values) const {
    for (std::size_t model = 0; model < values.size(); ++model)
      values[model] = dot(row, current_[model].weights) + current_[model].bias;
    if (values.size() == 1) {
      values[0] = 1 / (1 + std::exp(-values[0]));
      return;
    }
    const double highest = std::ranges::max(values);
    double total = 0;
    for (double& value : values) total += value = std::exp(value - highest);
    for (double& value : values) value /= total;
  }

  double lambda_;
  /// h, and 1 − h λ
  double rate_;
  double shrink_;
  std::vector<Linear> current_;
  std::vector<Linear> gradient_;
  std::vector<Linear> lastEpoch_;
  /// Each row's latest probability less its target, by row and model. Times the row, it is the row's gradient.
  std::vector<double> residuals_;
  std::vector<bool> seen_;
  double seenCount_ = 0;
  std::vector<double> probabilities_;
};

}  // namespace

extern constexpr Rule sag{
    .name = "sag",
    .label = Phrase("SAG"),
    .hint = Phrase("Logistic regression by the stochastic average gradient."),
    .family = Family::solvers,
    .learner = learnerOf<Sag>,
    .settings = {&cSetting},
    .order = Order::random,
};

}  // namespace perceptron::rules
