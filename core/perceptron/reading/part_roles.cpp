// The roles of the parts that the user has given none. For the training set, and then for the test set:
// 1. A table and a list of as many labels pair up, by their names where several could. A list serves one set.
// 2. Otherwise a table with a label among its own columns is read by itself.
// 3. Otherwise tables of one shape are one class each.
// All else is left out, and a tie is a question.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "perceptron/reading/parts.hpp"
#include "perceptron/reading/sentences.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

/// Narrows a list to those of which something holds, unless it holds of none.
template <class Item>
void prefer(std::vector<Item>& items, const std::type_identity_t<std::function<bool(const Item&)>>& holds) {
  if (std::ranges::any_of(items, holds)) std::erase_if(items, std::not_fn(holds));
}

Parts partsWhere(Parts parts, const std::function<bool(Part*)>& holds) {
  std::erase_if(parts, std::not_fn(holds));
  return parts;
}

std::vector<std::string> namesOfParts(const Parts& parts) {
  std::vector<std::string> names;
  for (const Part* part : parts) names.push_back(part->file->name);
  return names;
}

/// `likely` for a label that its name or the format shows, and `possible` for one that only its values do.
LabelHint ownLabel(const Part& part, const Options& options) {
  if (part.columns == 1 && !sentenceBesideLabel(part.file->content)) return LabelHint::none;
  const Reading found = examine(
      std::span(part.file, 1),
      {.header = options.header, .delimiter = options.delimiter, .decimal = options.decimal, .turn = options.turn});
  if (found.question && found.question->subject == Subject::label) return LabelHint::possible;
  const auto label = std::ranges::find(found.columns, Role::label, &Column::role);
  if (label == found.columns.end() || label->values.size() < 2) return LabelHint::none;
  if (std::ranges::contains(std::array{Reason::namedLabel, Reason::declared, Reason::format}, label->reason))
    return LabelHint::likely;
  const bool measured = label->values.size() > 2 && std::ranges::any_of(label->values, isFraction);
  const bool repeats = label->kind == Kind::text || 2 * label->values.size() <= found.rows;
  return repeats && !measured ? LabelHint::possible : LabelHint::none;
}

/// Fills the roles of one set.
class SetFiller {
 public:
  SetFiller(const Parts& all, const Options& options, bool test) : all_(all), options_(options), test_(test) {}

  /// `pool` has the parts that are named for the set.
  void fill(const Parts& pool) {
    const Parts open = partsWhere(pool, [](Part* part) { return !part->role && !part->file->hidden; });
    Parts tables = partsWhere(open, &Part::isTable);
    if (const Parts classes = with(PartRole::oneClass); !classes.empty()) {
      give(alike(classes.front(), classes.front()->isTable() ? tables : vectorsIn(open)), PartRole::oneClass);
      return;
    }
    Parts features = with(PartRole::features);
    // A file that the user gave is not passed over for a fault in its text, which may be mended.
    const Parts faulty = partsWhere(open, [](Part* p) { return p->problem && !p->file->problem && !p->file->packed; });
    if (features.empty() && !faulty.empty()) {
      give({faulty.front()}, PartRole::features);
      return;
    }
    if (features.empty()) features = partsWhere(open, [](Part* part) { return part->isTable() || isVector(*part); });
    if (pairUp(features) || features.empty()) return;
    if (features.front()->role || !hasTables(all_)) tables = features;
    prefer(tables, [](Part* part) { return part->set == SetHint::training || part->set == SetHint::test; });
    if (tables.empty()) return;
    // Labels that do not fit are taken all the same, so that the refusal is about them.
    const Parts unfit = partsWhere(listsFor(*tables.front()), [&](Part* list) { return insists(*list, *tables[0]); });
    if (!unfit.empty()) give({unfit.front()}, PartRole::labels);
    if (unfit.empty() && tables.size() > 1 && !tables.front()->role) {
      chooseAmong(tables);
    } else {
      give({tables.front()}, PartRole::features);
    }
  }

  [[nodiscard]] Parts with(PartRole role) const {
    return partsWhere(all_, [&](Part* part) { return part->role == inSet(role, test_); });
  }

  /// The parts that could each have the role `asked`, if no rule decides.
  Parts rivals;
  PartRole asked = PartRole::features;

 private:
  struct Pair {
    Part* features;
    Part* labels;
  };

