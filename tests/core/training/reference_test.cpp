#include <random>
#include <set>

#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

using Width = Arithmetic::Width;

/// Returns the widths that were put to the test.
std::set<Width> checkAgainstExactReference(const Shape& shape, std::uint32_t trials) {
  std::set<Width> widths;
  for (std::uint32_t seed = 0; seed < trials; ++seed) {
    RandomState random(seed);
    const reference::Table table = randomTable(random, shape);
    const Settings settings = randomSettings(random, table, reference::rules[seed % 3]);
    CAPTURE(seed, shape.columns, shape.highest, dumpJson(toJson(settings)));
    const ProblemPtr problem = problemOf(table.dataset(), settings);
    if (!problem->exact()) continue;
    widths.insert(problem->arithmetic().width);
    Run run(problem);
    const std::uint64_t part = random.below(3 * shape.rows);
    run.advance(part);
    checkAgree(run.result(), reference::trainExactly(table, settings, part), 1e-15);
    run.advance(~std::uint64_t{0});
    checkAgree(run.result(), reference::trainExactly(table, settings), 1e-15);
  }
  return widths;
}

/// Passive-aggressive steps can bring a row's margin to exactly 1, and rounding then decides whether it is updated
/// again.
void avoidRoundingDecisions(Settings& settings) {
  if (settings.algorithm != "pa1" && settings.algorithm != "pa2") return;
  settings.fitBias = true;
  if (settings.order == Order::restart) settings.order = Order::cyclic;
}

}  // namespace

TEST_CASE("On a coarse grid full of ties, training equals exact arithmetic") {
  CHECK(checkAgainstExactReference({.unit = 10}, 300) == std::set{Width::doubles});
  CHECK(checkAgainstExactReference({.rows = 9, .columns = 1, .unit = 100}, 100) == std::set{Width::doubles});
}

TEST_CASE("Bytes equal exact arithmetic, at every length of row") {
  for (const std::size_t columns : {8, 13, 64, 257}) {
    CHECK(checkAgainstExactReference({.rows = 14, .columns = columns, .lowest = 0, .highest = 255}, 24)
              .contains(Width::bytes));
  }
  CHECK(checkAgainstExactReference({.rows = 70, .columns = 9, .lowest = 0, .highest = 2, .unit = 10}, 40)
            .contains(Width::bytes));
}

TEST_CASE("Values at the edges of each width equal exact arithmetic") {
  for (const double edge : {127.0, 128.0, 256.0, 32767.0, 32768.0}) {
    CHECK(checkAgainstExactReference({.columns = 9, .lowest = -edge, .highest = edge}, 12).contains(Width::doubles));
  }
  CHECK(checkAgainstExactReference({.lowest = -2e7, .highest = 2e7}, 60) == std::set{Width::doubles, Width::int64});
  CHECK(checkAgainstExactReference({.lowest = -5e8, .highest = 5e8, .unit = 1e4}, 60).contains(Width::int64));
  CHECK(checkAgainstExactReference({.columns = 1, .lowest = -0x1p31, .highest = 0x1p31}, 200).contains(Width::int64));
}

TEST_CASE(
    "Weights at the edges of 16 bits, or with products at those of 32, equal exact arithmetic on the largest bytes") {
  for (const double weight :
       {15'900.0, -16'200.0, 32767.0, -32768.0, 32768.0, -32769.0, 98304.0, 3e7, -4.5e7, 2147483648.0}) {
    RandomState random(1);
    const reference::Table table = randomTable(random, {.rows = 8, .columns = 520, .lowest = 254, .highest = 255});
    const Settings settings{.algorithm = "pocket", .epochs = 30, .initial = {{.weights = std::vector(520, weight)}}};
    CAPTURE(weight);
    CHECK(problemOf(table.dataset(), settings)->arithmetic().width == Width::bytes);
    checkAgree(train(table.dataset(), settings), reference::trainExactly(table, settings), 1e-15);
    const Settings classic{.epochs = 30, .initial = settings.initial};
    checkAgree(train(table.dataset(), classic), reference::trainExactly(table, classic), 1e-15);
  }
}

TEST_CASE("Scores and biases at the edges of 32 bits equal exact arithmetic") {
  for (const std::size_t columns : {64, 256}) {
    for (const double bias : {0.0, -53475.74, 53475.75, -213902.98, 213902.97, -214748.37, 214748.37, 5e5}) {
      RandomState random(2);
      reference::Table table =
          randomTable(random, {.rows = 9, .columns = columns, .lowest = 254, .highest = 255, .unit = 100});
      for (std::size_t row = 0; row < 4; ++row) table.cells[row].assign(columns, 255);
      const Settings settings{
          .tie = static_cast<Tie>(columns == 64 ? 0 : 1),
          .epochs = 3,
          .initial = {{.weights = std::vector(columns, bias > 0 ? -327.67 : 327.67), .bias = bias}}};
      CAPTURE(columns, bias);
      CHECK(problemOf(table.dataset(), settings)->arithmetic().width == Width::bytes);
      checkAgree(train(table.dataset(), settings), reference::trainExactly(table, settings), 1e-15);
    }
  }
}

