#include "perceptron/rules/classic.hpp"

#include "perceptron/rules/batch.hpp"
#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

namespace {

/// The rules that build on `Classic` have work to do at each update. This one has none, so the loop can stay out.
class PlainClassic : public Classic {
 public:
  using Classic::Classic;

  std::optional<Corrections> correct(RowIds ids, std::uint64_t most) override {
    const Arithmetic& arithmetic = workspace().arithmetic();
    if (arithmetic.margin > 0 || settings().tolerance) return std::nullopt;
    return weights.correct(ids, decayed(arithmetic.gain), most);
  }

  void explain(StepCard& card) const override { Classic::explain(card); }
};

}  // namespace

extern constexpr Rule classic{
    .name = "classic",
    .label = Phrase("Classic"),
    .hint = Phrase("Adds each misclassified point to the weights, until none is left."),
    .family = Family::perceptron,
    .learner = learnerOf<PlainClassic>,
    .jointLearner = &learnerOf<Joint>,
    .batchLearner = &learnerOf<Batch<Classic>>,
    .settings = {&rateSetting, &marginSetting, &decaySetting, &x0Setting},
    .converges = true,
    .novikoff = true,
    .change = "η y x",
    .classicUpdate = true,
    .remedy = Remedy{.rule = "pocket",
                     .offer = Phrase("Try pocket"),
                     .neverStops = Phrase("No {0} separates these points, so classic will never stop."),
                     .neverStopsOn = Phrase("No {0} separates {1} from the rest, so classic will never stop.")},
};

}  // namespace perceptron::rules
