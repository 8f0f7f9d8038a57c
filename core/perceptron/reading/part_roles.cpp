// The roles of the parts that the user has given none. For the training set, and then for the test set:
// 1. Features and a list of as many labels pair up, by their names where several could. A list serves one set.
// 2. Otherwise a table with a label among its own columns is read by itself.
// 3. Otherwise tables of one shape are one class each.
// All else is left out, and a tie is a question.
#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "perceptron/reading/parts.hpp"
#include "perceptron/reading/sample.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

std::vector<std::string> namesOfParts(const Parts& parts) {
  std::vector<std::string> names;
  for (const DataPart* part : parts) names.push_back(part->file->name);
  return names;
}

/// `likely` for a label that its name or the format shows, and `possible` for one that only its values do.
LabelHint ownLabel(const DataPart& part, const Options& options) {
  if (part.columns == 1 && !sentenceBesideLabel(part.file->content)) return LabelHint::none;
  const Reading found = examine(
      std::vector{*part.file},
      {.header = options.header, .delimiter = options.delimiter, .decimal = options.decimal, .turn = options.turn});
  if (found.question && found.question->subject == Subject::label) return LabelHint::possible;
  const auto label = std::ranges::find(found.columns, Role::label, &Column::role);
  if (label == found.columns.end() || label->values.size() < 2) return LabelHint::none;
  if (std::ranges::contains(std::array{Reason::namedLabel, Reason::declared, Reason::format}, label->reason))
    return LabelHint::likely;
  const auto isFraction = [](std::string_view value) { return std::fmod(readCell(value).value, 1) != 0; };
  const bool measured = label->values.size() > 2 && std::ranges::any_of(label->values, isFraction);
  const bool repeats =
      label->kind == Kind::text || 2 * label->values.size() <= (found.turned ? part.columns : part.rows);
  return repeats && !measured ? LabelHint::possible : LabelHint::none;
}

/// A table, or a vector that may be one feature.
bool mayBeFeatures(const DataPart* part) {
  if (part->file->isArray() && isLogName(part->file->name)) return false;
  return part->isTable() || (part->isList() && (!part->holdsClasses || part->named == LabelHint::none));
}

/// The roles of one set.
struct SetRoles {
  const Parts& all;
  const Options& options;
  bool test = false;
  /// The parts that could each have the role `asked`, if no rule decides.
  Parts rivals = {};
  PartRole asked = PartRole::features;

  [[nodiscard]] Parts with(PartRole role) const {
    return those(all, [&](DataPart* part) { return part->role == inSet(role, test); });
  }
  void give(const Parts& parts, PartRole role) const {
    for (DataPart* part : parts) part->role = inSet(role, test);
  }

  /// `pool` has the parts that are named for the set.
  void fill(const Parts& pool) {
    const Parts open = those(pool, [](DataPart* part) { return !part->role && !part->file->hidden; });
    if (const Parts classes = with(PartRole::oneClass); !classes.empty()) {
      give(alike(classes.front(), those(open, mayBeFeatures)), PartRole::oneClass);
      return;
    }
    // A file that the user gave is not passed over for a fault in its text, which may be mended.
    const Parts faulty = those(open, [](DataPart* p) { return p->problem && !p->file->problem && !p->file->packed; });
    if (with(PartRole::features).empty() && !faulty.empty()) give({faulty.front()}, PartRole::features);
    const Parts chosen = with(PartRole::features);
    Parts features = chosen.empty() ? those(open, mayBeFeatures) : chosen;
    if (pairUp(features)) return;
    if (chosen.empty() && std::ranges::any_of(all, &DataPart::isTable)) features = those(features, &DataPart::isTable);
    const Parts named = those(features, [&](DataPart* part) { return isNamedForSet(*part); });
    if (!features.empty()) chooseAmong(named.empty() ? features : named);
  }

  [[nodiscard]] bool isNamedForSet(const DataPart& part) const {
    return part.set == (test ? SetHint::test : SetHint::training);
  }

  [[nodiscard]] Parts alike(const DataPart* first, Parts parts) const {
    parts = those(parts, [&](DataPart* part) { return part->isTable() == first->isTable(); });
    if (areClassesTurned(parts, options)) return parts;
    return those(parts, [&](DataPart* part) {
      const bool sparse = part->table.isSparse();
      return sparse == first->table.isSparse() && part->header == first->header &&
             (sparse || part->columns == first->columns);
    });
  }

