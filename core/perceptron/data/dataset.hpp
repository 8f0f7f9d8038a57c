#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/data/matrix.hpp"
#include "perceptron/data/plane.hpp"
#include "perceptron/data/recipe.hpp"
#include "perceptron/data/source.hpp"
#include "perceptron/text/text.hpp"

namespace perceptron {

/// The class of each row.
struct Labels {
  /// In numeric order if all are numbers, else by code point.
  std::vector<std::string> classes;
  /// One index into `classes` a row.
  std::vector<std::uint8_t> ofRow;

  /// Those that were declared, or that a generator happened not to draw.
  [[nodiscard]] std::vector<std::string> classesWithoutRows() const;
  bool operator==(const Labels&) const = default;
};

/// Collects labels row by row. Numbers are spelled plainly, so "+1" and "1.0" are the class "1".
class LabelsBuilder {
 public:
  /// Refuses a class past the limit.
  void add(std::string_view label);
  /// Makes each a class, whether or not a row has it.
  void declare(std::span<const std::string> classes);
  [[nodiscard]] Labels finish() &&;

 private:
  std::map<std::string, std::uint8_t, std::less<>> indexOf_;
  std::vector<std::uint8_t> ofRow_;
};

struct Dataset {
  Matrix values;
  Labels labels;
  /// One distinct name a column of `values`.
  std::vector<std::string> features;
  std::string labelName = "class";
  /// Everything that the reader skipped, guessed or changed.
  std::vector<Text> notes;
  /// The side of the square picture that each row is, or 0.
  std::size_t imageSide = 0;
  /// Features that a second file may lack and that are 0 there: LIBSVM indices and indicators.
  /// Empty if there are none, else one entry a feature.
  std::vector<bool> zeroIfAbsent;
  /// The text that each row's words came from. Empty if no column was read as words.
  std::vector<std::string> sentences = {};
  /// Empty if it came from no file, or was packed in version 1.
  std::optional<reading::Source> source = std::nullopt;
  /// How a generated set was drawn. Empty for all other data, and once a row is edited.
  std::optional<Generated> generated = std::nullopt;
  /// The true plane that labelled a generated set's points, before any label was flipped.
  std::optional<Plane> target = std::nullopt;

  [[nodiscard]] std::size_t rows() const { return values.rows(); }
  [[nodiscard]] const std::string& label(std::size_t row) const { return labels.classes[labels.ofRow[row]]; }
  bool operator==(const Dataset&) const = default;
};

using DatasetPtr = std::shared_ptr<const Dataset>;

/// Freezes a dataset, after refusing one whose parts do not fit. Without names, its features are x1, x2, …
[[nodiscard]] DatasetPtr share(Dataset dataset);

/// A dataset from rows of numbers and one label a row, and perhaps further classes.
[[nodiscard]] DatasetPtr makeDataset(const std::vector<std::vector<double>>& rows,
                                     const std::vector<std::string>& labels, std::vector<std::string> features = {},
                                     std::span<const std::string> declared = {});

/// The name of a feature that was given none: "x1" for index 0.
[[nodiscard]] std::string featureName(std::size_t index);

/// How a label is spelled as a class: "+1" is "1", "6.0e+00" is "6", and words stay as they are.
[[nodiscard]] std::string className(std::string_view label);

}  // namespace perceptron
