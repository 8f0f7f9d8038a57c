#include <algorithm>
#include <array>
#include <map>

#include "perceptron/reading/survey.hpp"

namespace perceptron::reading {

namespace {

constexpr Refusal testLacksLabel{
    "test",
    Phrase(
        "The test file has no column with the training set's classes. Choose its label column, or use a test file that has labels.")};

/// For each column of the table, the plan's column that it is, or null.
using Matches = std::vector<const ColumnUse*>;

std::size_t countClasses(const std::vector<std::string>& values, const ColumnUse& label) {
  return std::ranges::count_if(values, [&](const auto& value) { return findValue(label.values, value).has_value(); });
}

/// `lacking` gets the features that no column is.
Matches matchByName(const Survey& survey, const Plan& plan, std::vector<std::string>& lacking) {
  Matches matches(survey.profiles.size());
  std::vector<bool> used(plan.columns.size());
  // Exact names first, so that "a" and "A" stay apart where a file has both. Equal names pair up in order.
  for (const bool exact : {true, false}) {
    const auto keyOf = [exact](const std::string& name) { return exact ? name : folded(name); };
    std::multimap<std::string, std::size_t> waiting;
    for (std::size_t i = 0; i < used.size(); ++i) {
      const ColumnUse& use = plan.columns[i];
      if (!used[i]) waiting.emplace(keyOf(survey.table.isSparse() && use.name.empty() ? use.feature : use.name), i);
    }
    for (std::size_t i = 0; i < matches.size(); ++i) {
      const std::string key = keyOf(survey.reading.columns[i].name);
      const auto found = waiting.lower_bound(key);
      if (matches[i] != nullptr || found == waiting.end() || found->first != key) continue;
      matches[i] = &plan.columns[found->second];
      used[found->second] = true;
      waiting.erase(found);
    }
  }
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (!used[i] && givesFeatures(plan.columns[i])) lacking.push_back(plan.columns[i].feature);
  }
  return matches;
}

/// Of the two ends of the table, the one whose values are most often classes of the training set.
void findLabelAtEitherEnd(Survey& survey, const Plan& plan, const ColumnUse& label) {
  std::optional<std::size_t> best;
  std::size_t mostKnown = 0;
  for (const std::size_t column : {survey.profiles.size() - 1, std::size_t{0}}) {
    const std::vector<std::string> values = survey.values(column);
    if (!survey.isOpen(column) || values.empty() || countClasses(values, label) < values.size()) continue;
    if (best && plan.labelPlaceLost && !survey.table.isSparse())
      throw Error(
          "label",
          msg("The first and the last column could each be the label, and the training set was saved without the place of its own. Choose the label column."));
    if (values.size() <= mostKnown) continue;
    best = column;
    mostKnown = values.size();
  }
  if (best && !survey.table.isSparse()) {
    survey.assign(*best, Role::label, Reason::classes);
  } else {
    static_cast<void>(proposeLabel(survey));
  }
}

/// Pairs the features of the two in their order, wherever each has its label and identifiers.
Matches matchByOrder(Survey& survey, const Plan& plan, const ColumnUse& label) {
  std::vector<const ColumnUse*> wanted;
  for (const ColumnUse& use : plan.columns) {
    if (givesFeatures(use)) wanted.push_back(&use);
  }
  if (survey.profiles.size() > wanted.size() + 1) markIdentifiers(survey);
  if (!survey.label()) findLabelAtEitherEnd(survey, plan, label);

  Matches matches(survey.profiles.size());
  std::size_t offered = 0;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (!survey.isOpen(i) && !givesFeatures(survey.reading.columns[i])) continue;
    if (survey.profiles[i].kind == Kind::empty && survey.profiles.size() > wanted.size() + 1) continue;
    if (offered < wanted.size()) matches[i] = wanted[offered];
    ++offered;
  }
  if (!survey.label() || offered < wanted.size() || (offered > wanted.size() && !survey.table.isSparse())) {
    throw Error(
        "test",
        msg("The test file has {0} columns, which do not match the training set's label and {1} feature {1:column|columns}. Give both files the same columns.",
            matches.size(), wanted.size()));
  }
  return matches;
}

