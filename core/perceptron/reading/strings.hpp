#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron::reading {

[[nodiscard]] constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool isBlank(char c) { return c == ' ' || c == '\t'; }
[[nodiscard]] constexpr bool isLineEnd(char c) { return c == '\n' || c == '\r'; }
[[nodiscard]] constexpr bool isVisibleAscii(char c) { return c > ' ' && c <= '~'; }

/// The first place from `at` whose byte is `mark` or from 0 to `highest`, or the text's end. It takes eight at a time.
[[nodiscard, gnu::always_inline]] inline std::size_t skipBytes(std::string_view text, std::size_t at, char highest,
                                                               char mark = 0) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  for (std::uint64_t eight = 0; at + sizeof eight <= text.size(); at += sizeof eight) {
    std::memcpy(&eight, text.data() + at, sizeof eight);
    const std::uint64_t marks = mark == 0 ? 0 : (eight ^ (ones * static_cast<std::uint64_t>(mark))) - ones;
    const std::uint64_t found =
        (marks | (eight - (ones * static_cast<std::uint64_t>(highest + 1)))) & ~eight & (ones << 7U);
    if (found != 0) return at + (static_cast<std::size_t>(std::countr_zero(found)) / 8);
  }
  while (at < text.size() && text[at] != mark && static_cast<unsigned char>(text[at]) > highest) ++at;
  return at;
}

/// Without the spaces and invisible characters at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// With full-width letters, digits and signs as their ASCII twins.
[[nodiscard]] std::string narrowed(std::string_view text);

/// What spellings of one word share: narrow, in lower case, and without a final full stop.
[[nodiscard]] std::string folded(std::string_view text);

/// The start of a text, on one line and without tabs.
[[nodiscard]] std::string shownText(std::string_view text, std::size_t mostBytes);

void replaceAll(std::string& text, std::string_view from, std::string_view to);

/// Whether `word` is one of `list`, whose entries each stand between two bars.
[[nodiscard]] bool isAmong(std::string_view word, std::string_view list);

/// Removes and gives the first run of characters that are not blank.
std::string_view takeWord(std::string_view& text);

/// The runs of characters that are not among `marks`.
[[nodiscard]] std::vector<std::string_view> wordsBetween(std::string_view text, std::string_view marks = " \t");

/// A place in a text: a byte, and its line from 1.
struct Place {
  std::size_t offset = 0;
  std::size_t line = 1;
};

/// Gives the rest of the line at `place`, and moves past its LF, CRLF or CR.
std::string_view takeLine(std::string_view text, Place& place);

}  // namespace perceptron::reading
