#include "web/features/lessons/lesson.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/text/numbers.hpp"

namespace perceptron::web::lessons {

namespace {

std::optional<double> finiteNumber(std::string_view text) {
  const std::optional<double> number = parseNumber(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

}  // namespace

bool Condition::holds(const Readings& readings) const {
  // What the address leaves out is both "none" and its default.
  std::string value = right == "none" && !readings.contains(left) ? "none" : valueOf(left, readings, "none");
  if (value == "none" && isDefault(left, right)) value = right;

  const auto a = finiteNumber(value);
  const auto b = finiteNumber(right);
  const bool equal = a && b ? a == b : value == right;
  if (relation == "!=") return !equal;
  if (equal) return relation.ends_with('=');
  return a && b && relation.starts_with(a < b ? '<' : '>');
}

std::string Lesson::filled(std::string_view words, const Readings& readings) const {
  std::string text;
  const char* copied = words.data();
  for (const std::string_view slot : slotsIn(words)) {
    text.append(copied, slot.data() - 1);
    copied = slot.data() + slot.size() + 1;
    if (slot.starts_with(readingPrefix)) {
      text += shownValue(valueOf(std::string(slot.substr(readingPrefix.size())), readings, "?"));
    } else {
      const auto figure = figures.find(slot);
      text += figure == figures.end() ? "?" : figure->second.shown;
    }
  }
  return text.append(copied, words.data() + words.size());
}

std::vector<std::string_view> slotsIn(std::string_view words) {
  std::vector<std::string_view> slots;
  while (words.contains('{')) {
    words.remove_prefix(words.find('{') + 1);
    const std::size_t start = words.starts_with(readingPrefix) ? readingPrefix.size() : 0;
    const std::size_t end = std::ranges::find_if_not(words.substr(start), isLetter) - words.begin();
    if (end > start && words.substr(end).starts_with('}')) slots.push_back(words.substr(0, end));
  }
  return slots;
}

std::string shownValue(const std::string& value) {
  const std::optional<double> number = finiteNumber(value);
  if (!number) return value;
  std::string text = spell(std::abs(*number), 15);
  for (std::size_t end = std::min(text.find_first_of(".e"), text.size()); end > 3; end -= 3) text.insert(end - 3, ",");
  return (*number < 0 ? "−" : "") + text;
}

}  // namespace perceptron::web::lessons
