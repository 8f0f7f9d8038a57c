// The settings and learners that courses use, against runs that were worked by hand and against identities.
#include <algorithm>
#include <numeric>

#include "perceptron/analysis/analyse.hpp"
#include "perceptron/data/catalogue.hpp"
#include "perceptron/numerics/least_squares.hpp"
#include "perceptron/training/timeline.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

std::vector<std::size_t> visitedRows(const DatasetPtr& data, const Settings& settings, std::uint64_t steps,
                                     std::size_t model = 0) {
  Timeline timeline(problemOf(data, settings));
  std::vector<std::size_t> rows;
  for (std::uint64_t step = 1; step <= steps; ++step) {
    timeline.seek(step);
    rows.push_back(timeline.now().problem().rows(Part::training)[timeline.lastVisit(model)->position]);
  }
  return rows;
}

Plane planeOf(const Result& result, std::size_t model = 0) { return {result.weights[model], result.bias[model]}; }

}  // namespace

TEST_CASE("A row is repeated until it is right, and the order keeps its place") {
  // (3, 3) with b = 1 needs three updates on (1, 1) to get it right, and then row 0 one.
  CHECK(visitedRows(liHang(), {.order = Order::cyclic, .repeatRow = true}, 7) ==
        std::vector<std::size_t>{0, 1, 2, 2, 2, 0, 1});
}

TEST_CASE("A batch adds the sum of all the mistakes in one step") {
  // From zeros all three rows are mistakes, and after that only (1, 1).
  CHECK(planeOf(train(liHang(), {.order = Order::batch, .epochs = 1})) == Plane{{6, 5}, 1});
  CHECK(planeOf(train(liHang(), {.order = Order::batch, .epochs = 2})) == Plane{{5, 4}, 0});
  // The rows of XOR cancel, exactly and at any rate, so it never leaves zero.
  const Result stuck = train(builtInDataset("xor-gate"), {.order = Order::batch, .rate = 0.3, .own = {{"decay", 0.7}}});
  CHECK((planeOf(stuck) == Plane{{0, 0}, 0} && stuck.updates[0] == 1000 && stuck.steps == 1000));
}

TEST_CASE("A batch, a margin and a decay are refused where they mean nothing") {
  const auto refusal = [](const char* settings) {
    return refusalOf([&] { return train(builtInDataset("iris"), settingsFromJson(parseJson(settings))); });
  };
  for (const Rule* rule : allRules()) {
    const bool sums = rule->name == "classic" || rule->name == "pocket" || rule->name == "adaline";
    const Settings settings{.algorithm = std::string(rule->name), .order = Order::batch};
    CHECK(refusalOf([&] { return train(liHang(), settings); }).contains("cannot sum a batch") != sums);
  }
  CHECK(refusal(R"({"order": "batch", "repeatRow": true})").contains(R"("repeatRow" picks single rows)"));
  CHECK(refusal(R"({"order": "batch", "visits": [[1, 0]]})").contains(R"("visits" picks single rows)"));
  CHECK(refusal(R"({"multiclass": "joint", "order": "batch"})").contains(R"("order" is for classes that learn apart)"));
  CHECK(refusal(R"({"multiclass": "joint", "margin": 1})").contains(R"("margin" is for classes that learn apart)"));
  CHECK(refusal(R"({"multiclass": "joint", "decay": 1})").contains(R"("decay" is for classes that learn apart)"));
  CHECK(refusal(R"({"margin": 1e308, "rate": 1e-300, "decay": 1e308, "epochs": 3})").empty());
}

TEST_CASE("Novikoff's bound is not claimed for a batch, a margin or a decay") {
  const auto boundOf = [](const Settings& settings) { return analyse(Problem(liHang(), settings)).bound; };
  CHECK(boundOf({.algorithm = "pocket", .own = {{"margin", 1.0}}}) == boundOf({}).value());
  CHECK(!boundOf({.order = Order::batch}));
  CHECK(!boundOf({.own = {{"margin", 1.0}}}));
  CHECK(!boundOf({.own = {{"decay", 1.0}}}));
}

