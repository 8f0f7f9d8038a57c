// Which column is the label, where neither the user nor the file says. Only a column whose values repeat can be, and in
// rows of pixels only the first or last. The first rule that applies decides, and otherwise the reader asks.
// 1. It is named "label" or "target"; else "y" or an outcome such as "species"; else "class".
// 2. It is last (or first, if the last cannot be), and has a weak name such as "type", is the only column of ±1, is
//    ARFF's last attribute, or completes a truth table.
// 3. It is last and has no rival, which is a column that shows a sign of a label that the last does not match.
// 4. It is first, the last shows no sign, and it has a weak name or ±1, or values of its own and more evidence.
#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

using Columns = std::vector<std::size_t>;

constexpr std::size_t fewClasses = 10;
constexpr std::size_t fewRows = 12;
constexpr std::size_t mostOffered = 6;
/// Among fewer points, as on a blackboard, a coordinate often follows the classes by chance.
constexpr std::size_t fewestRowsOfCopy = 6;

/// In a table of a few rows, each class may have just one.
bool valuesRepeat(const Profile& profile) {
  const std::size_t distinct = profile.distinct;
  return distinct <= 2 * limits::classes &&
         (profile.filled <= 3 ||
          (profile.filled > fewRows ? 3 * distinct <= 2 * profile.filled : distinct < profile.filled));
}

bool haveSameValues(const Profile& a, const Profile& b) {
  return a.kind == b.kind && a.whole == b.whole && a.lowest == b.lowest && a.highest == b.highest &&
         std::ranges::equal(a.words | std::views::keys, b.words | std::views::keys);
}

