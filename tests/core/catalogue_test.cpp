#include "perceptron/data/catalogue.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

using namespace perceptron;

namespace {

bool hasBothClasses(const Dataset& data) {
  return std::ranges::contains(data.labels.ofRow, 0) && std::ranges::contains(data.labels.ofRow, 1);
}

}  // namespace

TEST_CASE("every generated set has two classes and few decimals, at both ends of every knob") {
  for (const BuiltIn& set : builtIns()) {
    const bool anyLabels = set.name == "target";
    for (const Knob& knob : set.knobs) {
      for (const double value : {knob.lowest, knob.highest}) {
        Recipe recipe{.size = 2};
        recipe.*knob.field = value;
        const DatasetPtr data = builtInDataset(set.name, recipe);
        CAPTURE(set.name, knob.name, value);
        CHECK((static_cast<double>(data->rows()) == *recipe.size && (hasBothClasses(*data) || anyLabels)));
        CHECK((data->values.decimals() <= 4 && !std::holds_alternative<std::vector<double>>(data->values.cells())));
      }
    }
  }
}

TEST_CASE("the blobs are the points that NumPy's stream gives") {
  const DatasetPtr data = builtInDataset("blobs");
  CHECK(data->values.row(0) == std::vector{3.1, 3.7});
  CHECK(data->values.row(39) == std::vector{-0.1, -0.5});
}

TEST_CASE("the line's noise flips just that share of the labels") {
  const DatasetPtr clean = builtInDataset("line", {.size = 200, .noise = 0});
  const DatasetPtr noisy = builtInDataset("line", {.size = 200, .noise = 0.15});
  REQUIRE(clean->values == noisy->values);
  int flipped = 0;
  for (std::size_t row = 0; row < 200; ++row) flipped += clean->label(row) == noisy->label(row) ? 0 : 1;
  CHECK(flipped == 30);
}

TEST_CASE("the semicircles have the textbook's shape") {
  const DatasetPtr data = builtInDataset("semicircles", {.size = 500, .separation = -5});
  for (std::size_t row = 0; row < data->rows(); ++row) {
    const bool lower = data->label(row) == "1";
    const double across = data->values.at(row, 0) - (lower ? 12.5 : 0);
    const double outwards = (data->values.at(row, 1) * (lower ? -1 : 1)) + 2.5;
    CHECK((outwards >= 0 && std::abs(std::hypot(across, outwards) - 12.5) <= 2.51));
  }
}

TEST_CASE("test points that are still in use are shared, and not drawn again") {
  const DatasetPtr data = builtInDataset("target");
  const DatasetPtr points = furtherPoints(*data, 30);
  CHECK(furtherPoints(*builtInDataset("target"), 30) == points);
  const DatasetPtr otherSeed = furtherPoints(*builtInDataset("target", {.dataSeed = 1}), 30);
  CHECK(*otherSeed != *points);
  const DatasetPtr again = furtherPoints(*data, 30);
  CHECK(*again == *points);
  CHECK(furtherPoints(*data, 31)->rows() == 31);
}
