#include "perceptron/reading/strings.hpp"

#include <algorithm>
#include <array>

#include "perceptron/text/text.hpp"

namespace perceptron::reading {

namespace {

using namespace std::string_view_literals;

// The last is the end-of-file mark of DOS.
constexpr std::array invisibles{" "sv,      "\t"sv,     "\n"sv,     "\r"sv,     "\0"sv,
                                "\u00A0"sv, "\u200B"sv, "\u3000"sv, "\uFEFF"sv, "\x1A"sv};

/// The first place from `at` whose byte `stops`, which none above `highest` does.
template <class Stops>
std::size_t firstStop(std::string_view text, std::size_t at, char highest, const Stops& stops) {
  for (at = skipBytes(text, at, highest); at < text.size() && !stops(text[at]);) at = skipBytes(text, at + 1, highest);
  return at;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && !isVisibleAscii(text.front())) {
    const auto found = std::ranges::find_if(
        invisibles, [&](auto mark) { return text.front() == mark.front() && text.starts_with(mark); });
    if (found == invisibles.end()) break;
    text.remove_prefix(found->size());
  }
  while (!text.empty() && !isVisibleAscii(text.back())) {
    const auto found =
        std::ranges::find_if(invisibles, [&](auto mark) { return text.back() == mark.back() && text.ends_with(mark); });
    if (found == invisibles.end()) break;
    text.remove_suffix(found->size());
  }
  return text;
}

std::string narrowed(std::string_view text) {
  std::string narrow;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view letter = text.substr(at, 3);
    if (letter.size() == 3 && letter >= "\uFF01" && letter <= "\uFF5E") {
      narrow += static_cast<char>(((letter[1] & 1) << 6) + (letter[2] & 0x3F) + ' ');
      at += 2;
    } else {
      narrow += text[at];
    }
  }
  return narrow;
}

std::string folded(std::string_view text) {
  std::string word = narrowed(text);
  for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (word.size() > 1 && word.back() == '.') word.pop_back();
  return word;
}

std::string shownText(std::string_view text, std::size_t mostBytes) {
  std::string start = shortened(text, mostBytes);
  std::ranges::replace_if(start, [](char c) { return c >= '\t' && c <= '\r'; }, ' ');
  return start;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

bool isAmong(std::string_view word, std::string_view list) {
  if (word.empty() || word.contains('|')) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == '|' && list[at + word.size()] == '|') return true;
  }
  return false;
}

std::string_view takeWord(std::string_view& text) {
  const auto* const first = std::ranges::find_if_not(text.data(), text.data() + text.size(), isBlank);
  const auto* const last = text.data() + firstStop(text, static_cast<std::size_t>(first - text.data()), ' ', isBlank);
  text.remove_prefix(static_cast<std::size_t>(last - text.data()));
  return {first, last};
}

std::vector<std::string_view> wordsBetween(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(marks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(marks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(marks, end);
  }
  return words;
}

std::string_view takeLine(std::string_view text, Place& place) {
  const std::size_t first = place.offset;
  const std::size_t end = firstStop(text, first, '\r', isLineEnd);
  place.offset =
      std::min(text.size(), end + (end + 1 < text.size() && text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1));
  ++place.line;
  return text.substr(first, end - first);
}

}  // namespace perceptron::reading
