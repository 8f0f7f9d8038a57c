#include <utility>

#include "perceptron/models/flat_model.hpp"
#include "perceptron/numerics/sparse_rows.hpp"
#include "perceptron/rules/classic.hpp"
#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

namespace {

/// The sum of some weights over all steps. They join it when they change, once for each step that they lasted.
class WeightSum {
 public:
  explicit WeightSum(const Workspace& workspace) : sum_{.weights = std::vector<double>(workspace.width())} {}

  /// Called after so many steps, before the weights get `factor` times a row.
  void beforeUpdate(const WeightVector& weights, std::uint64_t steps, double factor, const Row& row) {
    const SparseRows* const sparse = row.workspace->sparse();
    if (sparse != nullptr && row.workspace->arithmetic().wholeSums) {
      // The last weights will count for every step, so this takes the change out of the steps before it. That touches
      // only the row's columns, but in doubles it would round differently from dense data.
      sparse->addScaled(sum_.weights, -factor * static_cast<double>(steps), row.position);
    } else {
      addWeights(weights, steps);
    }
    addBias(weights, steps);
  }

  [[nodiscard]] ModelPtr mean(Workspace& workspace, const WeightVector& weights, std::uint64_t steps) const {
    WeightSum total = *this;
    total.addWeights(weights, steps);
    total.addBias(weights, steps);
    return std::make_unique<FlatModel>(workspace, std::move(total.sum_), static_cast<double>(steps));
  }

 private:
  void addWeights(const WeightVector& weights, std::uint64_t steps) {
    addScaled(sum_.weights, static_cast<double>(steps - std::exchange(weightSteps_, steps)), weights.values());
  }

  void addBias(const WeightVector& weights, std::uint64_t steps) {
    sum_.bias += static_cast<double>(steps - std::exchange(biasSteps_, steps)) * weights.bias;
  }

  Linear sum_;
  // The steps that each part of it has been brought up to.
  std::uint64_t weightSteps_ = 0;
  std::uint64_t biasSteps_ = 0;
};

/// The mean of a perceptron's weights after every step.
template <class Perceptron>
class Averaged : public Perceptron {
 public:
  using Perceptron::Perceptron;

  void update(const Row& row) override {
    if constexpr (isJoint) {
      const auto [truth, predicted] = this->moved(row);
      const double gain = this->workspace().arithmetic().gain;
      sums_[truth].beforeUpdate(this->weights[truth], this->steps(), gain, row);
      sums_[predicted].beforeUpdate(this->weights[predicted], this->steps(), -gain, row);
    } else {
      sums_.front().beforeUpdate(this->weights, this->steps(), this->rate * row.label, row);
    }
    Perceptron::update(row);
  }

  void explain(StepCard& card) const override {
    Perceptron::explain(card);
    card.addMean(model(Weights::answer, card.model)->plane());
  }

  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override {
    if (which == Weights::current || this->steps() == 0) return Perceptron::model(which, index);
    return sums_[isJoint ? index : 0].mean(this->workspace(), ofModel(this->weights, index), this->steps());
  }

  [[nodiscard]] std::size_t bytes() const override { return 2 * Perceptron::bytes(); }

 private:
  static constexpr bool isJoint = std::same_as<Perceptron, Joint>;

  std::vector<WeightSum> sums_ =
      std::vector(isJoint ? this->workspace().inputs().modelCount() : 1, WeightSum(this->workspace()));
};

}  // namespace

extern constexpr Rule averaged{
    .name = "averaged",
    .label = Phrase("Averaged"),
    .hint = Phrase("Answers with the mean of the classic weights after every step."),
    .family = Family::perceptron,
    .learner = learnerOf<Averaged<Classic>>,
    .jointLearner = &learnerOf<Averaged<Joint>>,
    .settings = {&rateSetting, &marginSetting, &decaySetting, &x0Setting},
    .ignores = {"tolerance"},
    .novikoff = true,
    .answer = Phrase("mean"),
    .change = "η y x",
};

}  // namespace perceptron::rules
