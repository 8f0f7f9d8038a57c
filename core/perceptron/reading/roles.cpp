#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/words.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t mostGuessedValues = 50;

void assignChosenRoles(Survey& survey) {
  const Options& options = survey.options;
  for (const auto& [key, role] : options.roles) {
    // `label` is the later word on which column that is.
    if (role != Role::label || !options.label) survey.assign(survey.find(key), role, Reason::chosen);
  }
  if (options.label) survey.assign(survey.find(*options.label), Role::label, Reason::chosen);
  if (std::ranges::count(survey.reading.columns, Role::label, &Column::role) > 1)
    throw Error("label", msg("More than one column is marked as the label. Mark only one."));
}

void assignDeclaredRoles(Survey& survey) {
  const bool labelChosen = survey.label().has_value();
  std::vector<std::size_t> labels;
  for (const auto& [column, role] : survey.table.roles) {
    if (survey.isOpen(column) && (role != Role::label || !labelChosen)) survey.assign(column, role, Reason::declared);
    if (survey.reading.columns[column].role == Role::label) labels.push_back(column);
  }
  if (labels.size() > 1)
    throw Error("label",
                msg("The file declares several labels: {0}. Choose one as the label column.", survey.titles(labels)));
}

void leaveOutCopies(Survey& survey, std::size_t label) {
  if (survey.table.onlyFeatures || survey.table.format == Format::libsvm) return;
  // In a truth table, the output may well equal an input.
  if (isTruthTableOf(survey, label)) return;
  const std::vector<std::size_t> copies = copiesOf(survey, label);
  if (std::cmp_equal(std::ranges::count(survey.reading.columns, Reason::none, &Column::reason), copies.size())) return;
  for (const std::size_t column : copies) survey.assign(column, Role::ignored, Reason::labelAgain);
}

/// Numbers are one feature. Text with up to 50 values, and three rows for every two of them, is a category, and so is a
/// declared one unless it is 0 and 1 or true and false. Other text is left out.
void guessFeatureRole(Survey& survey, std::size_t column) {
  const Profile& profile = survey.profiles[column];
  const std::size_t distinct = profile.distinct;
  const bool nominal = survey.isNominal(column);
  const bool bits = profile.kind == Kind::number && profile.whole && profile.lowest >= 0 && profile.highest <= 1;
  const bool numbers = profile.kind == Kind::number || survey.table.columns[column].declared == Declared::number;
  const bool few = !numbers && distinct > 1 && distinct <= mostGuessedValues && 3 * distinct <= 2 * profile.filled;
  if (profile.kind == Kind::boolean) {
    survey.assign(column, Role::number, Reason::boolean);
  } else if (few || (nominal && !bits && distinct <= limits::classes)) {
    survey.assign(column, Role::category, Reason::fewValues);
  } else if (numbers) {
    survey.assign(column, Role::number, Reason::numbers);
  } else {
    survey.assign(column, Role::ignored, distinct == 1 ? Reason::constant : Reason::freeText);
  }
}

/// The mean over the column's first different texts.
double meanOf(const Profile& profile, const auto& measure) {
  double sum = 0;
  for (const auto& entry : profile.words) sum += static_cast<double>(measure(entry.first));
  return sum / static_cast<double>(std::max<std::size_t>(profile.words.size(), 1));
}

/// Reads the column with the longest free text as words, if that is sentences or no other column can be a feature.
void proposeWords(Survey& survey) {
  const std::vector<Column>& columns = survey.reading.columns;
  const bool alone = std::ranges::none_of(columns, givesFeatures);
  std::optional<std::size_t> best;
  double longest = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Profile& profile = survey.profiles[i];
    if (columns[i].reason != Reason::freeText) continue;
    // Remarks in a few rows are no feature.
    if (!alone && (2 * profile.filled < survey.table.rows || meanOf(profile, wordiness) < 1)) continue;
    const double length = meanOf(profile, std::ranges::size);
    if (length >= longest) std::tie(best, longest) = std::pair(i, length);
  }
  if (best) survey.assign(*best, Role::words, Reason::freeText);
}

