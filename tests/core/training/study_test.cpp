#include "perceptron/studies/study.hpp"

#include "perceptron/data/measured.hpp"
#include "perceptron/studies/tally.hpp"
#include "perceptron/training/sampling.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

StudyPlan smallComparison() {
  return learningCurves({{.algorithm = "pocket", .epochs = 3}, {.algorithm = "sag", .epochs = 2, .seed = 5}},
                        {0.99, 0.5}, 3, 7);
}

/// With −1 for what does not apply, so that they can be compared.
std::vector<double> numbersOf(const Outcome& outcome) {
  std::vector<double> numbers;
  appendOutcome(numbers, outcome);
  std::ranges::replace_if(numbers, [](double number) { return std::isnan(number); }, -1);
  return numbers;
}

}  // namespace

TEST_CASE("A comparison trains on successive permutations, even those that lack a class") {
  const DatasetPtr iris = measuredDataset("iris");
  const StudyPlan plan = smallComparison();
  Study study(iris, plan);
  RandomState random(7);
  for (std::uint64_t split = 0; split < 6; ++split) {
    const std::vector<std::uint32_t> order = random.permutation(150);
    const std::size_t held = split < 3 ? 149 : 75;
    for (std::size_t learner = 0; learner < 2; ++learner) {
      RandomState same(7);
      for (std::uint64_t skipped = 0; skipped < split; ++skipped) same.permutation(150);
      Settings settings = plan.learners[learner];
      settings.testShare = plan.values[split / 3].get<double>();
      Run run(std::make_shared<const Problem>(iris, settings, same));
      REQUIRE(std::ranges::equal(run.problem().rows(Part::test), std::span(order).first(held)));
      run.advance(1000);
      const Outcome outcome = study.run((2 * split) + learner);
      CHECK(outcome.testRows == held);
      CHECK(outcome[Measure::testError] == static_cast<double>(run.result().testErrors) / static_cast<double>(held));
      CHECK(outcome[Measure::updates] == static_cast<double>(run.updates()));
    }
  }
}

TEST_CASE("A job's outcome is the same whichever worker has it, and in whatever order") {
  const DatasetPtr data = builtInDataset("line", {.size = 30});
  std::vector plans{learningCurves({{.epochs = 3}, {.algorithm = "sag", .epochs = 2}}, {0.9, 0.5}, 3, 7)};
  for (const Vary vary : {Vary::order, Vary::split, Vary::data, Vary::folds}) {
    plans.push_back({.learners = {{.epochs = 3, .testShare = 0.2}, {.algorithm = "pocket", .epochs = 2}},
                     .swept = "noise",
                     .values = {0, 0.3},
                     .runs = 3,
                     .vary = vary,
                     .analyse = true,
                     .along = Measure::norm});
  }
  for (const StudyPlan& plan : plans) {
    std::vector workers(3, Study(data, studyPlanFromJson(parseJson(dumpJson(toJson(plan))))));
    RandomState random(1);
    for (const std::uint32_t job : random.permutation(plan.jobCount())) {
      const std::vector<double> sent = numbersOf(workers[random.below(3)].run(job));
      std::span<const double> rest = sent;
      CHECK(numbersOf(takeOutcome(rest)) == numbersOf(Study(data, plan).run(job)));
      CHECK(rest.empty());
    }
  }
}

TEST_CASE("A tally gives the mean, standard error and median of what it has so far") {
  Tally kept({.runs = 10});
  Tally endless(learningCurves({{}}, {0.5}, 1'000'000'000'000, 0));
  CHECK(kept.estimate({}, Measure::testError) == Estimate{});
  for (const double error : {0.9, 0.2, gap, 0.5, 0.3}) {
    Outcome outcome;
    outcome[Measure::testError] = error;
    kept.add(outcome);
    endless.add(outcome);
    CHECK(kept.estimate({}, Measure::testError).standardError.has_value() == (kept.done() > 1));
  }
  for (const Tally* tally : {&kept, &endless}) {
    const Estimate estimate = tally->estimate({}, Measure::testError);
    CHECK(near({*estimate.mean, *estimate.standardError}, {0.475, std::sqrt(28.75 / 3 / 4) / 10}, 1e-15));
  }
  const std::vector<double> sorted = kept.sorted({}, Measure::testError);
  CHECK(near({quantile(sorted, 0.25), quantile(sorted, 0.5), quantile(sorted, 1)}, {0.275, 0.4, 0.9}, 1e-15));
  CHECK(endless.outcomes().empty());
}

