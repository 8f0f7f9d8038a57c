#include "perceptron/text/words.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace perceptron {

namespace {

/// Every `step`th character from `first` to `last` has its lower case `shift` further on.
struct CapitalRun {
  char32_t first;
  char32_t last;
  std::uint32_t step;
  std::int32_t shift;
};

#include "perceptron/text/letter_tables.inc"

bool isInWords(char32_t code) {
  if (code >= 'a' && code <= 'z') return true;
  return (std::ranges::upper_bound(wordEdges, code) - wordEdges.begin()) % 2 == 1;
}

bool isMark(char32_t code) {
  return code >= markEdges.front() && (std::ranges::upper_bound(markEdges, code) - markEdges.begin()) % 2 == 1;
}

bool isChinese(char32_t code) {
  return code == U'〇' || (code >= 0x3400 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
         (code >= 0x20000 && code <= 0x3FFFF);
}

char32_t lowerCase(char32_t code) {
  if (code < 0x80) return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
  const auto index = std::ranges::lower_bound(capitalRuns, code, {}, &CapitalRun::last) - capitalRuns.begin();
  if (std::cmp_equal(index, capitalRuns.size())) return code;
  const CapitalRun& run = capitalRuns[index];
  return code >= run.first && (code - run.first) % run.step == 0 ? code + run.shift : code;
}

/// The character at `at`, which then moves past it. A byte that is not UTF-8 is U+FFFD.
char32_t takeCharacter(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<std::uint8_t>(text[at++]);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return U'\uFFFD';
  char32_t code = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    if (at == text.size() || (static_cast<std::uint8_t>(text[at]) & 0xC0U) != 0x80U) return U'\uFFFD';
    code = (code << 6U) | (static_cast<std::uint8_t>(text[at++]) & 0x3FU);
  }
  return code;
}

void append(std::string& text, char32_t code) {
  const unsigned following = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>((following == 0 ? 0 : 0xFF80U >> following) | (code >> (6 * following)));
  for (unsigned left = following; left > 0; --left)
    text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
}

}  // namespace

std::vector<Word> wordsIn(std::string_view text, bool cutAtMarks) {
  std::vector<Word> words;
  Word word;
  std::size_t length = 0;
  const auto endWord = [&](std::size_t shortest) {
    // A capital sigma has another lower case at the end of a word.
    if (length >= shortest && text.substr(0, word.end).ends_with("Σ"))
      word.spelling.replace(word.spelling.size() - 2, 2, "ς");
    if (std::exchange(length, 0) >= shortest) words.push_back(word);
    word.spelling.clear();
  };
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t written = takeCharacter(text, at);
    const char32_t code = lowerCase(written);
    const bool belongs = isInWords(code) || (length > 0 && !cutAtMarks && isMark(code));
    if (!belongs || isChinese(code)) endWord(2);
    if (!belongs) continue;
    if (length++ == 0) word.begin = begin;
    word.end = at;
    append(word.spelling, code);
    if (isChinese(code)) endWord(1);
    // Its lower case is "i" and a mark.
    if (written == U'İ' && cutAtMarks) endWord(2);
    if (written == U'İ' && !cutAtMarks) append(word.spelling, U'\u0307');
  }
  endWord(2);
  return words;
}

double wordiness(std::string_view text) {
  std::size_t sixths = 0;
  bool afterSpace = true;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = takeCharacter(text, at);
    const bool startsWord = std::exchange(afterSpace, code <= ' ') && code >= 'A' && isInWords(code);
    if (isChinese(code)) {
      sixths += 2;
    } else if (startsWord) {
      sixths += lowerCase(code) == code ? 6 : 3;
    }
  }
  return static_cast<double>(sixths) / 24;
}

bool hasMarks(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (isMark(takeCharacter(text, at))) return true;
  }
  return false;
}

}  // namespace perceptron