  static bool hasTables(const Parts& parts) { return std::ranges::any_of(parts, &Part::isTable); }
  static bool isVector(const Part& part) {
    return !part.isTable() && !part.list.empty() && (!part.holdsClasses || part.named == LabelHint::none);
  }
  static Parts vectorsIn(const Parts& parts) {
    return partsWhere(parts, [](Part* part) { return isVector(*part); });
  }
  /// A list in which all differ only names the classes.
  static bool insists(const Part& list, const Part& table) {
    const bool named = list.named == LabelHint::likely;
    if (list.role || (!list.file->packed && (named || (list.set == table.set && table.isTable())))) return true;
    const bool repeats = std::set(list.list.begin(), list.list.end()).size() < list.list.size();
    return named && !list.file->sheet && (repeats || list.problem || !list.holdsClasses);
  }

  void give(const Parts& parts, PartRole role) const {
    for (Part* part : parts) part->role = inSet(role, test_);
  }

  [[nodiscard]] Parts alike(const Part* first, const Parts& tables) const {
    if (areClassesTurned(tables, options_)) return tables;
    return partsWhere(tables, [&](Part* part) {
      return part->sparse == first->sparse && part->header == first->header &&
             (part->sparse || part->columns == first->columns);
    });
  }

  /// Those that the user chose, or else the lists of its set. Labels that name no set are the training set's.
  [[nodiscard]] Parts listsFor(const Part& features) const {
    if (Parts chosen = with(PartRole::labels); !chosen.empty()) return chosen;
    const bool onlyTest =
        !hasTables(partsWhere(all_, [](Part* part) { return part->set <= SetHint::none; })) && features.isTable();
    return partsWhere(all_, [&](Part* list) {
      const bool serves = list->set == features.set || std::max(list->set, features.set) <= SetHint::none ||
                          (list->set == SetHint::none && onlyTest);
      const bool usable = list->isLabels() || (list->problem && list->named == LabelHint::likely);
      return list != &features && !list->role && serves && usable && !list->file->hidden &&
             (!list->file->sheet || list->named != LabelHint::none);
    });
  }

  [[nodiscard]] std::vector<Pair> fittingPairs(const Parts& candidates) const {
    std::vector<Pair> pairs;
    for (Part* features : candidates) {
      for (Part* labels : listsFor(*features)) {
        const bool named = labels->role || labels->named == LabelHint::likely;
        const bool turns = features->header.empty() && labels->list.size() == features->columns &&
                           (named || features->rows < features->columns);
        // Beside a table, a vector is seldom the features.
        const bool plausible =
            features->isTable() || features->role || named || !(features->holdsClasses || hasTables(all_));
        if (plausible && !labels->list.empty() && (labels->labelsRowsOf(*features) || turns))
          pairs.push_back({features, labels});
      }
    }
    return pairs;
  }

  bool pairUp(const Parts& candidates) {
    std::vector<Pair> pairs = fittingPairs(candidates);
    if (pairs.empty()) return false;
    const auto isNamed = [](const Pair& pair) { return pair.labels->named == LabelHint::likely; };
    prefer(pairs, [&](const Pair& pair) { return isNamed(pair) && pair.labels->holdsClasses; });
    prefer(pairs, isNamed);
    prefer(pairs, [](const Pair& pair) { return pair.features->isTable(); });
    prefer(pairs, [](const Pair& pair) { return pair.labels->named != LabelHint::none; });
    prefer(pairs, [&](const Pair& pair) { return pair.features->set == (test_ ? SetHint::test : SetHint::training); });
    prefer(pairs, [](const Pair& pair) { return pair.features->set == pair.labels->set; });
    prefer(pairs, [](const Pair& pair) { return namesMatch(pair.features->file->name, pair.labels->file->name); });
    prefer(pairs, [](const Pair& pair) { return pair.labels->labelsRowsOf(*pair.features); });
    const auto [features, labels] = pairs.front();
    const auto isIn = [&](Part* Pair::* side) {
      return [&, side](Part* p) { return std::ranges::contains(pairs, p, side); };
    };
    const Parts lists = partsWhere(all_, isIn(&Pair::labels));
    rivals = partsWhere(all_, isIn(&Pair::features));
    if (rivals.size() > 1 && !features->role && (features->isTable() || lists.size() > 1)) return true;
    rivals = lists.size() > 1 && !labels->role ? lists : Parts();
    asked = PartRole::labels;
    if (rivals.empty()) give(lists, PartRole::labels);
    // Vectors of one length stand side by side.
    const auto isBeside = [&](Part* part) {
      return !part->role && part->rows == features->rows && part->set == features->set &&
             !std::ranges::contains(lists, part);
    };
    if (!features->role && !features->isTable()) give(partsWhere(vectorsIn(candidates), isBeside), PartRole::features);
    give({features}, PartRole::features);
    return true;
  }

