#include "perceptron/learners/classic.hpp"
#include "perceptron/learners/learner_table.hpp"
#include "perceptron/learners/products.hpp"

namespace perceptron {

namespace {

/// The mean of classic's weights after every step. Weights join the sum when they change, once for each step
/// that they lasted.
class Averaged final : public Cloned<Averaged, Classic> {
 public:
  Averaged(Workspace& workspace, std::size_t model)
      : Cloned(workspace, model), sum_{.weights = std::vector<double>(workspace.width())} {}

  std::size_t pass(Places places) override {
    const std::size_t quiet = Classic::pass(places);
    steps_ += quiet;
    return quiet;
  }

  void update(std::uint32_t position) override {
    addCurrent(sum_);
    summed_ = steps_++;
    current_->add(position);
  }

  bool stalls(double /*tolerance*/) override { return false; }

  [[nodiscard]] Linear linear(View view) const override {
    if (view.which == Weights::current || steps_ == 0) return Classic::linear(view);
    Linear mean = total();
    for (double& weight : mean.weights) weight /= static_cast<double>(steps_);
    mean.bias /= static_cast<double>(steps_);
    return mean;
  }

  /// Divides last, so that a score of 0 in whole numbers stays 0.
  void scores(View view, Places places, std::span<double> scores) const override {
    if (view.which == Weights::current || steps_ == 0) {
      Classic::scores(view, places, scores);
      return;
    }
    scoreRows(workspace(), total(), places, scores);
    for (double& score : scores) score /= static_cast<double>(steps_);
  }

  [[nodiscard]] std::size_t bytes() const override { return 2 * Classic::bytes(); }

 private:
  void addCurrent(Linear& sum) const {
    const Linear current = current_->linear();
    const auto lasted = static_cast<double>(steps_ - summed_);
    addScaled(sum.weights, lasted, current.weights.data());
    sum.bias += lasted * current.bias;
  }

  [[nodiscard]] Linear total() const {
    Linear sum = sum_;
    addCurrent(sum);
    return sum;
  }

  Linear sum_;
  std::uint64_t steps_ = 0;
  /// How many steps are in the sum.
  std::uint64_t summed_ = 0;
};

}  // namespace

std::unique_ptr<Learner> makeAveraged(Workspace& workspace, std::size_t model) {
  return std::make_unique<Averaged>(workspace, model);
}

}  // namespace perceptron
