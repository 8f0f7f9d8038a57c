#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/vocabulary.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

constexpr Refusal notFinite{
    "value",
    Phrase(
        "Line {0} has \"{2}\" in {1}, which is not a finite number. Give a number or leave it empty, or choose to read unreadable cells as missing.")};
constexpr Refusal notNumber{
    "value",
    Phrase(
        "Line {0} has \"{2}\" in {1}, where a number is expected. Correct it or leave it empty, or choose to read unreadable cells as missing.")};

/// Turns cells into numbers and classes, and keeps count of all that it changes.
class Assembler {
 public:
  explicit Assembler(const Survey& survey)
      : survey_(survey), table_(survey.table), columns_(survey.reading.columns), choices_(columns_.size()) {
    for (std::size_t i = 0, feature = 0; i < columns_.size(); ++i) {
      const Role role = columns_[i].role;
      featureOf_.push_back(feature);
      if (role != Role::number && role != Role::category) continue;
      const bool plain = role == Role::number && table_.columns[i].texts().empty() && !table_.isSparse();
      if (!table_.isInMatrix(i)) (plain ? plain_ : used_).push_back(i);
      feature += role == Role::number ? 1 : columns_[i].values.size();
    }
  }

  /// Gives the rows that have a label.
  std::vector<std::size_t> addLabels(Dataset& dataset) {
    const std::size_t column = *survey_.label();
    std::vector<std::size_t> rows;
    std::vector<std::size_t> choiceOfRow;
    for (std::size_t row = 0; row < table_.rows; ++row) {
      const Choice& choice = choiceIn(row, column);
      if (choice.unreadable) refuseOrCount(row, column);
      if (choice.unreadable || choice.missing) {
        unlabelled_.add(table_.lines[row]);
        continue;
      }
      if (!choice.index && survey_.reading.labelled) unknownClasses_.add(table_.lines[row]);
      rows.push_back(row);
      choiceOfRow.push_back(choice.label);
    }
    if (rows.empty()) throw emptyLabel(survey_.title(column));
    Labels labels = std::move(labels_).finish();
    dataset.labels.classes = std::move(labels.classes);
    for (const std::size_t choice : choiceOfRow) dataset.labels.ofRow.push_back(labels.ofRow[choice]);
    return rows;
  }

  Matrix denseValues(const std::vector<std::size_t>& rows, std::size_t features) {
    limits::checkSize(rows.size(), features);
    CellsBuilder cells;
    std::vector<double> batch;
    // Row by row, a narrow or a wide table would take a third longer.
    const std::size_t rowsInBatch = 1 + (16384 / (features + 1));
    for (std::size_t done = 0; done < rows.size(); done += rowsInBatch) {
      batch.assign(std::min(rowsInBatch, rows.size() - done) * features, 0);
      for (std::size_t i = done, at = 0; at < batch.size(); ++i, at += features)
        putColumns(rows[i], [to = &batch[at]](std::size_t feature, double value) { to[feature] = value; });
      for (const std::size_t column : plain_) {
        const CellColumn& numbers = table_.columns[column];
        for (std::size_t i = done, at = featureOf_[column]; at < batch.size(); ++i, at += features)
          batch[at] = numbers.cell(rows[i]).value;
      }
      // The first rows settle the type. Until then, room for all would be taken again at each widening.
      if (16 * done >= rows.size()) cells.reserve(features * rows.size());
      // No cell is infinite, so it takes them all.
      static_cast<void>(cells.add(batch));
    }
    return std::move(cells).finish(features);
  }

  Matrix sparseValues(const std::vector<std::size_t>& rows, std::size_t features) {
    const Matrix& whole = table_.sparse;
    if (used_.empty() && table_.oddCells.empty() && rows.size() == whole.rows() && features == whole.columns())
      return std::move(survey_.table.sparse);
    SparseBuilder matrix;
    SparseRow given;
    SparseRow entries;
    const auto put = [&](std::size_t feature, double value) {
      if (value != 0) entries.add(feature, value);
    };
    for (const std::size_t row : rows) {
      entries.clear();
      whole.copyRow(row, given);
      for (std::size_t i = 0; i < given.size(); ++i) {
        const std::size_t column = given.columns[i] + 1;
        if (columns_[column].role == Role::number && table_.isInMatrix(column))
          put(featureOf_[column], std::isnan(given.values[i]) ? numberIn(row, column) : given.values[i]);
      }
      putColumns(row, put);
      entries.sort();
      matrix.addRow(entries);
    }
    return std::move(matrix).finish(features);
  }

