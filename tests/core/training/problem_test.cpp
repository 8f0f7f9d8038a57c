#include <numeric>

#include "perceptron/data/measured.hpp"
#include "perceptron/training/setting_table.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

template <class Value>
std::vector<Value> listOf(std::span<const Value> values) {
  return {values.begin(), values.end()};
}

std::string refusalOfProblem(const DatasetPtr& data, const Settings& settings, const DatasetPtr& test = nullptr) {
  return refusalOf([&] { return problemOf(data, settings, test); });
}

}  // namespace

TEST_CASE("The split is train_test_split's") {
  std::vector<std::vector<double>> rows(10, {1});
  const DatasetPtr data = makeDataset(rows, {"a", "b", "a", "b", "a", "b", "a", "b", "a", "b"});
  const Problem problem(data, {.testShare = 0.25});
  CHECK(listOf(problem.rows(Part::test)) == std::vector<std::uint32_t>{8, 1, 5});
  CHECK(listOf(problem.rows(Part::training)) == std::vector<std::uint32_t>{0, 7, 2, 9, 4, 3, 6});
  CHECK(refusalOfProblem(data, {.testShare = 0.95}).contains("leaves none"));
}

TEST_CASE("Classes keep the dataset's order, and features take the order given") {
  const DatasetPtr data = makeDataset({{1, 2}, {3, 4}, {5, 6}}, {"1", "2", "3"});
  const Problem problem(data, {.classes = {"3.0", "+1"}, .features = {"x2", "x1"}});
  CHECK(problem.classes() == std::vector<std::string>{"1", "3"});
  CHECK(problem.point(Part::training, 1) == std::vector<double>{6, 5});
}

TEST_CASE("A test set is matched by names") {
  Dataset sparse = *makeDataset({{1, 0, 5}, {-1, 0, 5}, {0, 1, 5}}, {"b", "c", "d"}, {"p", "q", "r"});
  sparse.zeroIfAbsent = {false, false, true};
  const DatasetPtr data = share(sparse);
  const DatasetPtr test = makeDataset({{7, 2, 1}, {7, 4, 3}, {7, 6, 5}}, {"a", "c", "d"}, {"extra", "q", "p"});
  const Problem problem(data, {.testShare = 0.5}, test);
  CHECK(problem.rows(Part::training).size() == 3);
  CHECK(problem.point(Part::test, 1) == std::vector<double>{3, 4, 0});
  CHECK(listOf(problem.labels(Part::test)) == std::vector<std::uint16_t>{3, 1, 2});
  CHECK(listOf(Problem(data, {.classes = {"b", "c"}}, test).rows(Part::test)) == std::vector<std::uint32_t>{1});
  CHECK(refusalOfProblem(data, {}, makeDataset({{1}}, {"b"}, {"p"}))
            .starts_with("test: The test data has no feature named \"q\""));
  CHECK(refusalOfProblem(data, {}, makeDataset({{1, 1}}, {"z"}, {"p", "q"})).contains("none of the classes"));
}

TEST_CASE("A test set's long decimals change nothing in training") {
  RandomState random(5);
  const reference::Table table = randomTable(random, {.columns = 8, .lowest = 0, .highest = 3, .unit = 10});
  reference::Table nudged = table;
  for (std::vector<double>& row : nudged.cells) row[0] += 1e-3 / 3;
  const Result alone = train(table.dataset(), {.epochs = 5});
  Run run(problemOf(table.dataset(), {.epochs = 5}, nudged.dataset()));
  run.advance(1000);
  CHECK(run.problem().exact());
  CHECK(run.result().weights == alone.weights);
  CHECK(near(run.scores(Part::test, Weights::answer, 0, 24), run.scores(Part::training, Weights::answer, 0, 24), 1e-3));
}

TEST_CASE("A gap takes the training rows' mean, exactly") {
  const DatasetPtr data = makeDataset({{0.1, gap}, {0.1, gap}, {0.2, gap}, {gap, gap}}, {"a", "b", "a", "b"});
  const ProblemPtr problem = problemOf(data, {.order = Order::cyclic}, makeDataset({{gap, 9}, {5, gap}}, {"a", "b"}));
  CHECK(near(problem->point(Part::test, 0), {0.4 / 3, 9}, 1e-15));
  CHECK(problem->point(Part::test, 1) == std::vector<double>{5, 0});
  CHECK(problem->gapCount() == 7);
  REQUIRE(problem->exact());

  const reference::Table thirtieths{.cells = {{3, 0}, {3, 0}, {6, 0}, {4, 0}}, .unit = 30, .labels = {0, 1, 0, 1}};
  checkAgree(train(data), reference::trainExactly(thirtieths, {}), 1e-15);
}

