#include "perceptron/models/flat_model.hpp"
#include "perceptron/rules/classic.hpp"
#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

namespace {

/// The sum of some weights over all steps. They join it when they change, once for each step that they lasted.
class WeightSum {
 public:
  explicit WeightSum(const Workspace& workspace) : sum_{.weights = std::vector<double>(workspace.width())} {}

  /// Brings it up to so many steps, with the weights as they have been since the last call.
  void add(const WeightVector& weights, std::uint64_t steps) {
    const auto lasted = static_cast<double>(steps - summed_);
    addScaled(sum_.weights, lasted, weights.values());
    sum_.bias += lasted * weights.bias;
    summed_ = steps;
  }

  [[nodiscard]] ModelPtr mean(Workspace& workspace, const WeightVector& weights, std::uint64_t steps) const {
    WeightSum total = *this;
    total.add(weights, steps);
    return std::make_unique<FlatModel>(workspace, std::move(total.sum_), static_cast<double>(steps));
  }

 private:
  Linear sum_;
  std::uint64_t summed_ = 0;
};

/// The mean of a perceptron's weights after every step.
template <class Perceptron>
class Averaged : public Perceptron {
 public:
  using Perceptron::Perceptron;

  void update(const Row& row) override {
    if constexpr (isJoint) {
      for (const std::size_t index : this->moved(row)) sums_[index].add(ofModel(this->weights, index), this->steps());
    } else {
      sums_.front().add(this->weights, this->steps());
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
