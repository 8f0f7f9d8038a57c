#include "perceptron/rules/classic.hpp"

#include "perceptron/rules/batch.hpp"
#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

extern constexpr Rule classic{
    .name = "classic",
    .label = Phrase("Classic"),
    .hint = Phrase("Adds each misclassified point to the weights, until none is left."),
    .family = Family::perceptron,
    .learner = learnerOf<Classic>,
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
