#include "perceptron/analysis/analyse.hpp"
#include "perceptron/data/packing.hpp"
#include "perceptron/inputs/new_rows.hpp"
#include "perceptron/inputs/sparse_sums.hpp"
#include "perceptron/numerics/workspace.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

/// Keeps about one value in `every`, and makes a few of those gaps.
reference::Table thinned(reference::Table table, RandomState& random, std::uint32_t every, bool gaps) {
  for (std::vector<double>& cells : table.cells) {
    for (double& cell : cells) {
      if (random.below(every) != 0) cell = 0;
      if (gaps && cell != 0 && random.below(20) == 0) cell = gap;
    }
  }
  return table;
}

DatasetPtr asSparse(const DatasetPtr& dense) {
  if (!dense) return nullptr;
  Dataset data = *dense;
  data.values = cases::sparseFormOf(data.values);
  return unpack(pack(data));
}

/// The result and every row's scores, or the refusal.
std::string outcomeOf(const DatasetPtr& data, const Settings& settings, const DatasetPtr& test) {
  std::string outcome;
  const std::string refusal = refusalOf([&] {
    Run run(problemOf(data, settings, test));
    run.advance(7);
    // A copy must leave the first run as it was.
    Run copy = run;
    copy.advance(~std::uint64_t{0});
    outcome = dumpJson(toJson(copy.result()));
    for (const Part part : {Part::training, Part::test})
      outcome += dumpJson(copy.scores(part, Weights::answer, 0, copy.problem().rows(part).size()));
    outcome += dumpJson(copy.scores(copy.problem().means(), Weights::current));
    const Dataset& newRows = test ? *test : *data;
    const NewRows reader(copy.problem(), newRows);
    for (std::size_t row = 0; row < 3; ++row)
      outcome += dumpJson(copy.classifier().scores(reader, newRows.values, row));
    const auto [squaredLength, bias] = copy.classifier().model(0).size();
    outcome += dumpJson({squaredLength, bias}) + dumpJson(toJson(run.result()));
    return 0;
  });
  return refusal.empty() ? outcome : refusal;
}

void varyInputs(Settings& settings, RandomState& random, const Dataset& data) {
  if (random.below(2) == 0) settings.own.erase("gamma");
  if (random.below(5) == 0) settings.scale = Scale::standard;
  if (random.below(5) == 0) settings.inputScale = oneOf(random, {0.5, 11.26});
  if (random.below(5) == 0) settings.x0 = oneOf(random, {0.0, 0.5, 3.0});
  if (random.below(5) == 0) settings.multiclass = Multiclass::joint;
  settings.repeatRow = random.below(5) == 0;
  if (!settings.initial.empty()) return;
  if (random.below(4) == 0) settings.start = oneOf(random, {Start::random, Start::leastSquares});
  if (random.below(3) != 0) return;
  for (const std::uint32_t column : random.permutation(data.features.size())) {
    if (settings.features.size() < 2 || random.below(2) == 0) settings.features.push_back(data.features[column]);
  }
  if (random.below(3) != 0) return;
  settings.features.resize(2);
  settings.polynomial = 2;
}

}  // namespace

TEST_CASE("Sparse data trains to the dense results, bit for bit, under every rule") {
  const std::array shapes{Shape{.columns = 17, .unit = 10},
                          Shape{.columns = 30, .lowest = 0, .highest = 1},
                          Shape{.columns = 13, .lowest = -3e6, .highest = 3e6, .unit = 1e6},
                          Shape{.columns = 9, .lowest = -3e7, .highest = 3e7},
                          Shape{.columns = 22, .whole = false},
                          Shape{.columns = 11, .lowest = 0, .highest = 200, .unit = 10},
                          Shape{.columns = 14, .lowest = -3e4, .highest = 3e4, .unit = 1e4},
                          Shape{.columns = 12, .lowest = -3e10, .highest = 3e10, .unit = 1e10}};
  const std::uint32_t trials = 50 * allRules().size();
  std::uint32_t trained = 0;
  for (std::uint32_t seed = 0; seed < trials; ++seed) {
    RandomState random(seed);
    const Shape& shape = shapes.at(random.below(shapes.size()));
    const reference::Table table = thinned(randomTable(random, shape), random, 3, random.below(5) == 0);
    const DatasetPtr data = table.dataset();
    const DatasetPtr test =
        random.below(4) == 0 ? thinned(randomTable(random, shape), random, 3, false).dataset() : nullptr;
    Settings settings = randomSettings(random, table, ruleFor(seed));
    varyInputs(settings, random, *data);
    if (random.below(2) == 0) varyRule(settings, random);
    CAPTURE(seed, dumpJson(toJson(settings)));
    const std::string dense = outcomeOf(data, settings, test);
    REQUIRE(asSparse(data)->values.sparse());
    REQUIRE(outcomeOf(asSparse(data), settings, seed % 2 == 0 ? asSparse(test) : test) == dense);
    trained += dense.starts_with('{') ? 1 : 0;
  }
  CHECK(4 * trained > 3 * trials);
}

