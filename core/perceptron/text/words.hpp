#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron {

struct Word {
  /// In lower case.
  std::string spelling;
  /// Where it stands in the text, in bytes.
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Each run of two or more letters, digits or "_", as scikit-learn's `CountVectorizer` finds them. Marks, such as vowel
/// signs, belong to their word unless `cutAtMarks`. Chinese has no spaces, so each of its characters is a word too.
[[nodiscard]] std::vector<Word> wordsIn(std::string_view text, bool cutAtMarks = false);

[[nodiscard]] bool hasMarks(std::string_view text);

/// Sentences have 1 or more on average, which is four words in lower case. Since names and addresses must have less,
/// a word with a capital counts half, a Chinese character a third, and a number not at all.
[[nodiscard]] double wordiness(std::string_view text);

}  // namespace perceptron
