// Adaline's default rate, and how a run at too large a rate ends.
#include <cmath>

#include "perceptron/data/catalogue.hpp"
#include "perceptron/training/goal.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

TEST_CASE("Without a rate, Adaline takes the stable one and other rules take 1") {
  // The longest row of the iris data has ‖x‖² + 1 = 124.46, so the bound is 1 / 248.92.
  const DatasetPtr iris = builtInDataset("iris");
  CHECK(Problem(iris, {.algorithm = "adaline"}).rate() == 0.001);
  CHECK(Problem(iris, {.algorithm = "adaline", .inputScale = 10}).rate() == 0.00001);
  CHECK(Problem(iris, {.algorithm = "adaline", .rate = 1}).rate() == 1);
  // A batch has 150 rows.
  CHECK(Problem(iris, {.algorithm = "adaline", .order = Order::batch}).rate() == 0.00001);
  CHECK(Problem(iris, {}).rate() == 1);
  CHECK(train(iris, {.algorithm = "adaline", .epochs = 3}) ==
        train(iris, {.algorithm = "adaline", .rate = 0.001, .epochs = 3}));
}

TEST_CASE("A diverged run has finite scores, and so one count of its mistakes") {
  RandomState random(3);
  for (int trial = 0; trial < 40; ++trial) {
    const DatasetPtr data = builtInDataset(oneOf(random, {"semicircles", "iris", "wine", "breast-cancer"}));
    const Settings settings{.algorithm = "adaline",
                            .order = oneOf(random, {Order::shuffle, Order::cyclic, Order::random, Order::batch}),
                            .rate = oneOf(random, {1e3, 1e9, 1e120, 1e290}),
                            .testShare = 0.25,
                            .scale = oneOf(random, {Scale::none, Scale::standard}),
                            .x0 = oneOf(random, {1.0, 0.0, 50.0}),
                            .inputScale = oneOf(random, {1.0, 20.0})};
    CAPTURE(trial);
    Run run(problemOf(data, settings));
    run.advance(Goal::endless);
    const Problem& problem = run.problem();
    const Result result = run.result();
    REQUIRE(result.stop.front() == Stop::diverged);
    for (const Part part : {Part::training, Part::test}) {
      bool finite = true;
      std::size_t wrong = 0;
      for (std::size_t position = 0; position < problem.rows(part).size(); ++position) {
        const std::vector<double> point = problem.point(part, position);
        const std::vector<double> scores = run.scores(point, Weights::answer);
        double byHand = result.bias.front();
        for (std::size_t i = 0; i < point.size(); ++i) byHand += result.weights.front()[i] * point[i];
        for (const double score : scores) finite = finite && std::isfinite(score) && std::isfinite(byHand);
        wrong += predict(scores, settings) == problem.labels(part)[position] ? 0 : 1;
      }
      CHECK(finite);
      CHECK(wrong == (part == Part::test ? result.testErrors : result.trainErrors));
    }
  }
}

TEST_CASE("A batch that diverges at a small rate ends before its sum overflows") {
  const Result result =
      train(builtInDataset("breast-cancer"), {.algorithm = "adaline", .order = Order::batch, .rate = 1e-7});
  CHECK((result.stop.front() == Stop::diverged && std::isfinite(result.bias.front())));
}

TEST_CASE("A huge test row does not end a stable run") {
  const DatasetPtr data = makeDataset({{1}, {-1}}, {"b", "a"});
  const DatasetPtr test = makeDataset({{1e150}, {-1}}, {"b", "a"});
  const Result result = train(data, {.algorithm = "adaline", .epochs = 50}, test);
  CHECK((result.stop.front() == Stop::limit && result.testErrors == 0));
}