  void addNotes(std::vector<Text>& notes) const {
    NumberForms forms;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].role == Role::number || isNumericLabel(columns_[i])) forms.add(table_.columns[i].forms);
    }
    const auto [none, point, comma, doubtfulPoint, doubtfulComma] = forms.marks;
    if (comma > 0 || (doubtfulComma > 0 && survey_.reading.decimal == DecimalMark::comma))
      notes.push_back(msg("Read commas in numbers as decimal marks: 1,5 is 1.5."));
    if ((forms.trimmings & thousands) != 0)
      notes.push_back(msg("Read the separators between groups of digits as marking thousands."));
    if ((forms.trimmings & percent) != 0) notes.push_back(msg("Read percentages as fractions: 25% is 0.25."));
    if ((forms.trimmings & currency) != 0) notes.push_back(msg("Read amounts of money without their currency signs."));
    if ((forms.trimmings & accountingMinus) != 0)
      notes.push_back(msg("Read numbers in brackets, or with a minus sign after them, as negative."));
    if (booleans_) notes.push_back(msg("Read true as 1 and false as 0."));
    if (respelled_.count > 0)
      notes.push_back(
          msg(R"(Read {0} {0:cell|cells} as another spelling of the same word. On line {1}, "{2}" is "{3}".)",
              respelled_.count, respelled_.firstLine, firstRespelling_.first, firstRespelling_.second));
    unreadable_.report(Phrase("Read {0} {0:cell|cells} that held no finite number as missing, from line {1}."), notes);
    unknownValues_.report(
        Phrase(
            "{0} {0:cell has|cells have} a value that the training set lacks, from line {1}. All its indicators are 0 there."),
        notes);
    unknownClasses_.report(
        Phrase(
            "{0} {0:row has|rows have} a class that the training set lacks, from line {1}. No prediction can be right there."),
        notes);
    unlabelled_.report(Phrase("Left out {0} {0:row|rows} with no label, from line {1}."), notes);
    if (!gapped_.empty())
      notes.push_back(msg(
          "{0} {0:cell is|cells are} missing in {2}, from line {1}. The rows are kept; in training, a gap takes the training rows' mean.",
          gaps_.count, gaps_.firstLine, survey_.titles(std::vector(gapped_.begin(), gapped_.end()))));
  }

 private:
  /// What one value of the label or of a category comes to.
  struct Choice {
    std::string text;
    /// Among the column's values.
    std::optional<std::size_t> index = std::nullopt;
    bool respelled = false;
    bool missing = false;
    bool unreadable = false;
    /// Its row in `labels_`.
    std::size_t label = 0;
  };
  struct Choices {
    Numbering<std::uint64_t> keys;
    std::vector<Choice> all;
  };

  /// `put` gets a feature and its value. The features that it does not get are 0.
  void putColumns(std::size_t row, const auto& put) {
    for (const std::size_t i : used_) {
      if (columns_[i].role == Role::number) {
        const Cell cell = table_.columns[i].cell(row);
        put(featureOf_[i], cell.kind == CellKind::number ? cell.value : numberIn(row, i));
      } else if (const Choice& choice = choiceIn(row, i); choice.index) {
        put(featureOf_[i] + *choice.index, 1);
      } else if (choice.missing) {
        const double missing = gapIn(row, i);
        for (std::size_t value = 0; value < columns_[i].values.size(); ++value) put(featureOf_[i] + value, missing);
      } else {
        unknownValues_.add(table_.lines[row]);
      }
    }
  }

  double gapIn(std::size_t row, std::size_t column) {
    gaps_.add(table_.lines[row]);
    gapped_.insert(column);
    return gap;
  }

  void refuseOrCount(std::size_t row, std::size_t column) {
    unreadable_.add(table_.lines[row]);
    if (survey_.options.unreadableIsMissing) return;
    const std::string text = table_.text(row, column);
    throw(isText(text) ? notNumber : notFinite)(table_.lines[row], survey_.title(column), shortened(text));
  }

  double numberIn(std::size_t row, std::size_t column) {
    const Cell cell = readCell(table_.text(row, column), survey_.reading.decimal);
    booleans_ = booleans_ || cell.kind == CellKind::boolean;
    if (cell.kind <= CellKind::boolean) return cell.value;
    if (cell.kind >= CellKind::notFinite) refuseOrCount(row, column);
    return gapIn(row, column);
  }

  Choice newChoice(std::size_t row, std::size_t index) {
    const Column& column = columns_[index];
    const Cell cell = table_.columns[index].cell(row);
    Choice choice{.text = table_.text(row, index)};
    if (cell.kind == CellKind::number) choice.text = numberName(cell.value, choice.text);
    // A word that is spelled as a value is that value, even if a word such as "None" could mean a gap.
    const bool exact = std::ranges::contains(column.values, choice.text);
    choice.missing = !exact && (cell.kind == CellKind::missing || cell.kind == CellKind::notFinite ||
                                (cell.kind == CellKind::placeholder && column.kind != Kind::text));
    if (!choice.missing) choice.index = findValue(column.values, choice.text);
    choice.respelled = choice.index && !exact;
    if (column.role != Role::label) return choice;
    const bool stray = cell.kind == CellKind::text && isNumericLabel(column) && !choice.index;
    choice.unreadable = stray || (choice.missing && cell.kind == CellKind::notFinite);
    if (choice.missing || stray) return choice;
    labels_.add(choice.index ? column.values[*choice.index] : choice.text);
    choice.label = labelCount_++;
    return choice;
  }

  const Choice& choiceIn(std::size_t row, std::size_t column) {
    auto& [keys, all] = choices_[column];
    const std::size_t number = keys.add(table_.columns[column].slot(row));
    const Choice& choice = number < all.size() ? all[number] : all.emplace_back(newChoice(row, column));
    if (choice.respelled && respelled_.count == 0)
      firstRespelling_ = {shortened(choice.text), shortened(columns_[column].values[choice.index.value_or(0)])};
    if (choice.respelled) respelled_.add(table_.lines[row]);
    return choice;
  }

  const Survey& survey_;
  const Table& table_;
  const std::vector<Column>& columns_;
  /// The columns that have nothing but numbers, and all other features' columns that are not in a sparse matrix.
  std::vector<std::size_t> plain_;
  std::vector<std::size_t> used_;
  /// By column.
  std::vector<std::size_t> featureOf_;
  std::vector<Choices> choices_;
  /// It is given each different label once.
  LabelsBuilder labels_;
  std::size_t labelCount_ = 0;

  std::set<std::size_t> gapped_;
  Occurrences gaps_;
  Occurrences unlabelled_;
  Occurrences unreadable_;
  Occurrences unknownValues_;
  Occurrences unknownClasses_;
  Occurrences respelled_;
  std::pair<std::string, std::string> firstRespelling_;
  bool booleans_ = false;
};

