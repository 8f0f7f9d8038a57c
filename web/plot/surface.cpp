#include "web/plot/surface.hpp"

namespace perceptron::web {

namespace {

std::string_view characterAt(std::string_view text, std::size_t at) {
  std::size_t end = at + 1;
  while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) ++end;
  return text.substr(at, end - at);
}

/// From U+3000 on, where Chinese characters and their punctuation are.
bool ideographic(std::string_view character) { return static_cast<unsigned char>(character.front()) >= 0xE3; }

bool mayBreakBetween(std::string_view before, std::string_view after) {
  constexpr std::string_view closing = " ，。、；：？！）》”…%";
  constexpr std::string_view opening = "（“《";
  if (before.empty() || closing.contains(after) || opening.contains(before)) return false;
  return before == " " || ideographic(before) || ideographic(after);
}

/// Whether a break here would part "y = +1", "(3, 3)" or "5 ± 2", or leave "=" at a line's end.
bool splitsEquation(std::string_view before, std::string_view after) {
  const std::string_view near = before.substr(before.size() - std::min<std::size_t>(before.size(), 9));
  if (near.ends_with(", ") && near.contains('(') && !near.contains(')')) return true;
  if (before.ends_with("± ") || after.starts_with("± ")) return true;
  return before.ends_with("= ") || (after.starts_with("= ") && before.size() > 2 && before[before.size() - 3] == ' ');
}

/// How many bytes of `text` go on its first line.
std::size_t firstLineLength(std::string_view text, float width, TextStyle style) {
  std::size_t lastBreak = 0;
  std::string_view before;
  float used = 0;
  for (std::size_t at = 0; at < text.size(); at += before.size()) {
    const std::string_view character = characterAt(text, at);
    if (character == "\n") return at + 1;
    if (mayBreakBetween(before, character) && !splitsEquation(text.substr(0, at), text.substr(at))) lastBreak = at;
    used += textWidth(character, style);
    if (used > width + 0.1F && at > 0 && character != " ") return lastBreak > 0 ? lastBreak : at;
    before = character;
  }
  return text.size();
}

}  // namespace

void Surface::label(Rect area, std::string_view words, TextStyle style) {
  const float x = area.x + (area.width * static_cast<float>(style.align) / 2);
  text({x, area.centre().y}, elided(words, area.width, style), style);
}

void Surface::paragraph(Rect area, std::string_view words, TextStyle style) {
  for (const std::string_view line : wrapped(words, area.width, style)) {
    const bool last = area.height < (2 * style.lineHeight()) - 1;
    label(area.cutTop(style.lineHeight()), last ? words.substr(line.data() - words.data()) : line, style);
    if (last) break;
  }
}

float paragraphHeight(std::string_view words, float width, TextStyle style) {
  return static_cast<float>(wrapped(words, width, style).size()) * style.lineHeight();
}

Rect wordsBox(Rect area, std::string_view words, TextStyle style) {
  const float lines = std::max(1.F, std::floor((area.height + 1) / style.lineHeight()));
  return area.withHeight(std::min(lines * style.lineHeight(), paragraphHeight(words, area.width, style)));
}

std::string elided(std::string_view text, float width, TextStyle style) {
  const float room = width - textWidth("…", style);
  std::size_t kept = 0;
  float used = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view character = characterAt(text, at);
    used += textWidth(character, style);
    if (used > width + 0.5F || character == "\n") {
      // Words in a box of no width are meant for screen readers alone.
      if (width > 0) cutWords.append(text).append("\n");
      return room < 0 ? "" : std::string(text.substr(0, kept)) + "…";
    }
    at += character.size();
    if (used <= room) kept = at;
  }
  return std::string(text);
}

std::vector<std::string_view> wrapped(std::string_view text, float width, TextStyle style) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, firstLineLength(text, width, style));
    text.remove_prefix(line.size());
    lines.push_back(line.substr(0, line.find_last_not_of(" \n") + 1));
  }
  return lines;
}

}  // namespace perceptron::web