TEST_CASE("Runs that share a problem are those that every rule trains alone, with a later seed") {
  const DatasetPtr data = builtInDataset("line", {.size = 40});
  for (const Rule* rule : allRules()) {
    for (const Start start : {Start::zeros, Start::random}) {
      CAPTURE(rule->name, start);
      Settings settings{.algorithm = std::string(rule->name),
                        .order = Order::random,
                        .epochs = 3,
                        .seed = 4'294'967'295,
                        .start = start};
      Study study(data, {.learners = {settings}, .runs = 3}, data);
      for (std::uint32_t run = 0; run < 3; ++run, ++settings.seed) {
        const Result alone = train(data, settings, data);
        const Outcome outcome = study.run(run);
        CHECK(outcome[Measure::updates] == static_cast<double>(alone.updates[0]));
        if (!alone.weights.empty()) CHECK(outcome[Measure::bias] == alone.bias[0]);
        CHECK(outcome[Measure::testError] == static_cast<double>(alone.testErrors) / 40);
      }
      CHECK(refusalOf([&] { return study.run(3); }).contains("has 3 jobs"));
    }
  }
}

TEST_CASE("A path has the measure after each update, or after fewer in a long run") {
  // Li Hang's example 2.1 goes through w = (3, 3), (2, 2), (1, 1), (0, 0), (3, 3), (2, 2), (1, 1).
  const auto pathOf = [](Measure measure) {
    return Study(liHang(), {.learners = {{.order = Order::restart}}, .runs = 1, .along = measure}).run(0).path;
  };
  CHECK(pathOf(Measure::bias) == std::vector<double>{0, 1, 0, -1, -2, -1, -2, -3});
  const double root = std::sqrt(2.0);
  CHECK(near(pathOf(Measure::norm), {0, 3 * root, 2 * root, root, 0, 3 * root, 2 * root, root}, 1e-14));

  const DatasetPtr noisy = builtInDataset("line");
  Settings pocket{.algorithm = "pocket", .maxUpdates = 1000};
  const Outcome outcome = Study(noisy, {.learners = {pocket}, .runs = 1, .along = Measure::trainError}).run(0);
  REQUIRE(outcome.spacing == 4);
  REQUIRE(outcome.path.size() >= 250);
  for (const std::size_t sample : {0U, 1U, 3U, 128U, 249U}) {
    pocket.maxUpdates = Sampling{4}.placeIn(sample);
    CHECK(outcome.path[sample] == static_cast<double>(train(noisy, pocket).trainErrors) / 100);
  }
}

TEST_CASE("A long path does not lock on to a cycle") {
  const StudyPlan plan{.learners = {{.order = Order::cyclic}}, .runs = 1, .along = Measure::trainError};
  const std::vector<double> path = Study(builtInDataset("xor-gate"), plan).run(0).path;
  for (const double errors : {2, 3, 4}) CHECK(std::ranges::count(path, errors / 4) > std::ssize(path) / 8);
}

TEST_CASE("A study of 10^12 rounds starts at once, and a wrong one is refused before any job") {
  Study study(liHang(), learningCurves({{}}, {0.3}, 1'000'000'000'000, 42));
  CHECK(study.run(3).testRows == 1);
  const std::vector<std::pair<std::string, std::string>> refused{
      {R"({"compare": {"learners": [{}], "testShares": [0.9]}})", "Learner 1: Testing on 90% of the"},
      {R"({"compare": {"learners": [{}, {"rate": 0}], "testShares": [0.3]}})", "Learner 2: The setting \"rate\""},
      {R"({"compare": {"learners": [{}], "testShares": [0]}})", "above 0 and below 1"},
      {R"({"compare": {"learners": [], "testShares": [0.3]}})", "\"learners\""},
      {R"({"compare": {"learners": [{}], "testShares": [0.3], "round": 2}})", "Did you mean \"rounds\"?"},
      {R"({"repeat": {"runs": 1e12}})", "to 1,000,000."},
      {R"({"repeat": {"vary": "data"}})", "Only a generated set"},
      {R"({"repeat": {"vary": "folds", "runs": 4}})", "Ask for 2 to 3."},
      {R"({"sweep": {"values": [1]}})", "needs \"name\""},
      {R"({"sweep": {"name": "epoch", "values": [1]}})", "Did you mean \"epochs\"?"},
      {R"({"sweep": {"name": "epochs", "values": [1, 2.5]}})", "\"epochs\""},
      {R"({"sweep": {"name": "noise", "values": [0]}})", "this data is fixed"},
      {R"({"sweep": {"name": "rate", "values": [1, 2], "runs": 1e6}})", "2,000,000 runs"}};
  for (const auto& each : refused) {
    const std::string& text = each.first;
    CAPTURE(text);
    CHECK(refusalOf([&] { return Study(liHang(), studyPlanFromJson(parseJson(text))); }).contains(each.second));
  }
}
