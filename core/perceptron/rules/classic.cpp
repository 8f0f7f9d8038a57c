#include "perceptron/rules/classic.hpp"

#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

extern constexpr Rule classic{
    .name = "classic",
    .label = Phrase("Classic"),
    .hint = Phrase("Adds each misclassified point to the weights, until none is left."),
    .family = Family::perceptron,
    .learner = learnerOf<Classic>,
    .jointLearner = &learnerOf<Joint>,
    .settings = {&rateSetting, &x0Setting},
    .converges = true,
    .novikoff = true,
    .change = "η y x",
    .numpyUpdate = "w = w + GAIN * y[row] * {x}",
    .remedy = Remedy{.rule = "pocket",
                     .offer = Phrase("Try pocket"),
                     .neverStops = Phrase("No {0} separates these points, so classic will never stop."),
                     .neverStopsOn = Phrase("No {0} separates {1} from the rest, so classic will never stop.")},
};

}  // namespace perceptron::rules