TEST_CASE("A streak counts the steps since the last update") {
  // Step 1 updates, and step 2 is right.
  const Result result = train(liHang(), {.order = Order::cyclic, .streak = 0.3});
  CHECK((result.stop[0] == Stop::streak && result.steps == 2));
  CHECK(train(liHang(), {.order = Order::cyclic, .streak = 1}).stop[0] == Stop::converged);
  const Result averaged = train(liHang(), {.algorithm = "averaged", .order = Order::restart, .streak = 5});
  CHECK((averaged.stop[0] == Stop::streak && averaged.steps == 17 + 15));
}

TEST_CASE("A chosen visit takes the order's step, for every model") {
  Settings settings{.order = Order::cyclic};
  chooseVisit(settings, {.step = 1, .row = 2});
  chooseVisit(settings, {.step = 4, .row = 1});
  CHECK(visitedRows(liHang(), settings, 5) == std::vector<std::size_t>{2, 1, 2, 1, 1});
  chooseVisit(settings, {.step = 2, .row = 99});
  CHECK(visitedRows(liHang(), settings, 5) == std::vector<std::size_t>{2, 1, 2, 0, 1});

  const DatasetPtr iris = builtInDataset("iris");
  for (const Order order : {Order::shuffle, Order::restart, Order::randomMistake}) {
    const Settings plain{.algorithm = "averaged", .order = order, .testShare = 0.2};
    Settings chosen = plain;
    const std::uint32_t row = problemOf(iris, plain)->rows(Part::training)[17];
    chooseVisit(chosen, {.step = 6, .row = row});
    for (std::size_t model = 0; model < 3; ++model) {
      std::vector<std::size_t> wanted = visitedRows(iris, plain, 5, model);
      wanted.push_back(row);
      CHECK(visitedRows(iris, chosen, 6, model) == wanted);
    }
  }
}

TEST_CASE("x0 is a constant column, and inputScale a change of units") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    RandomState random(seed);
    const reference::Table table =
        randomTable(random, {.columns = oneOf<std::size_t>(random, {2, 9}), .lowest = 0, .unit = 10});
    const Settings settings{.algorithm = oneOf(random, {"classic", "pocket", "averaged", "kernel"}),
                            .tie = static_cast<Tie>(random.below(3)),
                            .epochs = 9,
                            .x0 = oneOf(random, {0.0, 0.35, 2.0}),
                            .inputScale = oneOf(random, {1.0, 3.0, 0.7})};
    reference::Table folded = table;
    folded.unit = 100;
    for (std::vector<double>& cells : folded.cells) {
      for (double& cell : cells) cell = std::round(10 * cell * settings.inputScale);
      cells.push_back(std::round(100 * settings.x0));
    }
    Result wanted =
        train(folded.dataset(), {.algorithm = settings.algorithm, .tie = settings.tie, .epochs = 9, .fitBias = false});
    for (std::size_t model = 0; model < wanted.weights.size(); ++model) {
      wanted.bias[model] = wanted.weights[model].back() * settings.x0;
      wanted.weights[model].pop_back();
      for (double& weight : wanted.weights[model]) weight *= settings.inputScale;
    }
    CAPTURE(seed);
    checkAgree(train(table.dataset(), settings), wanted, 1e-14);
  }
}

TEST_CASE("R and γ are measured with x0 and inputScale") {
  // The points are z = (6, 4) and (6, −4), whose hull is nearest to the origin at (6, 0).
  const Problem problem(makeDataset({{2}, {-2}}, {"b", "a"}), {.x0 = 4, .inputScale = 3});
  const Analysis found = analyse(problem, 0, Deadline::never());
  CHECK(near({found.radius, *found.margin, found.widest->weights[0], found.widest->bias}, {std::sqrt(52), 6, 3, 0},
             1e-9));
  CHECK(analyse(Problem(liHang(), {.x0 = 0}), 0, Deadline::never()).separable == false);
}

TEST_CASE("predictTie changes the errors, and no update") {
  const DatasetPtr gate = builtInDataset("and");
  const Result result = train(gate, {.maxUpdates = 0, .predictTie = PredictTie::negative});
  CHECK(std::pair(result.trainErrors, train(gate, {.maxUpdates = 0}).trainErrors) ==
        std::pair<std::size_t, std::size_t>(1, 4));
  CHECK(train(gate, {.predictTie = PredictTie::negative}) == train(gate));
}