  /// Those that the user chose, or else the lists of its set. Labels that name no set are the training set's.
  [[nodiscard]] Parts listsFor(const DataPart& features) const {
    if (Parts chosen = with(PartRole::labels); !chosen.empty()) return chosen;
    const auto isForTraining = [](DataPart* part) { return part->set <= SetHint::none && part->isTable(); };
    const bool trains =
        features.set <= SetHint::none || (features.isTable() && std::ranges::none_of(all, isForTraining));
    return those(all, [&](DataPart* list) {
      const bool usable = list->isLabels() || (list->problem && list->named == LabelHint::likely);
      return list != &features && !list->role &&
             (list->set == features.set || (list->set <= SetHint::none && trains)) && usable && !list->file->hidden &&
             (!list->file->sheet || list->named != LabelHint::none);
    });
  }

  /// Of the pairs that fit, names decide: the labels', then the set's, then a match. Then a table beats a vector.
  bool pairUp(const Parts& candidates) {
    using Rank = std::tuple<LabelHint, bool, bool, bool>;
    std::optional<Rank> best;
    Parts lists;
    for (DataPart* features : candidates) {
      for (DataPart* labels : listsFor(*features)) {
        const bool named = labels->role || labels->named == LabelHint::likely;
        const bool upright = labels->labelsRows(features->rows, !features->header.empty());
        const bool turned = features->header.empty() && labels->list.size() == features->columns &&
                            (named || features->rows < features->columns);
        // Beside a table, a vector is seldom the features.
        const bool plausible = features->isTable() || features->role || named ||
                               !(features->holdsClasses || std::ranges::any_of(all, &DataPart::isTable));
        const Rank rank(labels->named, isNamedForSet(*features), namesMatch(features->file->name, labels->file->name),
                        features->isTable());
        if (!plausible || !labels->isList() || !(upright || turned) || rank < best) continue;
        if (std::exchange(best, rank) != rank) rivals = lists = {};
        if (!std::ranges::contains(rivals, features)) rivals.push_back(features);
        if (!std::ranges::contains(lists, labels)) lists.push_back(labels);
      }
    }
    if (!best) return false;
    DataPart* const features = rivals.front();
    if (rivals.size() > 1 && !features->role && (features->isTable() || lists.size() > 1)) return true;
    rivals = lists.size() > 1 && !lists.front()->role ? lists : Parts();
    asked = PartRole::labels;
    if (rivals.empty()) give(lists, PartRole::labels);
    // Vectors of one length stand side by side.
    const auto isBeside = [&](DataPart* part) {
      return !part->isTable() && part->rows == features->rows && part->set == features->set &&
             !std::ranges::contains(lists, part);
    };
    give(features->role || features->isTable() ? Parts{features} : those(candidates, isBeside), PartRole::features);
    return true;
  }

  void chooseAmong(const Parts& tables) {
    // Labels that do not fit are taken all the same, so that the refusal is about them. A list in which all differ
    // only names the classes.
    const Parts unfit = those(listsFor(*tables.front()), [&](DataPart* list) {
      const bool named = list->named == LabelHint::likely;
      if (list->role || (!list->file->packed && (named || tables.front()->isTable()))) return true;
      return named && !list->file->sheet && (hasRepeats(list->list) || !list->holdsClasses);
    });
    if (!unfit.empty()) give({unfit.front()}, PartRole::labels);
    if (!unfit.empty() || tables.size() == 1 || tables.front()->role) {
      give({tables.front()}, PartRole::features);
      return;
    }
    std::size_t most = 0;
    for (DataPart* table : tables) {
      table->ownLabel = ownLabel(*table, options);
      most = std::max(most, table->rows * table->columns);
    }
    // Covers, notes and settings are small.
    const Parts large = those(tables, [&](DataPart* table) { return table->rows * table->columns >= most / 5; });
    const Parts classes = alike(large.front(), tables);
    const auto isLabelled = [](DataPart* table) { return table->ownLabel != LabelHint::none; };
    const Parts labelled = those(large, isLabelled);
    const Parts& likely = labelled.empty() ? large : labelled;
    const bool sheets = tables.front()->file->sheet;
    // By chance, a class may end in a column of few values.
    if (classes.size() > 1 && labelled != large && !(sheets && options.label) &&
        std::ranges::includes(classes, large) &&
        !std::ranges::contains(classes, LabelHint::likely, &DataPart::ownLabel)) {
      give(classes, PartRole::oneClass);
    } else if (sheets || (likely.size() == 1 && those(tables, isLabelled) == labelled)) {
      give({likely.front()}, PartRole::features);
    } else {
      rivals = tables;
    }
  }
};