TEST_CASE("Standardising trains on z-scores and answers in the data's units") {
  const DatasetPtr data = makeDataset({{10, 7}, {30, 7}}, {"a", "b"});
  const Result result = train(data, {.order = Order::cyclic, .scale = Scale::standard});
  CHECK(Plane{result.weights[0], result.bias[0]} == Plane{{0.2, 0}, -4});
  const Plane start{{0.5, 2}, -25};
  CHECK(Run(problemOf(data, {.initial = {start}, .scale = Scale::standard})).plane(0, Weights::current) == start);
  for (const double size : {1e-200, 1e200}) {
    CHECK(train(makeDataset({{size}, {3 * size}}, {"a", "b"}), {.scale = Scale::standard}).trainErrors == 0);
  }
}

TEST_CASE("Polynomial terms come in scikit-learn's order, and stay exact") {
  const Problem problem(makeDataset({{0.2, 3}, {1, 1}}, {"a", "b"}, {"x", "y"}), {.polynomial = 3});
  CHECK(problem.terms() == std::vector<std::string>{"x", "y", "x²", "x·y", "y²", "x³", "x²·y", "x·y²", "y³"});
  CHECK(problem.termsOf(std::array{2.0, 3.0}) == std::vector<double>{2, 3, 4, 6, 9, 8, 12, 18, 27});

  RandomState random(2);
  const reference::Table table = randomTable(random, {.unit = 10});
  reference::Table products = table;
  products.unit = 100;
  for (std::vector<double>& row : products.cells)
    row = {10 * row[0], 10 * row[1], row[0] * row[0], row[0] * row[1], row[1] * row[1]};
  checkAgree(train(table.dataset(), {.epochs = 20, .polynomial = 2}), reference::trainExactly(products, {.epochs = 20}),
             1e-15);
}

TEST_CASE("Products are of any number of features, up to the limit on terms") {
  const Problem three(makeDataset({{2, 3, 5}, {1, 1, 1}}, {"a", "b"}, {"x", "y", "z"}), {.polynomial = 3});
  // PolynomialFeatures(3, include_bias=False) of (2, 3, 5).
  CHECK(three.termsAt(Part::training, 0) ==
        std::vector<double>{2, 3, 5, 4, 6, 10, 9, 15, 25, 8, 12, 20, 18, 30, 50, 27, 45, 75, 125});
  CHECK(three.terms()[13] == "x·y·z");
  const auto wide = [](std::size_t features) { return makeDataset({2, std::vector<double>(features)}, {"a", "b"}); };
  CHECK(Problem(wide(360), {.polynomial = 2}).terms().size() == 65'340);
  CHECK(refusalOfProblem(wide(361), {.polynomial = 2}).contains("65,702 terms"));
}

TEST_CASE("Hidden neurons train as their outputs would, taken as features") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    RandomState random(seed);
    const reference::Table table = randomTable(random, {.columns = 3, .unit = 10});
    // In tenths, as the cells are, so that the scores below are whole and many are 0 only on paper.
    reference::Table outputs = table;
    outputs.unit = 1;
    for (std::vector<double>& row : outputs.cells) row.clear();
    Settings settings{.epochs = 10, .testShare = 0.25};
    for (std::uint32_t neuron = 0; neuron <= seed % 8; ++neuron) {
      const std::array weights{random.below(7) - 3.0, random.below(7) - 3.0, random.below(7) - 3.0};
      const auto product = [&](std::size_t row) {
        return std::inner_product(weights.begin(), weights.end(), table.cells[row].begin(), 0.0);
      };
      const double bias = -product(random.below(table.cells.size()));
      settings.hidden.push_back({{weights[0] / 10, weights[1] / 10, weights[2] / 10}, bias / 100});
      for (std::size_t row = 0; row < table.cells.size(); ++row)
        outputs.cells[row].push_back(product(row) + bias >= 0 ? 1 : 0);
    }
    checkAgree(train(table.dataset(), settings), reference::trainExactly(outputs, {.epochs = 10, .testShare = 0.25}),
               0);
  }
}

TEST_CASE("A hidden score has the sign that it has on paper") {
  const auto outputOfLast = [](const std::vector<std::vector<double>>& rows, const Plane& neuron) {
    std::vector<std::string> labels(rows.size(), "a");
    labels.back() = "b";
    const Problem problem(makeDataset(rows, labels), {.hidden = {neuron}});
    const std::vector<double> terms = problem.termsAt(Part::training, rows.size() - 1);
    CHECK(problem.termsOf(problem.point(Part::training, rows.size() - 1)) == terms);
    return terms.at(0);
  };
  CHECK(outputOfLast({{0, 0}, {1, 1}}, {{0.1, 0.7}, -0.8}) == 1);
  CHECK(outputOfLast({{0, 0}, {1, 1}}, {{0.1, 0.2}, -0.30000000000000004}) == 0);
  CHECK(outputOfLast({{0, 0}, {1e300, 1e300}}, {{1e300, -1e300}, -1}) == 0);
  // The gap is a third.
  CHECK(outputOfLast({{0}, {0}, {1}, {gap}}, {{3}, -1}) == 1);
  CHECK(outputOfLast({{0}, {0}, {1}, {gap}}, {{-3}, 1}) == 1);
}