Matches matchColumns(Survey& survey, const Plan& plan, const ColumnUse& label) {
  const bool sparse = survey.table.isSparse();
  if (survey.table.hasHeader) {
    std::vector<std::string> lacking;
    Matches matches = matchByName(survey, plan, lacking);
    if (lacking.empty()) return matches;
    const auto isNamed = [](const ColumnUse& use) { return givesFeatures(use) && !use.name.empty(); };
    const bool sharesNames =
        std::ranges::any_of(matches, [&](const ColumnUse* use) { return use != nullptr && isNamed(*use); });
    // Two headers that disagree are never paired by place: the columns may stand in another order.
    const bool bothNamed = plan.placed ? std::ranges::any_of(plan.columns, isNamed) : sharesNames;
    if (bothNamed && !sparse)
      throw Error("test",
                  msg("The test file lacks {0}, which the training set has. Give both files the same column names.",
                      listed(lacking)));
  }
  const auto labelPlace = static_cast<std::size_t>(&label - plan.columns.data());
  if (sparse || !plan.placed || plan.columns.size() != survey.profiles.size() ||
      survey.label().value_or(labelPlace) != labelPlace) {
    return matchByOrder(survey, plan, label);
  }
  Matches matches;
  for (const ColumnUse& use : plan.columns) matches.push_back(&use);
  return matches;
}

}  // namespace

void followPlan(Survey& survey, const Plan& plan) {
  const auto label = std::ranges::find(plan.columns, Role::label, &ColumnUse::role);
  const Matches matches = matchColumns(survey, plan, *label);

  for (std::size_t i = 0; i < matches.size(); ++i) {
    const ColumnUse* const use = matches[i];
    // LIBSVM's label comes first, unless the user chose an index for the training set's.
    const bool formatTells = survey.table.isSparse() && (i == 0 || plan.placed);
    if (use == nullptr || (use->role == Role::label && (survey.label() || formatTells))) continue;
    if (survey.isOpen(i)) survey.assign(i, use->role, Reason::training);
    if (Column& column = survey.reading.columns[i]; column.role == use->role) {
      column.feature = use->feature;
      column.values = use->values;
    }
  }
  if (!survey.label()) static_cast<void>(proposeLabel(survey));
  if (!survey.label()) throw testLacksLabel();
  Column& own = survey.reading.columns[*survey.label()];
  own.values = label->values;
  // A guess is only safe if it names a class that the training set has.
  constexpr std::array stated{Reason::chosen, Reason::training, Reason::format, Reason::declared};
  if (!std::ranges::contains(stated, own.reason) && countClasses(survey.values(*survey.label()), *label) == 0)
    throw testLacksLabel();
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (survey.isOpen(i)) survey.assign(i, Role::ignored, Reason::notInTraining);
  }
}

Plan planOf(const Dataset& dataset) {
  if (dataset.source) {
    Plan plan{*dataset.source, dataset.imageSide};
    std::ranges::find(plan.columns, Role::label, &ColumnUse::role)->values = dataset.labels.classes;
    return plan;
  }
  // Only the reader writes notes.
  Plan plan{{.placed = false}, dataset.imageSide, /*labelPlaceLost=*/!dataset.notes.empty()};
  for (std::size_t i = 0; i < dataset.features.size(); ++i) {
    const std::string& feature = dataset.features[i];
    const std::size_t equals =
        dataset.zeroIfAbsent.empty() || !dataset.zeroIfAbsent[i] ? std::string::npos : feature.find('=');
    const std::string stem = feature.substr(0, equals);
    if (plan.columns.empty() || plan.columns.back().feature != stem || equals == std::string::npos) {
      plan.columns.push_back(
          {.name = stem, .role = equals == std::string::npos ? Role::number : Role::category, .feature = stem});
    }
    if (equals != std::string::npos) plan.columns.back().values.push_back(feature.substr(equals + 1));
  }
  plan.columns.push_back({.name = dataset.labelName, .role = Role::label, .values = dataset.labels.classes});
  return plan;
}

}  // namespace perceptron::reading
