#include "perceptron/rules/pocket.hpp"

#include "perceptron/rules/batch.hpp"

namespace perceptron::rules {

extern constexpr Rule pocket{
    .name = "pocket",
    .label = Phrase("Pocket"),
    .hint = Phrase("Takes the classic steps, and keeps the best weights so far in its pocket."),
    .family = Family::perceptron,
    .learner = learnerOf<Pocketed<Classic>>,
    .jointLearner = &learnerOf<Pocketed<Joint>>,
    .batchLearner = &learnerOf<Batch<Pocketed<Classic>>>,
    .settings = {&rateSetting, &decaySetting, &x0Setting},
    .converges = true,
    .novikoff = true,
    .answer = Phrase("pocket"),
    .change = "η y x",
    .classicUpdate = true,
};

}  // namespace perceptron::rules