/// The last column that has values, where a label is expected when none was found.
std::size_t lastFilledColumn(const Survey& survey) {
  std::size_t column = survey.profiles.size() - 1;
  while (column > 0 && survey.profiles[column].kind == Kind::empty) --column;
  return column;
}

/// Where the column that is named like the label is empty, another must not take its place unasked.
void checkNoEmptyLabel(const Survey& survey) {
  const auto& columns = survey.reading.columns;
  const auto label = survey.label();
  if (survey.options.like ||
      (label && (columns[*label].reason == Reason::chosen || columns[*label].reason == Reason::declared)))
    return;
  if (label && labelHint(columns[*label].name) >= LabelHint::likely) return;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].reason == Reason::empty && labelHint(columns[i].name) >= LabelHint::likely) {
      throw emptyLabel(survey.title(i));
    }
  }
}

/// Refuses a label that is empty, different in every row, or measurements.
void checkLabel(const Survey& survey, const std::optional<Error>& doubt) {
  checkNoEmptyLabel(survey);
  if (doubt) throw Error(*doubt);
  const auto label = survey.label();
  const std::size_t column = label.value_or(lastFilledColumn(survey));
  const Profile& profile = survey.profiles[column];
  const std::size_t line = survey.table.lines.front();
  if (label && profile.filled == 0) throw emptyLabel(survey.title(column));
  if (label && survey.options.like) return;
  const bool allDiffer =
      profile.distinct == profile.filled || (profile.distinct > limits::classes && profile.nearlyUnique);
  const bool chosen = label && survey.reading.columns[column].reason == Reason::chosen;
  if (allDiffer && profile.filled > (chosen || survey.table.roles.contains(column) ? 10U : 3U)) {
    throw label
        ? Error(
              "label",
              msg("From line {1} on, the label, {0}, has a different value in every row, so there are no classes to learn. Choose another label column.",
                  survey.title(column), line))
        : Error(
              "label",
              msg("No column looks like a label: from line {1} on, {0} has a different value in every row. Choose the label column, or add a column of classes.",
                  survey.title(column), line));
  }
  if (!label)
    throw Error(
        "label",
        msg("No column looks like a label, which has a few values that repeat. Choose the label column, or add a column of classes."));
  if (!chosen && !profile.whole && profile.distinct > 10)
    throw Error(
        "label",
        msg("From line {1} on, the label, {0}, holds measurements and not classes. Choose another label column, or group its values into classes.",
            survey.title(column), line));
}

void collectValues(Survey& survey) {
  for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
    Column& column = survey.reading.columns[i];
    if ((column.role != Role::label && column.role != Role::category) || !column.values.empty()) continue;
    column.values = survey.values(i);
    if (column.values.empty() && survey.profiles[i].filled > 0) {
      throw column.role == Role::label
          ? Error(
                "limit",
                msg("The label, {0}, has more than {1} classes, which is the limit. Choose a label column that has fewer values.",
                    survey.title(i), limits::classes))
          : Error(
                "limit",
                msg("There are more than {1} different values in {0}, too many for indicators. Leave that column out, or read it as numbers.",
                    survey.title(i), limits::classes));
    }
    // A stray word among numeric labels is no class, here or in a test set.
    if (isNumericLabel(column)) std::erase_if(column.values, isText);
  }
}

/// Gives each feature a name of its own: its heading, or x1, x2, … in the order of the features.
void nameFeatures(Survey& survey) {
  std::unordered_set<std::string> taken(survey.profiles.size());
  const auto claim = [&](const std::string& stem, const Column& column) {
    const auto isTaken = [&](const std::string& value) { return taken.contains(indicatorName(stem, value)); };
    if (std::ranges::any_of(column.values, isTaken) || !taken.insert(stem).second) return false;
    for (const std::string& value : column.values) taken.insert(indicatorName(stem, value));
    return true;
  };
  for (const Column& column : survey.reading.columns) {
    if (!column.feature.empty()) claim(column.feature, column);
  }
  std::map<std::string, std::size_t> copies;
  std::vector<std::string> renamed;
  std::size_t count = 0;
  for (Column& column : survey.reading.columns) {
    if (!givesFeatures(column)) continue;
    const std::string stem = column.name.empty() ? featureName(count) : column.name;
    ++count;
    if (!column.feature.empty()) continue;
    column.feature = stem;
    while (!claim(column.feature, column)) column.feature = stem + " (" + std::to_string(++copies[stem] + 1) + ")";
    if (column.feature != column.name && survey.table.hasHeader) renamed.push_back(column.feature);
  }
  if (!renamed.empty())
    survey.reading.notes.push_back(msg("Columns with an empty or repeated name are now {0}.", listed(renamed)));
}

