#include <algorithm>
#include <cmath>

#include "perceptron/learning/flat_learner.hpp"
#include "perceptron/rules/batch.hpp"
#include "perceptron/text/numerals.hpp"

namespace perceptron::rules {

namespace {

double rowsAStep(const Inputs& inputs) {
  return inputs.visitsRows() ? 1 : static_cast<double>(inputs.rows(Part::training).size());
}

/// No score exceeds the largest weight or bias times this, on any row, as trained or in the data's own units.
double scorePerWeight(const Workspace& workspace) {
  const Plane ones = workspace.planeOf({.weights = std::vector(workspace.width(), 1.0)});
  const std::span<const double> centres = workspace.inputs().centres();
  double factor = 1 + (std::sqrt(static_cast<double>(ones.weights.size())) * workspace.arithmetic().radius);
  for (std::size_t i = 0; i < ones.weights.size(); ++i)
    factor += ones.weights[i] * (1 + (centres.empty() ? 0 : 2 * std::abs(centres[i])));
  return factor;
}

/// Widrow and Hoff's rule: on every row, w += η (y − s) x and b += η (y − s) x₀².
class Adaline : public FlatLearner {
 public:
  static constexpr std::string_view pullSymbol = "e";

  Adaline(Workspace& workspace, std::size_t index) : FlatLearner(workspace, index) {
    const double radius = workspace.arithmetic().trainingRadius;
    const Inputs& inputs = workspace.inputs();
    // A batch's sum must stay finite too, before a small rate shrinks it.
    const double factor = inputs.visitsRows() ? inputs.rate() : std::max(inputs.rate(), 1.0) * rowsAStep(inputs);
    reach_ = factor * std::max(radius, inputs.x0() * inputs.x0());
    growth_ = 1 + (reach_ * (1 + (std::sqrt(static_cast<double>(weights.size())) * radius)));
    scorePerWeight_ = scorePerWeight(workspace);
    checkWeights();
  }

  void update(const Row& row) override { weights.add(rate * pull(row), row); }

  bool review(WorkTimer& /*timer*/) override {
    if (!safe()) checkWeights();
    return true;
  }

  void explain(StepCard& card) const override {
    const Formula eta = card.rate(workspace().arithmetic().decay);
    card.addStep(card.w, eta * card.defineAs(pullSymbol, card.y - card.score));
  }

 protected:
  /// The multiple of a row that its update adds, before the rate.
  double pull(const Row& row) {
    size_ += std::abs(row.label - score) * reach_;
    return row.label - score;
  }

  bool needsUpdate(const Row& /*row*/) override { return true; }
  [[nodiscard]] double loss(const Row& row) const override { return (row.label - score) * (row.label - score); }
  /// `checkWeights` ends the run before that.
  void refuseOverflow() const override {}

 private:
  /// Whether any next step leaves every score finite, and the difference of any two.
  [[nodiscard]] bool safe() const { return std::isfinite(2 * ((size_ * growth_) + reach_) * scorePerWeight_); }

  void checkWeights() {
    size_ = std::abs(weights.bias);
    for (const double weight : weights.values()) size_ = std::max(size_, std::abs(weight));
    if (!safe()) setDiverged();
  }

  /// Bounds: on each weight, on what an error of 1 adds to one, and on the factor by which a step raises them.
  double size_ = 0;
  double reach_;
  double growth_;
  double scorePerWeight_;
};

class BatchAdaline : public Batch<Adaline> {
 public:
  using Batch::Batch;

  void explain(StepCard& card) const override {
    Batch::explain(card);
    card.verdict = msg("All {0} rows make one update", grouped(lastSum()->count()));
    card.note = Phrase("A row's error e is its label y less its score.");
  }
};

/// Up to 1 / (‖x‖² + x₀²), a step never overshoots its row's label. This is a power of ten, half that at most, and
/// for a batch half that over the number of rows.
double stableRate(const Inputs& inputs) {
  double longest = 0;
  SparseRow row;
  for (std::size_t position = 0; position < inputs.rows(Part::training).size(); ++position) {
    inputs.copyInput(Part::training, position, row);
    double squares = inputs.x0() * inputs.x0();
    for (const double value : row.values) squares += value * value;
    longest = std::max(longest, squares);
  }
  double divisor = 10;
  while (divisor < 2 * longest * rowsAStep(inputs) && divisor < 1e300) divisor *= 10;
  return 1 / divisor;
}

}  // namespace

extern constexpr Rule adaline{
    .name = "adaline",
    .label = Phrase("Adaline"),
    .hint = Phrase("Moves the score of every point towards its label, by gradient descent on the squared error."),
    .learner = learnerOf<Adaline>,
    .batchLearner = &learnerOf<BatchAdaline>,
    .settings = {&rateSetting, &decaySetting, &x0Setting},
    .stableRate = stableRate,
    .squaredLoss = true,
    .change = "η e x",
};

}  // namespace perceptron::rules
