#include <numeric>

#include "perceptron/data/measured.hpp"
#include "perceptron/learning/step_card.hpp"
#include "perceptron/training/timeline.hpp"
#include "perceptron/training/update_page.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

Settings irisSepals(const Dataset& iris, double rate) {
  return {.order = Order::cyclic,
          .rate = rate,
          .classes = {iris.labels.classes[0], iris.labels.classes[1]},
          .features = {iris.features[0], iris.features[1]}};
}

DatasetPtr xorPoints() { return makeDataset({{0, 0}, {1, 1}, {0, 1}, {1, 0}}, {"0", "0", "1", "1"}); }

Visit firstVisit(const Settings& settings) {
  Timeline timeline(problemOf(liHang(), settings));
  timeline.seek(1);
  return *timeline.lastVisit(0);
}

}  // namespace

TEST_CASE("Li Hang's example 2.1 makes the updates of his table") {
  const Timeline timeline(problemOf(liHang(), {.order = Order::restart}));
  UpdatePage page(timeline, 0, 1, 20);
  REQUIRE(page.fill(Deadline::never()));
  std::vector<std::array<double, 3>> table;
  for (const Visit& visit : page.visits())
    table.push_back({static_cast<double>(visit.position + 1), visit.after.weights[0], visit.after.bias});
  CHECK(table == std::vector<std::array<double, 3>>{
                     {1, 3, 1}, {3, 2, 0}, {3, 1, -1}, {3, 0, -2}, {1, 3, -1}, {3, 2, -2}, {3, 1, -3}});
}

TEST_CASE("Li Hang's example 2.2 gives his α, bias and Gram matrix") {
  Run run(problemOf(liHang(), {.algorithm = "kernel", .order = Order::restart}));
  run.advance(100);
  CHECK(run.result().alpha[0] == std::vector<double>{2, 0, 5});
  CHECK(run.plane(0, Weights::answer) == Plane{{1, 1}, -3});
  CHECK(std::array{run.gram(0, 0), run.gram(0, 1), run.gram(1, 2)} == std::array<double, 3>{18, 21, 7});
}

TEST_CASE("A run converges on its last allowed update, with no confirming pass") {
  const Result result = train(liHang(), {.order = Order::restart, .maxUpdates = 7});
  CHECK(result.stop == std::vector{Stop::converged});
  CHECK(result.steps == 17);
  CHECK(train(liHang(), {.order = Order::restart, .maxUpdates = 6}).stop == std::vector{Stop::limit});
}

TEST_CASE("The iris sepals take 1,518 updates at any rate") {
  const DatasetPtr iris = measuredDataset("iris");
  for (const double rate : {1.0, 0.3, 1 / 3.0, 5e-324}) {
    const Result result = train(iris, irisSepals(*iris, rate));
    CHECK(std::pair(result.updates[0], result.trainErrors) == std::pair<std::uint64_t, std::size_t>(1518, 0));
  }
  const Result result = train(iris, irisSepals(*iris, 0.01));
  CHECK(Plane{result.weights[0], result.bias[0]} == Plane{{0.79, -1.007}, -1.24});
}

TEST_CASE("XOR needs a curve") {
  CHECK(train(xorPoints()).stop[0] == Stop::limit);
  CHECK(train(xorPoints(), {.polynomial = 2}).stop[0] == Stop::converged);
  CHECK(train(xorPoints(), {.algorithm = "kernel", .own = {{"kernel", "poly"}, {"degree", 2.0}}}).stop[0] ==
        Stop::converged);
  // The eight values have a variance of 1/4, so γ = 2.
  const Run run(problemOf(xorPoints(), {.algorithm = "kernel", .own = {{"kernel", "rbf"}}}));
  CHECK(run.gram(0, 1) == std::exp(-4.0));
}

