#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "perceptron/data/source.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/text/json.hpp"

namespace perceptron::reading {

/// How a file was read, so that its test set can be read in the same way. One of its columns is the label.
struct Plan : Source {
  std::size_t imageSide = 0;
  /// Whether it came from a file, but no longer knows where its label stood.
  bool labelPlaceLost = false;
};

/// An index from 0, or a name: of a column, or of a part.
using ColumnKey = std::variant<std::size_t, std::string>;

/// What one of several files, variables or sheets is to the dataset.
enum class PartRole : std::uint8_t { features, labels, oneClass, testFeatures, testLabels, testClass, ignored };

[[nodiscard]] constexpr bool isTest(PartRole role) { return std::to_underlying(role) / 3 == 1; }
/// The same role in the test set, or in the training set.
[[nodiscard]] constexpr PartRole inSet(PartRole role, bool test) {
  return role == PartRole::ignored ? role : static_cast<PartRole>((std::to_underlying(role) % 3) + (test ? 3 : 0));
}

inline constexpr std::string_view unknownClass = "(none)";

/// Whatever is left out is guessed.
struct Options {
  std::optional<ColumnKey> label;
  std::vector<std::pair<ColumnKey, Role>> roles;
  std::optional<bool> header;
  std::optional<Delimiter> delimiter;
  std::optional<DecimalMark> decimal;
  std::optional<bool> images;
  /// Whether NaN, infinity and words among numbers are missing values. By default they are refused.
  bool unreadableIsMissing = false;
  /// The training set's plan, if this is a test set.
  std::optional<Plan> like;
  /// The part to read.
  std::optional<ColumnKey> sheet;
  std::vector<std::pair<ColumnKey, PartRole>> parts = {};
  /// Whether the examples are in columns.
  std::optional<bool> turn = std::nullopt;
  /// What the text was decoded from. The dataset keeps it for its test set.
  std::string encoding = {};
  /// Only so many rows are read, from the top.
  std::optional<std::size_t> firstRows = std::nullopt;
  /// Whether a test set may lack labels. Its rows then all have the class `unknownClass`.
  bool labelsOptional = false;
  /// Whether the preview is to have the columns and their first rows, which takes time for a wide table.
  bool showsColumns = true;
  /// Told of each row of a text, with its cells as they are written.
  std::function<void(Place, std::span<const std::string_view>)> onRow = nullptr;
};

// As the options name them, in the order of their enumerations.
inline constexpr std::array<std::string_view, 6> delimiterNames{"tab", "comma",      "semicolon",
                                                                "bar", "wide-comma", "spaces"};
inline constexpr std::array<std::string_view, 2> markNames{"point", "comma"};
inline constexpr std::array<std::string_view, 5> roleNames{"label", "number", "category", "ignored", "words"};
inline constexpr std::array<std::string_view, 7> partRoleNames{"features",    "labels",     "class",  "test-features",
                                                               "test-labels", "test-class", "ignored"};

/// From the options of `core.read`, but for `like`. Refuses an unknown name, and a value of the wrong kind.
[[nodiscard]] Options optionsFromJson(const Json& value);

}  // namespace perceptron::reading