DataPart& partAt(const ColumnKey& key, const Parts& parts, const char* code) {
  const std::vector<std::string> names = namesOfParts(parts);
  const auto* name = std::get_if<std::string>(&key);
  const std::size_t index = name == nullptr ? std::get<std::size_t>(key)
                                            : static_cast<std::size_t>(std::ranges::find(names, *name) - names.begin());
  if (index < parts.size()) return *parts[index];
  throw Error(code, msg("There is no part \"{0}\". Choose one of {1}, by name or by its index from 0.",
                        name == nullptr ? std::to_string(index) : shortened(*name), listed(names)));
}

[[noreturn]] void askForPart(const Parts& rivals, PartRole role, const DataPart* first, Reading& reading) {
  Question& question = reading.question.emplace(Subject::part);
  question.role = role;
  for (const DataPart* part : rivals) {
    const auto index = static_cast<std::size_t>(part - first);
    question.answers.push_back({index, {shortened(part->file->name)}, msg("{0} {0:row|rows}", grouped(part->rows))});
  }
  const Text names = listed(namesOfParts(rivals));
  throw Error(
      "ambiguous",
      inSet(role, false) == PartRole::labels
          ? msg(R"(Several lists could be the labels. In the option "parts", give the role "labels" to one of {0}.)",
                names)
          : msg("There are several tables, and nothing shows which to read. Give the option \"sheet\": one of {0}.",
                names));
}

}  // namespace

Parts assignPartRoles(std::span<DataPart> parts, const Options& options, Reading& reading) {
  Parts all;
  for (DataPart& part : parts) all.push_back(&part);
  for (const auto& [key, role] : options.parts) partAt(key, all, "parts").role = role;
  const auto isChoice = [](DataPart* part) { return part->file->sheet || part->isTable() || part->problem; };
  if (options.sheet) partAt(*options.sheet, those(all, isChoice), "sheet").role = PartRole::features;
  for (DataPart& part : parts) part.chosen = part.role.has_value();

  std::array sets{SetRoles{all, options, false}, SetRoles{all, options, true}};
  sets[0].fill(those(all, [](DataPart* part) { return part->set <= SetHint::none; }));
  Parts others = those(all, [](DataPart* part) { return part->set > SetHint::none; });
  // The test set that is asked for need not be named, if the training set is.
  if (others.empty() && options.like && std::ranges::contains(all, SetHint::training, &DataPart::set))
    others = those(all, [](DataPart* part) { return part->set == SetHint::none; });
  sets[1].fill(others);
  for (const DataPart& part : parts) {
    reading.parts.push_back({shownText(part.file->name, 240), part.rows, part.columns,
                             part.role.value_or(PartRole::ignored), part.problem ? part.problem->text() : Text()});
  }

  const bool wantsTest = options.like && !options.sheet;
  for (const bool test : {wantsTest, !wantsTest}) {
    const SetRoles& set = sets.at(test ? 1 : 0);
    if (!set.rivals.empty()) askForPart(set.rivals, inSet(set.asked, test), parts.data(), reading);
    if (set.with(PartRole::features).empty() && set.with(PartRole::oneClass).empty()) continue;
    return those(all, [&](DataPart* p) { return p->role && p->role != PartRole::ignored && isTest(*p->role) == test; });
  }
  if (const Parts unusable = those(all, [](DataPart* p) { return p->problem && !p->role; }); !unusable.empty())
    return {unusable.front()};
  throw Error("columns", msg("There are no features here, only labels or single values. Open the features too."));
}

}  // namespace perceptron::reading