TEST_CASE("A visit holds the numbers of its rule") {
  const Visit sgd = firstVisit({.algorithm = "sgd", .order = Order::cyclic, .own = {{"alpha", 0.0625}}});
  CHECK(std::array{sgd.quantities.at("η"), sgd.quantities.at("c"), sgd.quantities.at("ℓ")} ==
        std::array{2.0, 0.875, 1.0});
  CHECK(sgd.after == Plane{{6, 6}, 2});

  Timeline timeline(problemOf(
      liHang(), {.algorithm = "pa2", .order = Order::cyclic, .initial = {{{-1, 0}, -1}}, .own = {{"C", 0.25}}}));
  timeline.seek(1);
  const Visit pa = *timeline.lastVisit(0);
  const StepCard card = timeline.now().explain(0, pa);
  CHECK((pa.score == -4 && card.lines.at(0).result.filled() == "5"));
  CHECK((card.lines.at(1).formula.filled() == "5 / (18 + 2)" && card.lines.at(1).result.filled() == "0.25"));
  CHECK(pa.after == Plane{{-0.25, 0.75}, -0.75});

  const Visit sag = firstVisit({.algorithm = "sag", .own = {{"C", 1 / 4.5}}});
  CHECK(near({sag.quantities.at("p"), sag.quantities.at("h"), 1 - (sag.quantities.at("h") * sag.quantities.at("λ"))},
             {0.5, 1 / 8.0, 1 - (1.5 / 8)}, 1e-15));
}

TEST_CASE("PA-I skips a row of zeros") {
  const Result result =
      train(makeDataset({{0}, {2}}, {"a", "b"}), {.algorithm = "pa1", .order = Order::cyclic, .epochs = 3});
  CHECK(result.updates[0] == 1);
  CHECK(Plane{result.weights[0], result.bias[0]} == Plane{{0.5}, 0.25});
}

TEST_CASE("SAG stops where the logistic loss is flat") {
  const DatasetPtr data = makeDataset({{-1}, {0.5}, {-0.25}, {2}}, {"a", "a", "b", "b"});
  const Result result = train(data, {.algorithm = "sag", .epochs = 10000, .tolerance = 1e-13});
  std::vector gradient{result.weights[0][0], 0.0};
  for (std::size_t row = 0; row < 4; ++row) {
    const double x = data->values.at(row, 0);
    const double residual =
        (1 / (1 + std::exp(-(result.weights[0][0] * x) - result.bias[0]))) - data->labels.ofRow[row];
    gradient = {gradient[0] + (residual * x), gradient[1] + residual};
  }
  CHECK(result.stop[0] == Stop::tolerance);
  CHECK(near(gradient, {0, 0}, 1e-9));
}

TEST_CASE("Weights that run away are refused, and never become infinite") {
  // With the bias left out of ‖x‖², each step overshoots a hundredfold.
  const DatasetPtr data = makeDataset({{0.1}, {0.1}}, {"a", "b"});
  const Settings settings{.algorithm = "pa2", .order = Order::cyclic, .own = {{"C", 1e6}}};
  CHECK(refusalOf([&] { return train(data, settings); }).starts_with("overflow: With this value of the setting \"C\""));
  Timeline timeline(problemOf(data, settings));
  CHECK(!refusalOf([&] { return timeline.seek(2000); }).empty());
  CHECK(timeline.seek(5));
  CHECK(timeline.now().step() == 5);
}

TEST_CASE("SGD refuses a first step that could make a score overflow") {
  const DatasetPtr data = makeDataset({{1e110}, {-1e110}}, {"a", "b"});
  CHECK(train(data, {.algorithm = "sgd"}).trainErrors == 0);
  // The first η is α^−¼ = 1e75.
  const Settings settings{.algorithm = "sgd", .own = {{"alpha", 1e-300}}};
  CHECK(refusalOf([&] {
          return train(data, settings);
        }).starts_with("overflow: With this value of the setting \"alpha\""));
}

TEST_CASE("A point scores as the row that it equals") {
  const DatasetPtr iris = measuredDataset("iris");
  for (std::uint32_t algorithm = 0; algorithm < allRules().size(); ++algorithm) {
    const Settings settings{.algorithm = std::string(ruleFor(algorithm)),
                            .features = {iris->features[2], iris->features[0]},
                            .testShare = 0.2,
                            .scale = static_cast<Scale>(algorithm % 2),
                            .polynomial = 2,
                            .own = {{"kernel", "rbf"}}};
    Run run(problemOf(iris, settings));
    run.advance(300);
    for (const Weights which : {Weights::current, Weights::answer}) {
      CAPTURE(settings.algorithm, which);
      const std::vector<double> point = run.problem().point(Part::test, 7);
      const std::vector<double> scores = run.scores(Part::test, which, 7, 1);
      CHECK(near(run.scores(point, which), scores, 1e-12));
      if (!run.form(which).flat) continue;
      const Plane plane = run.plane(2, which);
      const std::vector<double> terms = run.problem().termsOf(point);
      CHECK(
          near({std::inner_product(terms.begin(), terms.end(), plane.weights.begin(), plane.bias)}, {scores[2]}, 1e-9));
    }
  }
}
