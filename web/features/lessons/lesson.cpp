#include "web/features/lessons/lesson.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "perceptron/text/numbers.hpp"

namespace perceptron::web::lessons {

bool Condition::holds(const Readings& readings) const {
  // What the address leaves out is both "none" and its default.
  std::string value = right == "none" && !readings.contains(left) ? "none" : valueOf(left, readings, "none");
  if (value == "none" && isDefault(left, right)) value = right;

  const auto a = parseFinite(value);
  const auto b = parseFinite(right);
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

bool isFigureName(std::string_view name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); });
}

std::vector<std::string_view> slotsIn(std::string_view words) {
  std::vector<std::string_view> slots;
  for (const auto piece : std::views::split(words, '{') | std::views::drop(1)) {
    const std::string_view rest(piece);
    const std::string_view slot = rest.substr(0, rest.find('}'));
    if (slot != rest && (slot.starts_with(readingPrefix) || isFigureName(slot))) slots.push_back(slot);
  }
  return slots;
}

std::string shownValue(const std::string& value) {
  const std::optional<double> number = parseFinite(value);
  if (!number) return value;
  std::string text = spell(std::abs(*number), 15);
  for (std::size_t end = std::min(text.find_first_of(".e"), text.size()); end > 3; end -= 3) text.insert(end - 3, ",");
  return (*number < 0 ? "−" : "") + text;
}

}  // namespace perceptron::web::lessons
