#include "perceptron/numerics/least_squares.hpp"

#include "perceptron/learning/learner.hpp"
#include "perceptron/models/flat_model.hpp"

namespace perceptron::rules {

namespace {

/// Linear regression on labels of ±1: (w, w₀) = X⁺ y, for all the models in one step.
class Regression : public Learner {
 public:
  using Learner::Learner;

  [[nodiscard]] bool joint() const override { return true; }
  std::size_t pass(RowIds /*ids*/) override { return 0; }
  void update(const Row& /*row*/) override { updated_ = true; }
  bool review(WorkTimer& timer) override { return !updated_ || solver_->solve(timer); }

  [[nodiscard]] ModelPtr model(Weights /*which*/, std::size_t index) const override {
    Plane plane = updated_ ? solver_->planes()[index] : Plane{};
    plane.weights.resize(workspace().width());
    return std::make_unique<FlatModel>(workspace(), Linear{.weights = std::move(plane.weights), .bias = plane.bias});
  }

  void explain(StepCard& card) const override {
    card.verdict = msg("All the rows at once");
    card.updateWeights({"X⁺ y", card.visit.after.weights});
    const double x0 = workspace().inputs().x0();
    if (x0 == 0) return;
    const Formula w0("(X⁺ y)₀", card.visit.after.bias / x0);
    card.updateBias(x0 == 1 ? w0 : w0 * Formula("x₀", x0));
    card.note =
        Phrase("X holds the training rows, and y their labels. Its pseudo-inverse X⁺ makes Σ (y − score)² least.");
  }

 private:
  /// Copies share it, so that a rewind does not solve again.
  LeastSquares* solver_ = &workspace().leastSquares();
  bool updated_ = false;
};

}  // namespace

extern constexpr Rule leastSquares{
    .name = "least-squares",
    .label = Phrase("Least squares"),
    .hint = Phrase("Linear regression on labels of ±1, solved in one step."),
    .learner = learnerOf<Regression>,
    .settings = {&x0Setting},
    .ignores = {"epochs", "tolerance", "initial", "streak"},
    .squaredLoss = true,
    .order = Order::batch,
};

}  // namespace perceptron::rules