void noteRoles(Survey& survey) {
  std::vector<Text>& notes = survey.reading.notes;
  const std::size_t label = *survey.label();
  if (!survey.reading.labelled) {
    notes.push_back(msg("The rows have no labels, so they can be predicted but not tested on."));
  } else if (survey.reading.parts.empty() || survey.reading.columns[label].reason != Reason::declared) {
    notes.push_back(msg("The label is {0}: {1}.", survey.title(label), explain(survey.reading.columns[label].reason)));
  }

  const std::vector<Column>& columns = survey.reading.columns;
  const auto all = std::ranges::to<std::vector>(std::views::iota(std::size_t{0}, columns.size()));
  for (const Reason reason :
       {Reason::rowNumbers, Reason::identifier, Reason::freeText, Reason::constant, Reason::empty, Reason::labelAgain,
        Reason::declared, Reason::chosen, Reason::notInTraining, Reason::training}) {
    const auto found =
        those(all, [&](std::size_t i) { return columns[i].role == Role::ignored && columns[i].reason == reason; });
    if (!found.empty()) notes.push_back(msg("Left out {0}: {1}.", survey.titles(found), explain(reason)));
  }
  const auto categories = those(all, [&](std::size_t i) { return columns[i].role == Role::category; });
  if (!categories.empty())
    notes.push_back(msg("Each value of {0} became an indicator feature, which is 1 or 0.", survey.titles(categories)));
}

}  // namespace

Text explain(Reason reason) {
  // In the order of the enumeration.
  static constexpr std::array reasons{
      Phrase("your choice"),
      Phrase("as in the training set"),
      Phrase("its values are classes of the training set"),
      Phrase("not in the training set"),
      Phrase("the first value of each LIBSVM row"),
      Phrase("as the data declares"),
      Phrase("a second copy of the label"),
      Phrase("named like a label"),
      Phrase("few different values, at the end of the row"),
      Phrase("few different values, at the start of the row"),
      Phrase("the column that looks most like classes"),
      Phrase("numbers"),
      Phrase("true or false, read as 1 or 0"),
      Phrase("few different values, one indicator each"),
      Phrase("row numbers"),
      Phrase("identifiers"),
      Phrase("text with too many different values"),
      Phrase("the same text in every row"),
      Phrase("no values"),
  };
  return reason == Reason::none ? Text() : reasons.at(std::to_underlying(reason) - 1)();
}

bool isNumericLabel(const Column& column) {
  return column.role == Role::label && column.kind == Kind::number && column.reason != Reason::chosen;
}

void assignRoles(Survey& survey) {
  assignChosenRoles(survey);
  assignDeclaredRoles(survey);
  if (survey.options.like) followPlan(survey, *survey.options.like);
  const std::size_t width = survey.profiles.size();
  for (std::size_t i = 0; i < width; ++i) {
    if (survey.isOpen(i) && survey.profiles[i].kind == Kind::empty) survey.assign(i, Role::ignored, Reason::empty);
  }
  markIdentifiers(survey);
  const std::optional<Error> doubt = survey.label() ? std::nullopt : proposeLabel(survey);
  if (const auto label = survey.label()) leaveOutCopies(survey, *label);
  for (std::size_t i = 0; i < width; ++i) {
    if (survey.isOpen(i)) guessFeatureRole(survey, i);
  }
  if (!survey.options.like) proposeWords(survey);
  checkLabel(survey, doubt);
  collectValues(survey);
  nameFeatures(survey);
  noteRoles(survey);
}

}  // namespace perceptron::reading
