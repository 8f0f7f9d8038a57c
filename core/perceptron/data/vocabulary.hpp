#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/data/dataset.hpp"
#include "perceptron/text/words.hpp"

namespace perceptron {

/// Adds one feature for each word of `column`, after all others: 1 where a row's text has the word, else 0.
/// A column without words first gets those of the texts. Each feature is named `prefix` and its word.
void addWordFeatures(Dataset& dataset, std::vector<std::string> texts, reading::ColumnUse& column,
                     const std::string& prefix);

/// The words of a dataset's sentences, and the columns that they became.
class Vocabulary {
 public:
  /// Empty for a dataset without sentences. The dataset must outlive it.
  explicit Vocabulary(const Dataset& dataset);

  /// In code point order. Word i is the column `firstColumn() + i`.
  [[nodiscard]] std::span<const std::string> words() const { return words_; }
  [[nodiscard]] std::size_t firstColumn() const { return firstColumn_; }
  /// Its index among `words()`.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view word) const;
  /// The words of any text, cut as the dataset's own were.
  [[nodiscard]] std::vector<Word> split(std::string_view text) const { return wordsIn(text, cutAtMarks_); }

 private:
  std::span<const std::string> words_;
  std::size_t firstColumn_ = 0;
  bool cutAtMarks_ = false;
};

}  // namespace perceptron