void addWords(Survey& survey, const std::vector<std::size_t>& rows, Dataset& dataset) {
  std::vector<Column>& columns = survey.reading.columns;
  const bool alone = std::ranges::count_if(columns, givesFeatures) == 1;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Column& column = columns[i];
    if (column.role != Role::words) continue;
    std::vector<std::string> texts;
    texts.reserve(rows.size());
    for (const std::size_t row : rows) texts.push_back(survey.table.text(row, i));
    addWordFeatures(dataset, std::move(texts), column, alone ? "" : indicatorName(column.feature, ""));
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

void nameParts(const Survey& survey, Dataset& dataset) {
  for (const Column& column : survey.reading.columns) {
    if (column.role == Role::number) dataset.features.push_back(column.feature);
    if (column.role == Role::label && !column.name.empty()) dataset.labelName = column.name;
    if (column.role == Role::category) {
      for (const std::string& value : column.values) dataset.features.push_back(indicatorName(column.feature, value));
    }
    limits::checkSize(0, dataset.features.size());
    dataset.zeroIfAbsent.resize(dataset.features.size(), column.role == Role::category || survey.table.isSparse());
  }
  if (std::ranges::find(dataset.zeroIfAbsent, true) == dataset.zeroIfAbsent.end()) dataset.zeroIfAbsent.clear();
  if (dataset.features.empty() && !std::ranges::contains(survey.reading.columns, Role::words, &Column::role))
    throw Error(
        "columns",
        msg("Beside the label, no column can be a feature. Add a column of numbers, or give a column that was left out a role."));
}

/// Sets what follows from the ranges of the features: whether they are pixels, and whether they need scaling.
void judgeRanges(const Survey& survey, Dataset& dataset) {
  Reading& reading = survey.reading;
  std::size_t numbers = 0;
  bool bytes = true;
  bool withinOne = true;
  double narrowest = HUGE_VAL;
  double widest = 0;
  for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
    const Profile& profile = survey.profiles[i];
    if (reading.columns[i].role != Role::number) continue;
    ++numbers;
    bytes = bytes && profile.whole && profile.lowest >= 0 && profile.highest <= 255;
    withinOne = withinOne && profile.lowest >= -1 && profile.highest <= 1;
    const double range = profile.highest - profile.lowest;
    if (range > 0) narrowest = std::min(narrowest, range);
    widest = std::max(widest, range);
  }
  const bool words = std::ranges::contains(reading.columns, Role::words, &Column::role);
  const std::size_t side = numbers == dataset.features.size() && !words ? squareSide(numbers) : 0;
  reading.square = side != 0;
  const Options& options = survey.options;
  if (options.images == true && !reading.square)
    throw Error(
        "images",
        msg("{0} {0:feature does|features do} not make a picture, which needs 64, 256 or 784 columns of numbers. Turn images off, or leave out the other columns.",
            dataset.features.size()));
  // Unless told, such a square of numbers is a picture if they are whole from 0 to 255, or within ±1.
  reading.images =
      reading.square && options.images.value_or(options.like ? options.like->imageSide != 0 : bytes || withinOne);
  dataset.imageSide = reading.images ? side : 0;
  reading.scalesDiffer = !reading.images && widest >= 100 * narrowest;
}

