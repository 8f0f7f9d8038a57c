#include <algorithm>
#include <utility>

#include "perceptron/data/vocabulary.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

bool isFeature(const Column& column) { return column.role != Role::label && column.role != Role::ignored; }

double meanLength(const Profile& profile) {
  double bytes = 0;
  for (const auto& entry : profile.words()) bytes += static_cast<double>(entry.first.size());
  return bytes / static_cast<double>(std::max<std::size_t>(profile.words().size(), 1));
}

}  // namespace

void proposeWords(Survey& survey) {
  const std::vector<Column>& columns = survey.reading.columns;
  if (std::ranges::any_of(columns, isFeature)) return;
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].reason != Reason::freeText) continue;
    if (!best || meanLength(survey.profiles[i]) > meanLength(survey.profiles[*best])) best = i;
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