TEST_CASE("The joint perceptron raises the true class and lowers the predicted one") {
  // On a draw a wins, which is right for row 0 and wrong for row 1.
  const DatasetPtr data = makeDataset({{1, 0}, {0, 1}, {-1, -1}}, {"a", "b", "c"});
  Timeline timeline(problemOf(data, {.order = Order::cyclic, .multiclass = Multiclass::joint}));
  timeline.seek(2);
  CHECK(timeline.now().result().weights == std::vector<std::vector<double>>{{0, -1}, {0, 1}, {0, 0}});
  CHECK(timeline.now().result().bias == std::vector<double>{-1, 1, 0});
  CHECK(timeline.now().result().updates == std::vector<std::uint64_t>{1});
  CHECK((timeline.lastVisit(0)->updated && timeline.lastVisit(1)->updated && !timeline.lastVisit(2)->updated));
  timeline.seek(1000);
  CHECK((timeline.now().result().stop == std::vector{Stop::converged} && timeline.now().result().trainErrors == 0));
  for (const std::optional<std::size_t> model : {std::optional<std::size_t>(), std::optional<std::size_t>(2)}) {
    timeline.seekUpdate(1, model);
    CHECK(timeline.now().step() == 2);
  }

  CHECK(train(liHang(), {.algorithm = "sgd", .multiclass = Multiclass::joint}) ==
        train(liHang(), {.algorithm = "sgd"}));
  CHECK(refusalOf([&] {
          return train(data, {.algorithm = "sgd", .multiclass = Multiclass::joint});
        }).contains("multiclass"));
}

TEST_CASE("The joint pocket holds the fewest errors that the joint weights have made") {
  const DatasetPtr iris = builtInDataset("iris");
  Run plain(problemOf(iris, {.epochs = 3, .multiclass = Multiclass::joint}));
  Run pocket(problemOf(iris, {.algorithm = "pocket", .epochs = 3, .multiclass = Multiclass::joint}));
  std::size_t fewest = SIZE_MAX;
  for (; !plain.finished(); plain.advance(1), pocket.advance(1)) {
    fewest = std::min(fewest, plain.result().trainErrors);
    REQUIRE((pocket.result().trainErrors == fewest && pocket.pocket(2)->errors == fewest));
  }
}

TEST_CASE("Adaline diverges just before its scores overflow, however that is reached") {
  // Each step does w ← w + 3 (1 − w), so after n steps w = 1 − (−2)ⁿ, which overflows at n = 1024.
  const DatasetPtr data = makeDataset({{1}, {-1}}, {"b", "a"});
  const Settings settings{.algorithm = "adaline", .rate = 3, .fitBias = false};
  const Result result = train(data, settings);
  CHECK((result.stop[0] == Stop::diverged && result.steps == 1019 && result.updates[0] == 1019));
  CHECK(near(result.weights[0], {0x1p1019}, 1e-12));
  Timeline timeline(problemOf(data, settings));
  timeline.seek(1019);
  CHECK((timeline.now().result() == result && timeline.lastVisit(0)->updated));
  Timeline explored(problemOf(data, settings));
  CHECK((explored.explore(Deadline::never()) && explored.furthest().result() == result));
}

TEST_CASE("Adaline's stable rate keeps it stable on raw and standardised data") {
  for (const char* name : {"iris", "wine", "breast-cancer", "and"}) {
    for (const Scale scale : {Scale::none, Scale::standard}) {
      const Settings settings{.algorithm = "adaline", .epochs = 30, .scale = scale};
      const DatasetPtr data = builtInDataset(name);
      CAPTURE(name);
      const Result result = train(data, settings);
      CHECK((!std::ranges::contains(result.stop, Stop::diverged) && result.trainErrors < 0.7 * data->rows()));
    }
  }
}

TEST_CASE("Least squares takes one step to the answer of least length") {
  const Settings settings{.algorithm = "least-squares"};
  const Result gate = train(builtInDataset("and"), settings);
  CHECK((gate.steps == 1 && gate.updates[0] == 1 && gate.stop[0] == Stop::limit));
  CHECK(near({gate.weights[0][0], gate.weights[0][1], gate.bias[0]}, {1, 1, -1.5}, 1e-14));
  CHECK(planeOf(train(builtInDataset("xor-gate"), settings)) == Plane{{0, 0}, 0});
  // Any w₁ + 2 w₂ = 1 fits, and (1, 2) / 5 is the shortest.
  CHECK(near(train(makeDataset({{1, 2}, {-1, -2}}, {"b", "a"}), settings).weights[0], {0.2, 0.4}, 1e-14));

  const DatasetPtr iris = builtInDataset("iris");
  const Result started = Run(problemOf(iris, {.scale = Scale::standard, .start = Start::leastSquares})).result();
  CHECK(started.weights == train(iris, {.algorithm = "least-squares", .scale = Scale::standard}).weights);
}