Source sourceOf(const Survey& survey) {
  const Reading& reading = survey.reading;
  Source source{.columns = {reading.columns.begin(), reading.columns.end()},
                .placed = reading.format != Format::libsvm,
                .decimal = survey.knownMark,
                .encoding = survey.options.encoding,
                .scalesDiffer = reading.scalesDiffer,
                .header = survey.options.header,
                .delimiter = survey.options.delimiter};
  source.columns[*survey.label()].values.clear();
  return source;
}

}  // namespace

void assemble(Survey& survey) {
  Dataset dataset;
  nameParts(survey, dataset);
  judgeRanges(survey, dataset);

  Assembler assembler(survey);
  const std::vector<std::size_t> rows = assembler.addLabels(dataset);
  dataset.values = survey.table.isSparse() ? inQuickestForm(assembler.sparseValues(rows, dataset.features.size()))
                                           : assembler.denseValues(rows, dataset.features.size());
  std::vector<Text>& notes = survey.reading.notes;
  assembler.addNotes(notes);
  addWords(survey, rows, dataset);
  if (dataset.imageSide != 0)
    notes.push_back(msg("Each row is shown as a picture of {0} × {0} pixels.", dataset.imageSide));
  if (dataset.labels.classes.size() == 1 && !survey.options.like)
    notes.push_back(msg("Every row has the same class. Training needs at least two."));
  dataset.notes = notes;
  dataset.source = sourceOf(survey);
  survey.reading.rows = rows.size();
  survey.reading.features = dataset.features.size();
  for (const std::string& name : dataset.labels.classes) survey.reading.classes.push_back({name});
  for (const std::uint8_t index : dataset.labels.ofRow) ++survey.reading.classes[index].count;
  survey.reading.data = share(std::move(dataset));
}

}  // namespace perceptron::reading
