#include "perceptron/text/words.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "perceptron/data/vocabulary.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

bool isFeature(const Column& column) { return column.role != Role::label && column.role != Role::ignored; }

/// The mean over the column's first different texts.
double meanOf(const Profile& profile, const auto& measure) {
  double sum = 0;
  for (const auto& entry : profile.words()) sum += static_cast<double>(measure(entry.first));
  return sum / static_cast<double>(std::max<std::size_t>(profile.words().size(), 1));
}

}  // namespace

void proposeWords(Survey& survey) {
  const std::vector<Column>& columns = survey.reading.columns;
  const bool alone = std::ranges::none_of(columns, isFeature);
  std::optional<std::size_t> best;
  double longest = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Profile& profile = survey.profiles[i];
    if (columns[i].reason != Reason::freeText) continue;
    // Remarks in a few rows are no feature.
    if (!alone && (2 * profile.filled() < survey.reading.rows || meanOf(profile, wordiness) < 1)) continue;
    const double length = meanOf(profile, std::ranges::size);
    if (length >= longest) std::tie(best, longest) = std::pair(i, length);
  }
  if (best) survey.assign(*best, Role::words, Reason::freeText);
}

void addWords(Survey& survey, std::vector<std::vector<std::string>> texts, Dataset& dataset) {
  std::vector<Column>& columns = survey.reading.columns;
  const bool alone = std::ranges::count_if(columns, isFeature) == 1;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Column& column = columns[i];
    if (column.role != Role::words) continue;
    addWordFeatures(dataset, std::move(texts[i]), column, alone ? "" : indicatorName(column.feature, ""));
    if (column.values.empty())
      throw Error("columns", msg("There is no word of two or more letters in {0}. Give that column another role.",
                                 survey.title(i)));
    survey.reading.notes.push_back(
        survey.options.like ? msg("Read {0} with the training set's {1} {1:word|words}. Other words count for nothing.",
                                  survey.title(i), grouped(column.values.size()))
                            : msg("Read {0} as {1} {1:word|words}. Each is a feature, which is 1 where a row has it.",
                                  survey.title(i), grouped(column.values.size())));
  }
}

}  // namespace perceptron::reading
