#include "perceptron/data/vocabulary.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

std::optional<std::size_t> placeAmong(std::span<const std::string> words, std::string_view word) {
  const auto found = std::ranges::lower_bound(words, word);
  if (found == words.end() || *found != word) return std::nullopt;
  return found - words.begin();
}

/// Saved data of version 2 has words that were cut at their marks, and new text must be cut alike to find them.
bool areCutAtMarks(std::span<const std::string> words) { return std::ranges::none_of(words, hasMarks); }

/// The order of UTF-8 bytes is that of code points.
std::vector<std::string> distinctWords(std::span<const std::string> texts) {
  std::set<std::string> words;
  for (std::size_t row = 0; row < texts.size(); ++row) {
    for (Word& word : wordsIn(texts[row])) words.insert(std::move(word.spelling));
    if (words.size() > limits::features)
      throw Error("limit",
                  msg("By row {0} the text has more than {1} different words, which is the limit. Use fewer rows.",
                      grouped(row + 1), grouped(limits::features)));
  }
  return {words.begin(), words.end()};
}

}  // namespace

void addWordFeatures(Dataset& dataset, std::vector<std::string> texts, reading::ColumnUse& column,
                     const std::string& prefix) {
  if (column.values.empty()) column.values = distinctWords(texts);
  const std::size_t first = dataset.features.size();
  limits::checkSparseSize(texts.size(), first + column.values.size(), 0);

  const bool cutAtMarks = areCutAtMarks(column.values);
  SparseBuilder builder;
  SparseRow entries;
  std::vector<std::size_t> places;
  for (std::size_t row = 0; row < texts.size(); ++row) {
    entries.clear();
    if (first > 0) dataset.values.copyRow(row, entries);
    places.clear();
    for (const Word& word : wordsIn(texts[row], cutAtMarks)) {
      if (const auto place = placeAmong(column.values, word.spelling)) places.push_back(*place);
    }
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    for (const std::size_t place : places) entries.add(first + place, 1);
    builder.addRow(entries);
  }
  for (const std::string& word : column.values) dataset.features.push_back(prefix + word);
  dataset.values = inQuickestForm(std::move(builder).finish(dataset.features.size()));
  dataset.zeroIfAbsent.resize(first, false);
  dataset.zeroIfAbsent.resize(dataset.features.size(), true);
  dataset.sentences = std::move(texts);
}

Vocabulary::Vocabulary(const Dataset& dataset) {
  if (dataset.sentences.empty() || !dataset.source) return;
  // The sentences are those of the last column of words, whose features are the last too.
  for (const reading::ColumnUse& column : dataset.source->columns) {
    if (column.role == reading::Role::words && column.values.size() <= dataset.features.size()) words_ = column.values;
  }
  firstColumn_ = dataset.features.size() - words_.size();
  cutAtMarks_ = areCutAtMarks(words_);
}

std::optional<std::size_t> Vocabulary::find(std::string_view word) const { return placeAmong(words_, word); }

}  // namespace perceptron