TEST_CASE("Both ways to least squares agree, and a deadline can cut the work") {
  for (const Shape shape : {Shape{.rows = 300, .columns = 120}, Shape{.rows = 90, .columns = 200}}) {
    RandomState random(1);
    reference::Table table = randomTable(random, shape);
    for (std::vector<double>& cells : table.cells) cells[1] = 2 * cells[0];
    table.cells[1] = table.cells[0];
    const Problem problem(table.dataset(), {});
    std::vector<std::vector<double>> answers;
    for (const auto make : {factoredLeastSquares, iteratedLeastSquares}) {
      LeastSquares task(problem);
      WorkTimer unlimited;
      task.findLargest(unlimited);
      for (const auto method = make(task); task.planes().size() < task.models;) method->advance();
      answers.push_back(task.planes().back().weights);
    }
    CHECK(near(answers[0], answers[1], 1e-10));

    LeastSquares solver(problem);
    std::vector<std::size_t> percents;
    for (WorkTimer timer(Deadline::after(0)); !solver.solve(timer); timer = WorkTimer(Deadline::after(0)))
      percents.push_back(solver.percentDone());
    REQUIRE(percents.size() > 1);
    CHECK((std::ranges::is_sorted(percents) && percents.front() < percents.back()));
    CHECK(near(solver.planes().back().weights, answers[0], 1e-10));
  }
}

TEST_CASE("derive measures pictures, and keeps them") {
  const DatasetPtr pictures = makeDataset({{4, 0, 2, 2}, {1, 1, 0, 0}}, {"a", "b"});
  const Problem problem(pictures, {.derive = Derive::intensitySymmetry});
  CHECK(problem.point(Part::training, 0) == std::vector<double>{2, -2});
  CHECK(problem.point(Part::training, 1) == std::vector<double>{0.5, 0});
  CHECK(&problem.given(Part::training) == pictures.get());
  CHECK(refusalOf([] { return train(liHang(), {.derive = Derive::intensitySymmetry}); }).contains("square pictures"));
}

TEST_CASE("testSize tests on the points that come next, and leaves the training rows alone") {
  for (const BuiltIn& set : builtIns()) {
    if (set.knobs.empty()) continue;
    CAPTURE(set.name);
    const Problem problem(builtInDataset(set.name, {.size = 20}), {.testShare = 0.5, .testSize = 30});
    const DatasetPtr longer = builtInDataset(set.name, {.size = 50});
    REQUIRE((problem.rows(Part::training).size() == 20 && problem.rows(Part::test).size() == 30));
    CHECK(problem.point(Part::training, 19) == longer->values.row(19));
    CHECK(problem.point(Part::test, 29) == longer->values.row(49));
  }
  CHECK(refusalOf([] { return train(liHang(), {.testSize = 5}); }).contains("not a generated set"));
}

TEST_CASE("A generated set's target labels its points, but for the noise") {
  const auto flippedShare = [](const DatasetPtr& data) {
    double flipped = 0;
    for (std::size_t row = 0; row < data->rows(); ++row) {
      const std::vector<double> x = data->values.row(row);
      const double score = std::inner_product(x.begin(), x.end(), data->target->weights.begin(), data->target->bias);
      flipped += (score > 0) == (data->label(row) == "1") ? 0 : 1;
    }
    return flipped / static_cast<double>(data->rows());
  };
  for (const double dimension : {1, 2, 10})
    CHECK(flippedShare(builtInDataset("target", {.dimension = dimension})) == 0);
  CHECK(std::abs(flippedShare(builtInDataset("target", {.size = 10'000, .noise = 0.2})) - 0.2) < 0.012);
  CHECK(flippedShare(builtInDataset("line")) == 0.1);

  std::size_t lonely = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Problem problem(builtInDataset("target", {.size = 2, .dataSeed = seed}), {});
    lonely += problem.labels(Part::training)[0] == problem.labels(Part::training)[1] ? 1 : 0;
    CHECK(analyse(problem, 0, Deadline::never()).separable == true);
  }
  CHECK(lonely > 0);
}