class LabelFinder {
 public:
  explicit LabelFinder(const Survey& survey) : survey_(survey) {
    for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
      if (!survey.isOpen(i)) continue;
      open_.push_back(i);
      hasX_ = hasX_ || folded(survey.reading.columns[i].name) == "x";
      const bool sameText = of(i).distinct == 1 && survey.table.hasHeader;
      if (of(i).kind == Kind::text && (!valuesRepeat(of(i)) || sameText)) continue;
      usable_.push_back(i);
      wordColumns_ += of(i).kind == Kind::number ? 0 : 1;
    }
  }

  /// The columns that could be the label, without the far-fetched ones if there are others.
  [[nodiscard]] Columns candidates() const {
    const Columns all = those(open_, [&](std::size_t i) { return holdsClasses(i); });
    const Columns plausible = those(all, [&](std::size_t i) { return !isFarFetched(i); });
    return plausible.empty() ? all : plausible;
  }

  /// One column if the evidence is clear, several if it is not, and none if no column holds classes.
  [[nodiscard]] Columns find() const {
    for (const LabelHint name : {LabelHint::certain, LabelHint::likely, LabelHint::strong}) {
      Columns named = those(open_, [&](std::size_t i) { return hint(i) == name && holdsClasses(i); });
      if (!named.empty()) return isLast(named.back()) ? Columns{named.back()} : named;
    }
    // Such a name is believed even when the values are wrong, so that the refusal is about this column.
    const Columns misnamed = those(open_, [&](std::size_t i) { return hint(i) >= LabelHint::strong; });
    if (!misnamed.empty()) return {misnamed.back()};
    return areAllPixels() ? Columns() : byValues(candidates());
  }

  /// The measurements at the table's end, if they may be what the file was made to predict, as for regression: that is
  /// where nothing speaks for `column` but its few values.
  [[nodiscard]] std::optional<std::size_t> measuredRivalOf(std::size_t column) const {
    if (usable_.empty() || hint(column) != LabelHint::none || isPicture()) return std::nullopt;
    const std::size_t last = usable_.back();
    const bool measured = of(last).kind == Kind::number && of(last).distinct > 2 && !holdsClasses(last);
    return measured && !standsOut(column) ? std::optional(last) : std::nullopt;
  }

  /// Whether the table is a few long rows of measurements, in which the columns `found` look like classes by chance.
  [[nodiscard]] bool areRowsVariables(const Columns& found) const {
    const Table& table = survey_.table;
    if (table.rows < 2 || table.rows > fewRows || usable_.size() < 3 * table.rows) return false;
    if (isPicture() || squareSide(table.columns.size() - 1) != 0) return false;
    if ((table.hasHeader && !isNumber(table.names.back())) || survey_.options.turn || survey_.options.like)
      return false;
    const auto convinces = [&](std::size_t i) {
      return of(i).kind != Kind::number || (of(i).distinct > 1 && 2 * of(i).distinct <= of(i).filled);
    };
    return std::ranges::none_of(found, convinces) && profileOfRow(table, table.rows - 1).distinct > fewClasses;
  }

  [[nodiscard]] Reason reason(std::size_t column) const {
    if (hint(column) != LabelHint::none) return Reason::namedLabel;
    if (isLast(column)) return Reason::lastAndFew;
    return isFirst(column) ? Reason::firstAndFew : Reason::few;
  }

  /// Whether the columns make a picture with none left over, and neither end stands apart from the pixels.
  [[nodiscard]] bool areAllPixels() const {
    const auto isShade = [&](std::size_t i) {
      return of(i).kind == Kind::number && of(i).lowest >= -1 && of(i).highest <= (of(i).whole ? 255 : 1);
    };
    const auto isPixel = [&](std::size_t i) {
      return !of(i).whole || looksLikePixel(i) || folded(survey_.reading.columns[i].name).starts_with("pix");
    };
    return squareSide(usable_.size()) != 0 && std::ranges::all_of(usable_, isShade) && isPixel(usable_.front()) &&
           isPixel(usable_.back());
  }

 private:
  [[nodiscard]] const Profile& of(std::size_t column) const { return survey_.profiles[column]; }
  [[nodiscard]] bool isFirst(std::size_t column) const { return !usable_.empty() && column == usable_.front(); }
  [[nodiscard]] bool isLast(std::size_t column) const { return !usable_.empty() && column == usable_.back(); }
  [[nodiscard]] bool isPicture() const { return squareSide(usable_.size() - 1) != 0; }

  [[nodiscard]] LabelHint hint(std::size_t column) const {
    const std::string& name = survey_.reading.columns[column].name;
    // Beside "x", a "y" that is not last is a coordinate.
    if (folded(name) == "y") return hasX_ && !isLast(column) ? LabelHint::none : LabelHint::likely;
    return labelHint(name);
  }

  [[nodiscard]] bool holdsClasses(std::size_t column) const {
    const Profile& profile = of(column);
    const std::size_t distinct = profile.distinct;
    const bool named = hint(column) != LabelHint::none;
    const bool atEdge = isFirst(column) || isLast(column);
    if (isPicture() && profile.kind == Kind::number && !named) return atEdge && profile.whole && distinct > 1;
    if (!valuesRepeat(profile)) return false;
    if (profile.kind != Kind::number) return distinct > 1 || named || isLast(column);
    if (distinct > limits::classes) return false;
    if (!profile.whole) return (atEdge || named) && distinct <= fewClasses && 3 * distinct <= profile.filled;
    if (named) return true;
    if (distinct == 1) return isLast(column);
    return distinct <= fewClasses || (atEdge && (distinct <= 3 * fewClasses || 10 * distinct <= profile.filled));
  }

  /// A pixel at a picture's corner is mostly blank, or takes more shades than most sets have classes.
  [[nodiscard]] bool looksLikePixel(std::size_t column) const {
    return 10 * of(column).zeros > 8 * of(column).filled || of(column).distinct > 3 * fewClasses;
  }

  /// Years, fractions, one value and mostly gaps are a label only where nothing else can be.
  [[nodiscard]] bool isFarFetched(std::size_t column) const {
    const Profile& profile = of(column);
    if (2 * profile.filled < survey_.table.rows) return true;
    if (profile.kind != Kind::number) return false;
    return !profile.whole || profile.highest >= 1000 || profile.distinct == 1 ||
           (isPicture() && looksLikePixel(column));
  }

  // The signs of a label, beside a weak name.
  [[nodiscard]] bool isTwoValued(std::size_t column) const { return of(column).distinct == 2; }
  [[nodiscard]] bool isSorted(std::size_t column) const {
    return of(column).distinct > 1 && of(column).runs == of(column).distinct &&
           of(column).filled >= 3 * of(column).distinct;
  }
  [[nodiscard]] bool isOnlyWords(std::size_t column) const {
    return wordColumns_ == 1 && of(column).kind != Kind::number;
  }
  [[nodiscard]] bool isOnlyPlusMinusOne(std::size_t column) const {
    return isTwoValued(column) && of(column).lowest == -1 && of(column).highest == 1 && alike(column, 1) == 0;
  }

  /// How many other columns have its values, up to `most`.
  [[nodiscard]] std::size_t alike(std::size_t column, std::size_t most) const {
    std::size_t count = 0;
    for (const std::size_t other : usable_) {
      if (other != column && haveSameValues(of(column), of(other)) && ++count == most) break;
    }
    return count;
  }
  /// One of many columns with the same answers may be just one more question.
  [[nodiscard]] bool isOneOfMany(std::size_t column) const { return alike(column, 3) == 3; }
  [[nodiscard]] bool hasValuesOfItsOwn(std::size_t column) const {
    return isOnlyWords(column) || (isTwoValued(column) && alike(column, 1) == 0);
  }
  [[nodiscard]] bool isBit(std::size_t column) const { return isTwoValued(column) && of(column).kind == Kind::number; }
  [[nodiscard]] bool showsSign(std::size_t column) const {
    const bool verdict = isTwoValued(column) && (!isOneOfMany(column) || (isBit(column) && survey_.table.hasHeader));
    return verdict || isSorted(column) || isOnlyWords(column);
  }

  /// Whether it passes for the label of a table that ends in measurements.
  [[nodiscard]] bool standsOut(std::size_t column) const {
    const bool header = survey_.table.hasHeader;
    if (isOnlyPlusMinusOne(column) || survey_.isNominal(column)) return true;
    if (!isFirst(column))
      return isOnlyWords(column) && (!header || isTwoValued(column) || of(column).runs == of(column).distinct);
    const bool alone = !header && candidates().size() == 1;
    return of(column).kind != Kind::number || isSorted(column) || hasValuesOfItsOwn(column) || alone;
  }

  /// Whether `other` shows a sign that the column at the table's `end` does not match.
  [[nodiscard]] bool isRival(std::size_t other, std::size_t end, bool onlyNamed, bool endShowsSign) const {
    if (onlyNamed || isOnlyPlusMinusOne(other)) {
      return !endShowsSign || isFirst(other) || (onlyNamed && isTwoValued(other));
    }
    if (isFirst(other)) {
      const bool sortedAlone = isSorted(other) && !isSorted(end) && isTwoValued(other);
      // From the many columns that are like the last: by its values, or by a column of another kind beside it.
      const bool standsApart =
          isOneOfMany(end) && of(other).distinct <= fewClasses &&
          (alike(other, 1) == 0 || (haveSameValues(of(other), of(end)) && !holdsClasses(usable_[1])));
      return sortedAlone || (!endShowsSign && (isSorted(other) || hasValuesOfItsOwn(other) || standsApart));
    }
    if (endShowsSign) return false;
    if (isLast(end)) return isOnlyWords(other) && isSorted(other);
    return isOnlyWords(other) || (isTwoValued(other) && survey_.table.hasHeader);
  }

  /// Against a last column that shows no sign.
  [[nodiscard]] bool firstIsClear(std::size_t first, std::size_t last) const {
    if (hint(first) != LabelHint::none || isOnlyPlusMinusOne(first)) return true;
    const bool lastIsQuestion = isOneOfMany(last) && !isBit(last) && !(isTwoValued(last) && survey_.table.hasHeader);
    const bool lastIsCount = of(last).distinct > fewClasses && isTwoValued(first);
    return hasValuesOfItsOwn(first) && (isSorted(first) || lastIsQuestion || lastIsCount);
  }

  [[nodiscard]] Columns byValues(const Columns& candidates) const {
    if (candidates.size() < 2) return candidates;
    // Weka takes the last attribute.
    const std::size_t back = candidates.back();
    const bool atEnd = isLast(back) || back + 1 == survey_.profiles.size();
    if (atEnd && survey_.isNominal(back)) return {back};
    Columns named = those(candidates, [&](std::size_t i) { return hint(i) != LabelHint::none; });
    const std::size_t end = isLast(candidates.back()) ? candidates.back() : candidates.front();
    if (!isLast(end) && !isFirst(end)) {
      const Columns marked = those(candidates, [&](std::size_t i) { return isOnlyPlusMinusOne(i) || isOnlyWords(i); });
      if (!named.empty()) return named;
      return marked.empty() ? candidates : marked;
    }
    if (std::ranges::contains(named, end) || isOnlyPlusMinusOne(end)) return {end};
    for (const std::size_t column : {end, candidates.front()}) {
      if (isTruthTableOf(survey_, column)) return {column};
    }
    const bool sign = showsSign(end);
    const Columns field =
        those(candidates, [&](std::size_t i) { return i == end || isRival(i, end, named == Columns{i}, sign); });
    const bool ends = field.size() == 2 && isFirst(field.front()) && isLast(end);
    return ends && !sign && firstIsClear(field.front(), end) ? Columns{field.front()} : field;
  }

  const Survey& survey_;
  Columns open_;
  /// The open columns that could be features.
  Columns usable_;
  std::size_t wordColumns_ = 0;
  bool hasX_ = false;
};

