#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/text/text.hpp"
#include "web/app/address.hpp"
#include "web/features/lessons/readings.hpp"
#include "web/shared/spotlight.hpp"

namespace perceptron::web::lessons {

/// Such as `updates >= 3`. The left side is a reading, and the right a value.
struct Condition {
  std::string left;
  std::string relation;
  std::string right;

  /// What has no value compares as "none".
  [[nodiscard]] bool holds(const Readings& readings) const;
};

struct Answer {
  Text text;
  Text reply;
  bool right = false;
};

struct Response {
  std::vector<Condition> when;
  Text reply;
  bool done = false;
};

struct Card {
  Address setup;
  Text text;
  /// What the words speak of: a part of the page, and settings, whose controls the card then holds.
  Landmark landmark = Landmark::picture;
  std::vector<std::string> settings;
  /// Shown once a choice is made, or on "Show me".
  std::optional<Address> solution;
  std::vector<Answer> choices;
  std::vector<Response> responses;
};

/// A number that the words state.
struct Figure {
  /// As a condition compares it: "1518", "3,-1".
  std::string value;
  /// As the reader sees it: "1,518", "(3, −1)".
  std::string shown;
};

/// docs/lessons.md describes the file.
struct Lesson {
  Text title;
  std::vector<Card> cards;
  std::map<std::string, Figure, std::less<>> figures;

  /// With each `{figure}` and `{now.reading}` filled in.
  [[nodiscard]] std::string filled(std::string_view words, const Readings& readings) const;
};

/// Starts the name of a slot that a reading fills.
inline constexpr std::string_view readingPrefix = "now.";

/// Letters only.
[[nodiscard]] bool isFigureName(std::string_view name);

/// The names of the slots in `words`, without their braces.
[[nodiscard]] std::vector<std::string_view> slotsIn(std::string_view words);

/// A number with its thousands grouped and a true minus sign. Other text stays as it is.
[[nodiscard]] std::string shownValue(const std::string& value);

}  // namespace perceptron::web::lessons