TEST_CASE("Hidden neurons come after the choice of features, and before products and scaling") {
  const Settings settings{
      .features = {"x3", "x1"}, .scale = Scale::standard, .hidden = {{{1, 0}, -15}, {{0, 1}, -1.5}}, .polynomial = 2};
  const Problem problem(makeDataset({{1, 9, 20}, {2, 9, 10}}, {"a", "b"}), settings);
  CHECK(problem.terms() == std::vector<std::string>{"h1", "h2", "h1²", "h1·h2", "h2²"});
  CHECK(problem.inputOf(std::array{20.0, 1.0}) == std::vector<double>{1, -1, 1, 0, -1});
  for (const char* refused : {"[]", R"([{"weights": []}])", R"([{"weights": [1], "bias": "1"}])", "[[1, 1]]"})
    CHECK(refusalOf([&] { return settingsFromJson({{"hidden", Json::parse(refused)}}); }).contains("1 to 8 neurons"));
}

TEST_CASE("Only the chosen features decide whether ties are exact") {
  const DatasetPtr cancer = measuredDataset("breast-cancer");
  CHECK(!Problem(cancer, {}).exact());
  CHECK(Problem(cancer, {.features = {cancer->features[0], cancer->features[1]}}).exact());
  CHECK(Problem(liHang(), {.epochs = 1'000'000'000'000'000}).stepLimit() == 3'000'000'000'000'000);
}

TEST_CASE("A problem that cannot be trained is refused with its cause") {
  const DatasetPtr huge = makeDataset({{1e200}, {-1e200}}, {"a", "b"});
  CHECK(refusalOfProblem(huge, {}).starts_with("overflow: The values are too large"));
  CHECK(train(makeDataset({{1e150}, {-1e150}}, {"a", "b"})).trainErrors == 0);
  const std::vector<std::pair<Settings, std::string>> refused{
      {{.classes = {"1"}}, "two classes"},
      {{.classes = {"1", "7"}}, "no such class"},
      {{.features = {"x3"}}, "no such feature"},
      {{.features = {"x1", "x1"}}, "twice"},
      {{.hidden = {{{1}, 0}}}, "has 1 weight, but the data has 2"},
      {{.initial = {{{1}, 0}}}, "has 1 weight, but"},
      {{.initial = {{{1, 1}, 0}, {{1, 1}, 0}}}, "for 2 models"},
      {{.initial = {{{1e308, 1e308}, 0}}}, "\"initial\""},
      {{.algorithm = "threshold", .fitBias = false}, "\"fitBias\""},
      {{.rate = 1e307}, "\"rate\""},
      {{.rate = std::nan("")}, "\"rate\""},
      {{.algorithm = "kernel", .own = {{"kernel", "poly"}, {"gamma", 1e200}}}, "\"gamma\""}};
  for (const auto& [settings, cause] : refused) {
    CAPTURE(cause);
    CHECK(refusalOfProblem(liHang(), settings).contains(cause));
  }
}

TEST_CASE("A term that is constant on paper gets no weight under scaling") {
  const auto check = [](const DatasetPtr& data, std::uint32_t polynomial, std::size_t term) {
    const Settings settings{.scale = Scale::standard, .polynomial = polynomial};
    CHECK(problemOf(data, settings)->deviations()[term] == 1);
    CHECK(std::abs(train(data, settings).weights[0][term]) < 1e-9);
  };
  for (const double value : {0.1, 0.7, -1.1, 1.0 / 3, 1e-310, 123456.789}) {
    CAPTURE(value);
    const DatasetPtr data = makeDataset({{1, value}, {2, value}, {3, gap}, {4, value}}, {"0", "0", "1", "1"});
    CHECK(problemOf(data, {})->means()[1] == value);
    check(data, 1, 1);
    for (const std::size_t term : {1, 4, 8}) check(data, 3, term);
  }
  check(makeDataset({{0.1, 3}, {0.3, 1}, {1, 0.3}, {3, 0.1}}, {"0", "0", "1", "1"}), 2, 3);
  CHECK(problemOf(makeDataset({{0.1}, {0.2}, {gap}, {0.3}}, {"0", "0", "1", "1"}), {})->means()[0] == 0.2);
}

TEST_CASE("Long whole numbers are classes of their own, in numeric order") {
  const DatasetPtr data = makeDataset({{1}, {2}, {3}, {4}, {5}, {6}},
                                      {"100000000000000000000", "+99999999999999999999.0", "-12345678901234567890",
                                       "-12345678901234567891", "099999999999999999999", "1e20"});
  CHECK(data->labels.classes == std::vector<std::string>{"-12345678901234567891", "-12345678901234567890",
                                                         "99999999999999999999", "100000000000000000000"});
  CHECK(problemOf(data, {.classes = {"+99999999999999999999", "1e20"}})->rows(Part::training).size() == 4);
}
