#include <catch2/catch_test_macros.hpp>

#include "perceptron/reading/reader.hpp"
#include "web/app/examples.hpp"
#include "web/features/boundary/rows.hpp"
#include "web/features/mistakes/word_weights.hpp"

namespace perceptron::web::testing {

namespace {

/// The features are bad, food and good. By hand, one pass ends at w = (−1, −1, 2) and b = 0.
Run onePassOverSentences(Settings settings = {}) {
  settings.order = perceptron::Order::cyclic;
  settings.epochs = 1;
  const DatasetPtr data = reading::read("text,label\ngood food,1\nbad food,0\nfood,0\nGood,1\ngood good,1\n");
  Run run(std::make_shared<const Problem>(data, settings));
  run.advance(5);
  return run;
}

}  // namespace

TEST_CASE("each word leans to the class of its weight's sign") {
  const Run run = onePassOverSentences();
  const WordWeights weights(run);
  REQUIRE(run.plane(0, Weights::answer) == Plane{{-1, -1, 2}, 0});
  CHECK(weights.leaningOf("good")->label == 1);
  CHECK(weights.leaningOf("good")->strength == 1);
  CHECK(weights.leaningOf("bad")->label == 0);
  CHECK(weights.leaningOf("bad")->strength == 0.5F);
  CHECK_FALSE(weights.leaningOf("awful"));
  CHECK(weights.strongest(1, 5).size() == 1);
  CHECK(weights.strongest(0, 1).front().word == "bad");
}

TEST_CASE("a typed sentence is scored by each of its known words, once") {
  const Run run = onePassOverSentences();
  const ScoredSentence scored = WordWeights(run).score(run, "GOOD, good pizza food!");
  CHECK(scored.score == 1);
  CHECK(scored.predicted == 1);
  REQUIRE(scored.terms.size() == 2);
  CHECK(scored.terms[0].weight == 2);
  CHECK(scored.rest == 0);
  CHECK(scored.unknown == std::vector<std::string>{"pizza"});
}

TEST_CASE("a word that the settings leave out, or that a kernel mixes, has no weight") {
  const Run chosen = onePassOverSentences({.features = {"good", "bad"}});
  CHECK_FALSE(WordWeights(chosen).leaningOf("food"));
  CHECK(WordWeights(chosen).leaningOf("good")->label == 1);

  const Run curved = onePassOverSentences({.algorithm = "kernel", .own = {{"kernel", "rbf"}}});
  CHECK_FALSE(WordWeights(curved).exist());
  CHECK(WordWeights(curved).score(curved, "good food").score ==
        curved.scores(Part::training, Weights::answer, 0, 1)[0]);
}

TEST_CASE("removing a row or changing its class keeps the other sentences, and keeps the data sparse") {
  const Setup reviews = presetMoment("reviews").setup;
  editing::RowChange relabelled = editing::rowOf(*reviews.data, 1);
  relabelled.label = "1";
  const DatasetPtr edited = editing::edited(reviews, {{0}, relabelled}, {}).data;
  CHECK(edited->values.sparse());
  CHECK(edited->sentences.size() == 999);
  CHECK(edited->sentences.front() == "Crust is not good.");
  CHECK(edited->label(0) == "1");
  CHECK(edited->values.row(998) == reviews.data->values.row(999));
}

}  // namespace perceptron::web::testing