  void chooseAmong(const Parts& tables) {
    std::map<const Part*, LabelHint> label;
    std::size_t most = 0;
    for (const Part* table : tables) {
      label[table] = ownLabel(*table, options_);
      most = std::max(most, table->rows * table->columns);
    }
    const auto isLabelled = [&](Part* table) { return label[table] != LabelHint::none; };
    const bool sheets = tables.front()->file->sheet;
    Parts likely = tables;
    // Covers, notes and settings are small.
    prefer(likely, [&](Part* table) { return table->rows * table->columns >= most / 5; });
    const Parts classes = alike(likely.front(), tables);
    const Parts labelled = partsWhere(tables, isLabelled);
    // By chance, a class may end in a column of few values.
    const bool mayBeClasses =
        classes.size() > 1 && !std::ranges::all_of(likely, isLabelled) && !(sheets && options_.label) &&
        std::ranges::all_of(likely, [&](Part* table) { return std::ranges::contains(classes, table); }) &&
        std::ranges::none_of(classes, [&](Part* table) { return label[table] == LabelHint::likely; });
    prefer(likely, isLabelled);
    if (mayBeClasses) {
      give(classes, PartRole::oneClass);
    } else if (sheets || (likely.size() == 1 && labelled.size() == (isLabelled(likely.front()) ? 1 : 0))) {
      give({likely.front()}, PartRole::features);
    } else {
      rivals = tables;
    }
  }

  const Parts& all_;
  const Options& options_;
  bool test_;
};

Part& partAt(const ColumnKey& key, const Parts& parts, const char* code) {
  const std::vector<std::string> names = namesOfParts(parts);
  const auto* name = std::get_if<std::string>(&key);
  const std::size_t index = name == nullptr ? std::get<std::size_t>(key)
                                            : static_cast<std::size_t>(std::ranges::find(names, *name) - names.begin());
  if (index < parts.size()) return *parts[index];
  throw Error(code, msg("There is no part \"{0}\". Choose one of {1}, by name or by its index from 0.",
                        name == nullptr ? std::to_string(index) : shortened(*name), listed(names)));
}

[[noreturn]] void askForPart(const Parts& rivals, PartRole role, const Part* first, Reading& reading) {
  Question& question = reading.question.emplace(Subject::part);
  question.role = role;
  for (const Part* part : rivals) {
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

Parts assignPartRoles(std::span<Part> parts, const Options& options, Reading& reading) {
  Parts all;
  for (Part& part : parts) all.push_back(&part);
  for (const auto& [key, role] : options.parts) partAt(key, all, "parts").role = role;
  const auto isChoice = [](Part* part) { return part->file->sheet || part->isTable() || part->problem; };
  if (options.sheet) partAt(*options.sheet, partsWhere(all, isChoice), "sheet").role = PartRole::features;
  for (Part& part : parts) part.chosen = part.role.has_value();

  std::array<SetFiller, 2> sets{{{all, options, false}, {all, options, true}}};
  sets[0].fill(partsWhere(all, [](Part* part) { return part->set <= SetHint::none; }));
  Parts others = partsWhere(all, [](Part* part) { return part->set > SetHint::none; });
  // The test set that is asked for need not be named, if the training set is.
  if (others.empty() && options.like && std::ranges::contains(all, SetHint::training, &Part::set))
    others = partsWhere(all, [](Part* part) { return part->set == SetHint::none; });
  sets[1].fill(others);
  for (const Part& part : parts) {
    reading.parts.push_back({part.file->name, part.rows, part.columns, part.role.value_or(PartRole::ignored),
                             part.problem ? part.problem->text() : Text()});
  }

  const bool wantsTest = options.like && !options.sheet;
  for (const bool test : {wantsTest, !wantsTest}) {
    const SetFiller& set = sets.at(test ? 1 : 0);
    if (!set.rivals.empty()) askForPart(set.rivals, inSet(set.asked, test), parts.data(), reading);
    if (set.with(PartRole::features).empty() && set.with(PartRole::oneClass).empty()) continue;
    return partsWhere(all,
                      [&](Part* p) { return p->role && p->role != PartRole::ignored && isTest(*p->role) == test; });
  }
  if (const Parts unusable = partsWhere(all, [](Part* p) { return p->problem && !p->role; }); !unusable.empty())
    return {unusable.front()};
  throw Error("columns", msg("There are no features here, only labels or single values. Open the features too."));
}

}  // namespace perceptron::reading