TEST_CASE("Ties on rows of bytes equal exact arithmetic") {
  for (const std::size_t columns : {8, 64})
    CHECK(checkAgainstExactReference({.rows = 30, .columns = columns, .lowest = 0, .highest = 1}, 45)
              .contains(Width::bytes));
}

TEST_CASE("The random stream is the standard library's Mersenne Twister") {
  for (const std::uint32_t seed : {0U, 42U, 4294967295U}) {
    std::mt19937 standard(seed);
    int same = 0;
    for (Twister ours(seed); same < 2000 && ours.upcoming().front() == standard(); ours.skip(1)) ++same;
    CHECK(same == 2000);
  }
}

TEST_CASE("Every learner equals its plain rule on long decimals") {
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    RandomState random(seed);
    const reference::Table table = randomTable(random, {.rows = 17, .columns = 2 + random.below(6), .whole = false});
    Settings settings = randomSettings(random, table, reference::rules[seed % reference::rules.size()]);
    avoidRoundingDecisions(settings);
    CAPTURE(seed, dumpJson(toJson(settings)));
    checkAgree(train(table.dataset(), settings), reference::trainInDoubles(table, settings), 1e-9);
  }
}

TEST_CASE("With a margin or a batch, training equals exact arithmetic, also on rows exactly at the margin") {
  const std::array shapes{Shape{.unit = 10}, Shape{.rows = 70, .columns = 9, .lowest = 0, .highest = 2},
                          Shape{.columns = 64, .lowest = 0, .highest = 255}, Shape{.lowest = -2e6, .highest = 2e6}};
  std::set<Width> widths;
  for (std::uint32_t seed = 0; seed < 240; ++seed) {
    RandomState random(seed);
    const reference::Table table = randomTable(random, shapes.at(random.below(shapes.size())));
    Settings settings = randomSettings(random, table, reference::rules[seed % 2]);
    varyRule(settings, random);
    assign(settings, "decay", 0);
    CAPTURE(seed, dumpJson(toJson(settings)));
    const ProblemPtr problem = problemOf(table.dataset(), settings);
    if (!problem->exact()) continue;
    widths.insert(problem->arithmetic().width);
    checkAgree(train(table.dataset(), settings), reference::trainExactly(table, settings), 1e-15);
  }
  CHECK(widths.size() == 3);
}

TEST_CASE("With a margin, a decay or a batch, each learner equals its plain rule on long decimals") {
  constexpr std::array rules{"classic", "pocket", "averaged", "adaline", "kernel"};
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    RandomState random(seed);
    const std::size_t columns = oneOf<std::size_t>(random, {2, 5, 50});
    const reference::Table table = randomTable(random, {.rows = 70, .columns = columns, .whole = false});
    Settings settings = randomSettings(random, table, rules.at(seed % rules.size()));
    settings.epochs = 1 + (settings.epochs / 2);
    if (settings.algorithm == "adaline") settings.rate = 0.001;
    if (settings.algorithm == "kernel") assign(settings, "kernel", "linear");
    varyRule(settings, random);
    CAPTURE(seed, dumpJson(toJson(settings)));
    checkAgree(train(table.dataset(), settings), reference::trainInDoubles(table, settings), 1e-9);
  }
}

TEST_CASE("Coarse weights against bytes change no bit of a result") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    RandomState random(seed);
    const reference::Table table = randomTable(random, {.rows = 30,
                                                        .columns = oneOf<std::size_t>(random, {8, 11, 64, 300}),
                                                        .lowest = 0,
                                                        .highest = 255,
                                                        .unit = oneOf(random, {1.0, 1000.0})});
    const Settings settings = randomSettings(random, table, oneOf<const char*>(random, {"sgd", "asgd", "pa1", "pa2"}));
    const DatasetPtr bytes = table.dataset();
    Dataset wide = *bytes;
    const auto& cells = std::get<std::vector<std::uint8_t>>(bytes->values.cells());
    wide.values =
        Matrix(wide.values.columns(), wide.values.decimals(), std::vector<std::int16_t>(cells.begin(), cells.end()));
    CAPTURE(seed);
    REQUIRE((problemOf(bytes, settings)->arithmetic().byteRows &&
             !problemOf(share(wide), settings)->arithmetic().byteRows));
    REQUIRE(train(bytes, settings) == train(share(wide), settings));
  }
}

TEST_CASE("Rows that do not fit in the cache give the same result") {
  RandomState random(3);
  const reference::Table table = randomTable(random, {.rows = 1100, .columns = 1920, .whole = false});
  const DatasetPtr data = table.dataset();
  for (const char* algorithm : {"pocket", "kernel"}) {
    const Settings settings{
        .algorithm = algorithm, .maxUpdates = 1, .testShare = 0.97, .own = {{"kernel", "poly"}, {"gamma", 0.1}}};
    checkAgree(train(data, settings), reference::trainInDoubles(table, settings), 1e-9);
  }
}