Error labelQuestion(Survey& survey, Columns candidates, std::optional<std::size_t> measured) {
  // Labels stand near the ends.
  if (candidates.size() > mostOffered)
    candidates.erase(candidates.begin() + (mostOffered / 2), candidates.end() - (mostOffered / 2));
  Question& question = survey.reading.question.emplace(measured ? Subject::classes : Subject::label);
  Text choices;
  for (const std::size_t column : candidates) {
    const std::vector<std::string> values = survey.values(column);
    const std::string& name = survey.reading.columns[column].name;
    question.answers.push_back({column, name.empty() ? msg("Column {0}", column + 1) : Text{shortened(name)},
                                msg("{0} {0:class|classes}: {1}", values.size(), listed(values, 4))});
    const Text choice = name.empty() ? msg("{0} for {1}", column, survey.title(column)) : survey.title(column);
    choices = choices.empty() ? choice : msg("{0} or {1}", choices, choice);
  }
  if (measured)
    return {
        "ambiguous",
        msg("The table ends in measurements, {0}, and a perceptron learns classes. Group them into classes, or give the option \"label\": {1}.",
            survey.title(*measured), choices)};
  return {"ambiguous",
          msg("The file does not show which column is the label. Give the option \"label\": {0}.", choices)};
}

}  // namespace

