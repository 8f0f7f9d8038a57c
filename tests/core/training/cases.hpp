#pragma once

// Seeded random problems, and what the training tests share.

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <memory>
#include <string>

#include "perceptron/data/random.hpp"
#include "perceptron/training/result_json.hpp"
#include "perceptron/training/setting_table.hpp"
#include "tests/core/training/reference.hpp"

namespace perceptron::cases {

struct Shape {
  std::size_t rows = 24;
  std::size_t columns = 2;
  double lowest = -3;
  double highest = 3;
  double unit = 1;
  bool whole = true;
};

template <class Value>
Value oneOf(RandomState& random, std::initializer_list<Value> values) {
  return values.begin()[random.below(values.size())];
}

/// A third of the whole cells lie at an end of their range. Half the tables follow their first column, and so can
/// converge.
inline reference::Table randomTable(RandomState& random, const Shape& shape) {
  reference::Table table{.unit = shape.unit, .classes = oneOf(random, {2, 2, 3, 4})};
  const bool orderly = random.below(2) == 0;
  for (std::size_t row = 0; row < shape.rows; ++row) {
    std::vector<double>& cells = table.cells.emplace_back();
    for (std::size_t column = 0; column < shape.columns; ++column) {
      const double share = shape.whole && random.below(3) == 0 ? random.below(2) : random.uniform();
      const double cell = shape.lowest + (share * (shape.highest - shape.lowest));
      cells.push_back(shape.whole ? std::round(cell) : cell);
    }
    const double place = orderly ? (cells[0] - shape.lowest) / (shape.highest - shape.lowest) : random.uniform();
    const int label = std::min(static_cast<int>(place * table.classes), table.classes - 1);
    table.labels.push_back(std::cmp_less(row, table.classes) ? static_cast<int>(row) : label);
  }
  return table;
}

/// Every registered rule in turn.
inline std::string_view ruleFor(std::uint32_t seed) { return allRules()[seed % allRules().size()]->name; }

inline Settings randomSettings(RandomState& random, const reference::Table& table, std::string_view algorithm) {
  const bool onlyBias = ruleOf({.algorithm = std::string(algorithm)}).onlyBias;
  Settings settings{.algorithm = std::string(algorithm),
                    .order = static_cast<Order>(random.below(6)),
                    .tie = static_cast<Tie>(random.below(3)),
                    .rate = oneOf(random, {1.0, 0.3, 0.01, 2.0}),
                    .epochs = 1 + random.below(12),
                    .seed = random.below(1000),
                    .testShare = oneOf(random, {0.0, 0.3}),
                    .splitSeed = random.below(1000),
                    .multiclass = static_cast<Multiclass>(random.below(2)),
                    .fitBias = onlyBias || random.below(4) != 0};
  assign(settings, "C", oneOf(random, {1.0, 0.01}));
  assign(settings, "alpha", oneOf(random, {0.0001, 0.1, 2.0}));
  assign(settings, "kernel", oneOf(random, {"linear", "poly", "rbf"}));
  assign(settings, "degree", 1 + random.below(3));
  assign(settings, "gamma", 0.37);
  if (random.below(4) == 0) settings.maxUpdates = random.below(20);
  if (random.below(3) == 0 && algorithm != "sag") settings.tolerance = oneOf(random, {0.001234, 1.234});
  const std::size_t models = table.classes == 2 ? 1 : table.classes;
  settings.initial.resize(oneOf<std::size_t>(random, {0, 0, 1, models}));
  for (Plane& plane : settings.initial) {
    for (std::size_t i = 0; i < table.cells[0].size(); ++i) plane.weights.push_back((random.below(41) - 20.0) / 10);
    plane.bias = (random.below(41) - 20.0) / 4;
  }
  return settings;
}

/// Gives it any of a margin, a decay and the batch order, whether or not its rule uses the first two.
inline void varyRule(Settings& settings, RandomState& random) {
  assign(settings, "margin", oneOf(random, {0.0, 1.0, 0.25}));
  assign(settings, "decay", oneOf(random, {0.0, 0.0, 0.7}));
  if (random.below(2) == 0 || ruleOf(settings).batchLearner == nullptr) return;
  settings.order = Order::batch;
  settings.repeatRow = false;
  settings.visits.clear();
}

/// Random settings, and now and then those that the reference does not know.
inline Settings anySettings(RandomState& random, const reference::Table& table, std::string_view algorithm) {
  Settings settings = randomSettings(random, table, algorithm);
  if (random.below(2) == 0) return settings;
  settings.start = static_cast<Start>(random.below(3));
  settings.x0 = oneOf(random, {1.0, 0.5});
  settings.inputScale = oneOf(random, {1.0, 3.0});
  settings.repeatRow = random.below(2) == 0;
  if (random.below(2) == 0) settings.streak = 0.5;
  for (std::uint64_t step = 1 + random.below(9); step < 20; step += 1 + random.below(9))
    chooseVisit(settings, {.step = step, .row = random.below(table.labels.size())});
  varyRule(settings, random);
  return settings;
}

inline ProblemPtr problemOf(DatasetPtr data, const Settings& settings = {}, DatasetPtr test = nullptr) {
  return std::make_shared<const Problem>(std::move(data), settings, std::move(test));
}

inline Matrix sparseFormOf(const Matrix& values) {
  SparseBuilder builder;
  SparseRow entries;
  for (std::size_t row = 0; row < values.rows(); ++row) {
    values.copyRow(row, entries);
    builder.addRow(entries);
  }
  return std::move(builder).finish(values.columns());
}

inline DatasetPtr liHang() { return makeDataset({{3, 3}, {4, 3}, {1, 1}}, {"1", "1", "-1"}); }

/// Numbers agree relative to the largest expected one.
inline bool near(const std::vector<double>& got, const std::vector<double>& wanted, double within) {
  double size = 1;
  for (const double value : wanted) size = std::max(size, std::abs(value));
  return std::ranges::equal(got, wanted, [&](double a, double b) { return std::abs(a - b) <= within * size; });
}

inline void checkAgree(const Result& got, Result wanted, double within) {
  const auto nearEnough = [&](const auto& a, const auto& b) { return near(a, b, within); };
  if (std::ranges::equal(got.weights, wanted.weights, nearEnough)) wanted.weights = got.weights;
  if (std::ranges::equal(got.alpha, wanted.alpha, nearEnough)) wanted.alpha = got.alpha;
  if (nearEnough(got.bias, wanted.bias)) wanted.bias = got.bias;
  wanted.classes = got.classes;
  REQUIRE(dumpJson(toJson(got)) == dumpJson(toJson(wanted)));
}

/// "code: message", or nothing if the work is not refused.
template <class Work>
std::string refusalOf(const Work& work) {
  try {
    static_cast<void>(work());
  } catch (const Error& error) {
    return error.code() + ": " + error.what();
  }
  return "";
}

}  // namespace perceptron::cases