TEST_CASE("Long sparse runs that judge all rows after each update equal the dense ones") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    RandomState random(seed);
    // Tenths that are not held as whole numbers make scores that are 0 on paper and not in doubles.
    const Shape shape{.rows = 40, .columns = 8, .lowest = -2, .highest = 2, .unit = seed % 3 == 0 ? 1 : 10 + 1e-15};
    const DatasetPtr data = thinned(randomTable(random, shape), random, 3, false).dataset();
    const Settings settings{.algorithm = seed % 2 == 0 ? "pocket" : "classic",
                            .order = seed % 4 == 0 ? Order::shuffle : Order::randomMistake,
                            .tie = static_cast<Tie>(random.below(3)),
                            .epochs = 120};
    CAPTURE(seed);
    CHECK(train(asSparse(data), settings) == train(data, settings));
  }
}

TEST_CASE("Sparse rows that are too many for the processor's cache train as the dense ones do") {
  RandomState random(0);
  const Shape shape{.rows = 300, .columns = 600, .lowest = 1, .highest = 9};
  const DatasetPtr data = thinned(randomTable(random, shape), random, 2, false).dataset();
  for (const char* const algorithm : {"classic", "sgd"}) {
    const Settings settings{.algorithm = algorithm, .epochs = 2, .testShare = 0.2};
    CHECK(train(asSparse(data), settings) == train(data, settings));
  }
}

TEST_CASE("The mean of whole weights is the dense one on sparse rows, also where their sum rounds") {
  RandomState random(0);
  const Shape shape{.rows = 60, .columns = 12, .lowest = 1, .highest = 3};
  const DatasetPtr data = thinned(randomTable(random, shape), random, 3, false).dataset();
  for (const Multiclass multiclass : {Multiclass::argmax, Multiclass::joint}) {
    for (const double first : {0.0, 987'654'321'987.0, 987'654'321'987'653.0}) {
      Plane start{.weights = std::vector<double>(shape.columns)};
      start.weights.front() = first;
      const Settings settings{.algorithm = "averaged", .epochs = 50, .multiclass = multiclass, .initial = {start}};
      CAPTURE(multiclass, first);
      REQUIRE(problemOf(data, settings)->arithmetic().whole);
      CHECK(train(asSparse(data), settings) == train(data, settings));
    }
  }
}

TEST_CASE("The radius of sparse counts is that of their longest row, and not the most that bytes could make") {
  std::vector<std::vector<double>> counts(3, std::vector<double>(40));
  counts[0][7] = 3;
  counts[0][31] = 4;
  counts[1][2] = 2;
  counts[2][0] = 13;
  const DatasetPtr data = asSparse(makeDataset(counts, {"a", "b", "c"}));
  CHECK(problemOf(data)->arithmetic().radius == 13);
  CHECK(problemOf(data, {.classes = {"a", "b"}})->arithmetic().radius == 5);
}

TEST_CASE("The analysis of sparse data equals that of the dense") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    RandomState random(seed);
    const Shape shape{.rows = oneOf(random, {8U, 30U}), .columns = 5 + random.below(8), .unit = 10};
    const DatasetPtr data = thinned(randomTable(random, shape), random, 2, seed % 3 == 0).dataset();
    Settings settings;
    settings.fitBias = random.below(3) != 0;
    if (random.below(3) == 0) settings.scale = Scale::standard;
    const auto findings = [&](const DatasetPtr& of) {
      return dumpJson(toJson(analyse(*problemOf(of, settings, nullptr))));
    };
    CAPTURE(seed);
    REQUIRE(findings(asSparse(data)) == findings(data));
  }
}

TEST_CASE("Standardised sparse data past the dense limit has the default γ of 1 over its features that vary") {
  constexpr std::size_t rows = 1100;
  Dataset data = *makeDataset({{0}, {1}}, {"a", "b"});
  data.features.resize(65'000, "x");
  data.labels.ofRow.resize(rows);
  SparseBuilder values;
  for (std::size_t row = 0; row < rows; ++row)
    values.addRow({.columns = {static_cast<std::uint16_t>(row % 500)}, .values = {1.0 + static_cast<double>(row)}});
  data.values = std::move(values).finish(data.features.size());
  Settings settings{.algorithm = "kernel", .own = {{"kernel", "rbf"}}};
  settings.scale = Scale::standard;
  const Problem problem(std::make_shared<const Dataset>(std::move(data)), settings);
  CHECK(std::abs((500 * problem.arithmetic().kernel.gamma) - 1) < 1e-9);
}

TEST_CASE("Adding one term many times rounds as each addition would") {
  RandomState random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    // Terms of few bits fall halfway between two sums.
    const double digits = random.below(2) == 0 ? random.uniform() : random.below(8);
    const double term = std::ldexp(digits, static_cast<int>(random.below(60)) - 58);
    const double start = oneOf(random, {0.0, random.uniform(), 1 - 0x1p-46});
    const std::uint64_t count = random.below(oneOf(random, {6U, 3000U}));
    double sum = start;
    for (std::uint64_t i = 0; i < count; ++i) sum += term;
    CAPTURE(start, term, count);
    REQUIRE(addRepeatedly(start, term, count) == sum);
  }
}