bool isTruthTableOf(const Survey& survey, std::size_t label) {
  std::size_t combinations = 1;
  std::size_t inputs = 0;
  for (std::size_t i = 0; i < survey.profiles.size() && combinations <= survey.table.rows; ++i) {
    if (i == label || !survey.isOpen(i) || survey.profiles[i].distinct < 2) continue;
    combinations *= survey.profiles[i].distinct;
    ++inputs;
  }
  return inputs >= 2 && combinations == survey.table.rows;
}

std::vector<std::size_t> copiesOf(const Survey& survey, std::size_t label) {
  const Profile& classes = survey.profiles[label];
  Columns copies;
  for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
    const Profile& profile = survey.profiles[i];
    const bool sameShape = profile.distinct == classes.distinct && profile.runs == classes.runs;
    const bool chance = profile.kind == Kind::number && profile.filled < fewestRowsOfCopy;
    if (i != label && survey.isOpen(i) && sameShape && profile.whole && !chance) copies.push_back(i);
  }
  if (copies.empty() || classes.distinct < 2 || classes.distinct > limits::classes) return {};

  // With as many values as classes, a column pairs with them one to one if each class keeps the value of its first row.
  const std::vector<CellColumn>& columns = survey.table.columns;
  std::map<std::uint64_t, std::pair<std::size_t, std::size_t>> firstAndCount;
  for (std::size_t row = 0; row < survey.table.rows && !copies.empty(); ++row) {
    if (columns[label].cell(row).kind == CellKind::missing) continue;
    auto& [first, count] = firstAndCount[columns[label].key(row)];
    if (count++ == 0) first = row;
    const std::size_t earlier = first;
    std::erase_if(copies, [&](std::size_t i) { return columns[i].key(row) != columns[i].key(earlier); });
  }
  return std::ranges::all_of(firstAndCount, [](const auto& rows) { return rows.second.second > 1; }) ? copies
                                                                                                     : Columns();
}

std::optional<Error> proposeLabel(Survey& survey) {
  if (survey.table.format == Format::libsvm) {
    if (survey.isOpen(0)) survey.assign(0, Role::label, Reason::format);
    return std::nullopt;
  }
  const LabelFinder finder(survey);
  Columns found = finder.find();
  if (finder.areRowsVariables(found))
    return Error(
        "label",
        msg("The table has only {0} rows of {1} numbers, so its examples may be in columns. Then its last row holds measurements, as for regression, and a perceptron learns classes. Group those into classes, or choose the label column.",
            survey.table.rows, grouped(survey.profiles.size())));
  if (found.empty()) {
    if (!finder.areAllPixels()) return std::nullopt;
    return Error("label", msg("Every column is a pixel, so there is no label. Add a column of classes."));
  }
  std::size_t label = found.back();
  const Columns copies = copiesOf(survey, label);
  std::erase_if(found, [&](std::size_t i) { return std::ranges::contains(copies, i); });
  const std::optional<std::size_t> measured = finder.measuredRivalOf(label);
  if ((found.size() > 1 || measured) && !survey.options.like)
    return labelQuestion(survey, found.size() > 1 ? found : finder.candidates(), measured);
  // Of a code and a name for the same classes, the name says more.
  const auto words = std::ranges::find(copies, Kind::text, [&](std::size_t i) { return survey.profiles[i].kind; });
  const bool isCode = survey.profiles[label].kind == Kind::number && finder.reason(label) != Reason::namedLabel;
  if (isCode && words != copies.end() && survey.table.hasHeader) label = *words;
  survey.assign(label, Role::label, finder.reason(label));
  return std::nullopt;
}

}  // namespace perceptron::reading
