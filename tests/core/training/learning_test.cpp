// The parts that a new rule builds on.
#include "perceptron/learning/flat_learner.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

class Multiplier : public FlatLearner {
 public:
  using FlatLearner::FlatLearner;

  void update(const Row& row) override {
    for (std::size_t i = 0; i < row.size(); ++i) weights[i] *= std::pow(rate, row.label * row[i]);
    weights.bias += row.label;
  }
  void explain(StepCard& /*card*/) const override {}
};

/// It also updates on a row that is right by no more than 5.
class Cautious : public FlatLearner {
 public:
  using FlatLearner::epochs;
  using FlatLearner::FlatLearner;
  using FlatLearner::steps;
  using FlatLearner::wrongRows;

  void update(const Row& row) override { weights.add(row.label, row); }
  void explain(StepCard& /*card*/) const override {}

 protected:
  bool needsUpdate(const Row& row) override { return row.label * score <= 5; }
};

/// Calls `check` with a `Cautious` on three points of a line, at w = `weight` and b = 0.
template <class Check>
void withCautious(double weight, const Check& check) {
  const Settings settings{.initial = {{{weight}, 0}}};
  const auto inputs =
      std::make_shared<const Inputs>(makeDataset({{3}, {1}, {-4}}, {"1", "1", "-1"}), settings, nullptr, nullptr);
  const Arithmetic arithmetic = chooseArithmetic(*inputs, {.start = settings.initial});
  Workspace workspace(inputs, arithmetic);
  LearnerOf<Cautious> learner(workspace, 0);
  check(learner, workspace.ids(Part::training));
}

}  // namespace

TEST_CASE("A rule has not converged while a row that is right would still get an update") {
  for (const double weight : {2, 6}) {
    withCautious(weight, [&](Cautious& learner, RowIds all) {
      WorkTimer timer;
      CHECK(learner.mistakes(all) == 0);
      CHECK(learner.converged(timer) == (weight == 6));
    });
  }
}

TEST_CASE("A rule can ask for its step, its epoch and the rows that are wrong") {
  withCautious(2, [](Cautious& learner, RowIds all) {
    learner.setSteps(6);
    REQUIRE(learner.pass(all) == 1);
    CHECK((learner.steps() == 7 && learner.epochs() == 2));
  });
  withCautious(-1, [](const Cautious& learner, RowIds /*all*/) {
    const std::vector<Row> wrong = learner.wrongRows();
    REQUIRE(wrong.size() == 3);
    CHECK((wrong[2].position == 2 && wrong[2].label == -1));
  });
}

TEST_CASE("A flat learner sees true numbers, halts at a mistake, keeps a fixed bias and refuses to overflow") {
  const auto afterOneUpdate = [](double rate, bool fitBias) {
    const Settings settings{.rate = rate, .fitBias = fitBias, .initial = {{{1, 0.5}, -1}}};
    const auto inputs = std::make_shared<const Inputs>(makeDataset({{3, 0.5}, {2, -3}, {1, 1}}, {"1", "1", "-1"}),
                                                       settings, nullptr, nullptr);
    const Arithmetic arithmetic =
        chooseArithmetic(*inputs, {.scaling = learnerOf<Multiplier>.scaling, .start = settings.initial});
    Workspace workspace(inputs, arithmetic);
    const auto learner = learnerOf<Multiplier>.make(workspace, 0);
    CHECK(learner->pass(workspace.ids(Part::training)) == 1);
    learner->step(learner->rowAt(1));
    return learner->model(Weights::answer, 0)->plane();
  };
  CHECK(afterOneUpdate(2, true) == Plane{{4, 0.0625}, 0});
  CHECK(afterOneUpdate(2, false) == Plane{{4, 0.0625}, -1});
  CHECK(refusalOf([&] { return afterOneUpdate(1e200, true); }).starts_with("overflow"));
}

TEST_CASE("A rule's own setting leaves no trace at its default") {
  constexpr Setting own = ownSetting("own", Phrase("Own"), Phrase("A number."), 2);
  Settings settings;
  own.put(settings, 3);
  CHECK((own.in(settings) == 3 && own.get(settings) == 3 && settings != Settings{}));
  own.put(settings, 2);
  CHECK((own.in(settings) == 2 && settings == Settings{}));
}

TEST_CASE("A formula is bracketed as on paper") {
  const Formula a("a", -2.0);
  const Formula v("v", std::vector{1.0, 2.0});
  const auto written = [](const Formula& of) {
    return of.symbols() + " = " + of.filled() + " = " + of.folded().filled();
  };
  CHECK(written(v * pow(2, a * v)) == "v ⊙ 2^(a v) = (1, 2) ⊙ 2^(−2 × (1, 2)) = (0.25, 0.125)");
  CHECK(written(pow(a, 2) - (1 - a)) == "a^2 − (1 − a) = (−2)^2 − (1 − (−2)) = 1");
  CHECK(written(1 / (2 * a) * (a + 1)) == "(1 / (2 a)) (a + 1) = (1 / (2 × (−2))) × (−2 + 1) = 0.25");
}
