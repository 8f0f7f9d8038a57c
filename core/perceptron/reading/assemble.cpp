#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/spellings.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t cellsInBatch = 4096;

constexpr auto readThousands = Phrase("Read the separators between groups of digits as marking thousands.");
constexpr auto readPercents = Phrase("Read percentages as fractions: 25% is 0.25.");
constexpr auto readCurrency = Phrase("Read amounts of money without their currency signs.");
constexpr auto readAccountingMinus = Phrase("Read numbers in brackets, or with a minus sign after them, as negative.");

/// Turns rows of cells into numbers and classes, and keeps count of all that it changes.
class Assembler {
 public:
  Assembler(const Survey& survey, std::size_t features, bool takesMatrix)
      : survey_(survey),
        columns_(survey.reading.columns),
        label_(*survey.label()),
        classes_(columns_[label_].values),
        features_(features),
        takesMatrix_(takesMatrix),
        batch_(features * (1 + (cellsInBatch / std::max<std::size_t>(features, 1)))),
        featureOf_(columns_.size()),
        texts_(columns_.size()),
        hasGaps_(columns_.size()) {
    labelOfRow_.reserve(survey.profiles[label_].filled());
    labelOfWord_.resize(1 + survey.profiles[label_].entries());
    std::size_t feature = 0;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const Role role = columns_[i].role;
      if (role == Role::label || role == Role::ignored) continue;
      if (role == Role::number && survey.table.isSparse()) {
        featureOf_[i] = feature;
      } else {
        uses_.push_back({i, role, feature, categories_.size()});
      }
      feature += role == Role::number ? 1 : 0;
      if (role != Role::category) continue;
      categories_.push_back({Spellings(columns_[i].values), std::vector<Known>(1 + survey.profiles[i].entries())});
      feature += columns_[i].values.size();
    }
  }

  void add(const TableRow& row) {
    line_ = row.place.line;
    if (!addLabel(row)) {
      unlabelled_.add(line_);
    } else if (survey_.table.isSparse()) {
      if (!takesMatrix_) addSparse(row);
    } else {
      double* const values = batch_.data() + batched_;
      putUses(row, [values](std::size_t feature, double value) { values[feature] = value; });
      batched_ += features_;
      if (batched_ == batch_.size()) endBatch();
    }
  }

  [[nodiscard]] std::vector<std::vector<std::string>> takeTexts() { return std::move(texts_); }

  void finish(Dataset& dataset, std::vector<Text>& notes) && {
    if (takesMatrix_) {
      dataset.values = *survey_.table.matrix;
    } else if (survey_.table.isSparse()) {
      dataset.values = inQuickestForm(std::move(sparse_).finish(features_));
    } else {
      endBatch();
      dataset.values = std::move(cells_).finish(features_);
    }
    dataset.labels = std::move(labels_).finish();
    std::vector<std::uint8_t> ofRow(labelOfRow_.size());
    std::ranges::transform(labelOfRow_, ofRow.begin(), [&](std::size_t label) { return dataset.labels.ofRow[label]; });
    dataset.labels.ofRow = std::move(ofRow);
    unsigned trimmings = 0;
    bool commas = false;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].role != Role::number) continue;
      const Profile& profile = survey_.profiles[i];
      trimmings |= profile.trimmings();
      commas = commas || profile.count(MarkShown::comma) > 0 ||
               (profile.count(MarkShown::doubtfulComma) > 0 && survey_.reading.decimal == DecimalMark::comma);
    }
    if (commas) notes.push_back(msg("Read commas in numbers as decimal marks: 1,5 is 1.5."));
    constexpr std::array trimmingNotes{&readThousands, &readPercents, &readCurrency, &readAccountingMinus};
    for (std::size_t bit = 0; bit < trimmingNotes.size(); ++bit) {
      if (((trimmings >> bit) & 1U) != 0) notes.push_back((*trimmingNotes.at(bit))());
    }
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
    std::vector<std::size_t> gapped;
    for (std::size_t i = 0; i < hasGaps_.size(); ++i) {
      if (hasGaps_[i]) gapped.push_back(i);
    }
    if (!gapped.empty())
      notes.push_back(msg(
          "{0} {0:cell is|cells are} missing in {2}, from line {1}. The rows are kept; in training, a gap takes the training rows' mean.",
          gaps_.count, gaps_.firstLine, survey_.titles(gapped)));
  }

 private:
  /// What an earlier cell with the same word or number came to, if that needed no note.
  using Known = std::optional<std::uint32_t>;
  struct Use {
    std::size_t column;
    Role role;
    std::size_t feature;
    std::size_t category;
  };
  struct Category {
    Spellings values;
    std::vector<Known> valueOfWord;
  };

  /// `put` gets a feature and its value. The features that it does not get are 0.
  void putUses(const TableRow& row, const auto& put) {
    for (const auto [i, role, feature, category] : uses_) {
      if (role == Role::number) {
        put(feature, row.hasNumber(i) ? row.numbers[i] : numberIn(row, i));
      } else if (role == Role::words) {
        texts_[i].push_back(row.text(i));
      } else if (const auto known = categories_[category].valueOfWord[row.word(i)]) {
        put(feature + *known, 1);
      } else {
        indicate(i, row, categories_[category], [&](std::size_t value, double is) { put(feature + value, is); });
      }
    }
  }

  void addSparse(const TableRow& row) {
    const auto put = [this](std::size_t feature, double value) {
      if (value != 0) entries_.add(feature, value);
    };
    entries_.clear();
    for (const std::size_t i : row.given) {
      if (const auto feature = featureOf_[i]) put(*feature, row.hasNumber(i) ? row.numbers[i] : numberIn(row, i));
    }
    putUses(row, put);
    entries_.sort();
    sparse_.addRow(entries_);
  }

  void endBatch() {
    limits::checkSize(labelOfRow_.size(), features_);
    // No cell is infinite, so it takes them all.
    static_cast<void>(cells_.add(std::span(batch_).first(batched_)));
    // The first rows settle the type. Until then, room for all would be taken again at each widening.
    if (const std::size_t rows = survey_.profiles[label_].filled(); 16 * labelOfRow_.size() >= rows)
      cells_.reserve(features_ * rows);
    if (batched_ > 0) std::memset(batch_.data(), 0, sizeof(double) * std::exchange(batched_, 0));
  }

  double gapIn(std::size_t column) {
    gaps_.add(line_);
    hasGaps_[column] = true;
    return gap;
  }

  void refuseOrCount(std::size_t column, std::string_view text, const Cell& cell) {
    if (!survey_.options.unreadableIsMissing) {
      const Refusal& refusal =
          cell.kind == CellKind::notFinite
              ? Refusal{"value",
                        Phrase(
                            "Line {0} has \"{2}\" in {1}, which is not a finite number. Give a number or leave it empty, or choose to read unreadable cells as missing.")}
              : Refusal{
                    "value",
                    Phrase(
                        "Line {0} has \"{2}\" in {1}, where a number is expected. Correct it or leave it empty, or choose to read unreadable cells as missing.")};
      throw refusal(line_, survey_.title(column), shortened(text));
    }
    unreadable_.add(line_);
  }

  double numberIn(const TableRow& row, std::size_t column) {
    const std::string_view text = row.cells[column];
    const Cell cell =
        survey_.table.values.empty() ? survey_.cellAt(row, column) : readCell(text, survey_.reading.decimal);
    if (cell.kind == CellKind::number) return cell.value;
    if (cell.kind == CellKind::boolean) {
      booleans_ = true;
      return cell.value;
    }
    if (cell.kind == CellKind::text || cell.kind == CellKind::notFinite) refuseOrCount(column, text, cell);
    return gapIn(column);
  }

  /// The text of a class or a category's value, or nothing if it is missing.
  [[nodiscard]] std::optional<std::string> valueIn(std::size_t column, std::string_view text, const Cell& cell) const {
    const bool amongWords = columns_[column].kind == Kind::text;
    if (cell.kind == CellKind::missing || cell.kind == CellKind::notFinite) return std::nullopt;
    if (cell.kind == CellKind::placeholder && !amongWords) return std::nullopt;
    return cell.kind == CellKind::number ? numberName(cell.value, text) : std::string(text);
  }

  std::optional<std::size_t> lookUp(const std::string& value, const Spellings& spellings, std::size_t column) {
    const auto index = spellings.find(value);
    if (index && columns_[column].values[*index] != value) {
      if (respelled_.count == 0) firstRespelling_ = {shortened(value), shortened(columns_[column].values[*index])};
      respelled_.add(line_);
    }
    return index;
  }

  void indicate(std::size_t column, const TableRow& row, Category& category, const auto& put) {
    auto index = row.hasNumber(column) ? std::nullopt : category.values.findWord(row.cells[column]);
    if (!index) {
      const auto value = valueIn(column, row.cells[column], survey_.cellAt(row, column));
      if (!value) {
        const double missing = gapIn(column);
        for (std::size_t i = 0; i < columns_[column].values.size(); ++i) put(i, missing);
        return;
      }
      index = lookUp(*value, category.values, column);
    }
    if (!index) {
      unknownValues_.add(line_);
      return;
    }
    put(*index, 1);
    if (row.word(column) != 0 && columns_[column].values[*index] == row.cells[column])
      category.valueOfWord[row.word(column)] = *index;
  }

  bool addLabel(const TableRow& row) {
    Known& known = row.hasNumber(label_) ? labelOfNumber_[row.numbers[label_]] : labelOfWord_[row.word(label_)];
    if (known) {
      labelOfRow_.push_back(*known);
      return true;
    }
    const Column& column = columns_[label_];
    const std::string_view text = row.cells[label_];
    const Cell cell = survey_.cellAt(row, label_);
    const bool stray = cell.kind == CellKind::text && isNumericLabel(column);
    if (cell.kind == CellKind::notFinite || (stray && !(survey_.options.like && classes_.find(text)))) {
      refuseOrCount(label_, text, cell);
      return false;
    }
    const auto value = valueIn(label_, text, cell);
    if (!value) return false;
    const auto index = lookUp(*value, classes_, label_);
    if (!index && survey_.reading.labelled) unknownClasses_.add(line_);
    if (index && column.values[*index] == *value && (row.hasNumber(label_) || row.word(label_) != 0))
      known = labelCount_;
    labelOfRow_.push_back(labelCount_++);
    labels_.add(index ? column.values[*index] : *value);
    return true;
  }

  const Survey& survey_;
  const std::vector<Column>& columns_;
  std::size_t label_;
  Spellings classes_;
  /// The columns that each row is asked for. A sparse row itself says which numbers it has.
  std::vector<Use> uses_;
  std::vector<Category> categories_;
  std::size_t features_;
  bool takesMatrix_;
  CellsBuilder cells_;
  /// Whole rows, of which `batched_` cells wait to be stored. The rest are 0.
  std::vector<double> batch_;
  std::size_t batched_ = 0;
  /// For a sparse table: the feature of each column of numbers, and the rows.
  std::vector<std::optional<std::uint32_t>> featureOf_;
  SparseBuilder sparse_;
  SparseRow entries_;
  /// It is given only the labels that are not known, and each row points at one of those.
  LabelsBuilder labels_;
  std::uint32_t labelCount_ = 0;
  std::vector<std::uint32_t> labelOfRow_;
  std::vector<Known> labelOfWord_;
  std::map<double, Known> labelOfNumber_;
  /// By column, for those that are read as words.
  std::vector<std::vector<std::string>> texts_;
  std::size_t line_ = 0;

  std::vector<bool> hasGaps_;
  Occurrences gaps_;
  Occurrences unlabelled_;
  Occurrences unreadable_;
  Occurrences unknownValues_;
  Occurrences unknownClasses_;
  Occurrences respelled_;
  std::pair<std::string, std::string> firstRespelling_;
  bool booleans_ = false;
};

void nameParts(const Survey& survey, Dataset& dataset) {
  std::size_t count = 0;
  for (const Column& column : survey.reading.columns) {
    count += (column.role == Role::number ? 1 : 0) + (column.role == Role::category ? column.values.size() : 0);
  }
  if (count == 0 && !std::ranges::contains(survey.reading.columns, Role::words, &Column::role))
    throw Error(
        "columns",
        msg("Beside the label, no column can be a feature. Add a column of numbers, or give a column that was left out a role."));
  limits::checkSize(survey.table.isSparse() ? 0 : survey.profiles[*survey.label()].filled(), count);

  for (const Column& column : survey.reading.columns) {
    if (column.role == Role::number) dataset.features.push_back(column.feature);
    if (column.role == Role::label && !column.name.empty()) dataset.labelName = column.name;
    if (column.role == Role::category) {
      for (const std::string& value : column.values) dataset.features.push_back(indicatorName(column.feature, value));
    }
    dataset.zeroIfAbsent.resize(dataset.features.size(),
                                column.role == Role::category || survey.table.format == Format::libsvm);
  }
  if (std::ranges::find(dataset.zeroIfAbsent, true) == dataset.zeroIfAbsent.end()) dataset.zeroIfAbsent.clear();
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
    bytes = bytes && profile.whole() && profile.lowest() >= 0 && profile.highest() <= 255;
    withinOne = withinOne && profile.lowest() >= -1 && profile.highest() <= 1;
    const double range = profile.highest() - profile.lowest();
    if (range > 0) narrowest = std::min(narrowest, range);
    widest = std::max(widest, range);
  }
  const bool words = std::ranges::contains(reading.columns, Role::words, &Column::role);
  reading.squareSide = numbers == dataset.features.size() && !words ? squareSide(numbers) : 0;
  const Options& options = survey.options;
  if (options.images == true && reading.squareSide == 0)
    throw Error(
        "images",
        msg("{0} {0:feature does|features do} not make a picture, which needs 64, 256 or 784 columns of numbers. Turn images off, or leave out the other columns.",
            dataset.features.size()));
  // Unless told, such a square of numbers is a picture if they are whole from 0 to 255, or within ±1.
  if (options.images.value_or(options.like ? options.like->imageSide != 0 : bytes || withinOne)) {
    dataset.imageSide = reading.squareSide;
  }
  reading.scalesDiffer = dataset.imageSide == 0 && widest >= 100 * narrowest;
}

Source sourceOf(const Survey& survey) {
  const Reading& reading = survey.reading;
  Source source{.columns = {reading.columns.begin(), reading.columns.end()},
                .placed = reading.format != Format::libsvm,
                .decimal = reading.decimalKnown ? std::optional(reading.decimal) : std::nullopt,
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

  const Reading& reading = survey.reading;
  // The table's own matrix serves if no row or column is left out of it.
  const bool takesMatrix = survey.table.matrix && survey.profiles.front().filled() == reading.rows &&
                           std::cmp_equal(std::ranges::count(reading.columns, Role::number, &Column::role),
                                          survey.table.matrix->columns()) &&
                           survey.label() == 0;
  Assembler assembler(survey, dataset.features.size(), takesMatrix);
  std::size_t reported = 0;
  const auto visit = [&](const TableRow& row) {
    survey.report(row, reported, 0.6, 0.98);
    assembler.add(row);
  };
  if (takesMatrix) {
    survey.table.scanWithoutMatrix(visit);
  } else {
    survey.scan(visit);
  }
  auto texts = assembler.takeTexts();
  std::move(assembler).finish(dataset, survey.reading.notes);
  if (dataset.labels.ofRow.empty()) throw emptyLabel(survey.title(*survey.label()));
  addWords(survey, std::move(texts), dataset);
  // The profiles have not seen the matrix, so its ranges are not known.
  if (takesMatrix) survey.reading.scalesDiffer = false;

  std::vector<Text>& notes = survey.reading.notes;
  if (dataset.imageSide != 0)
    notes.push_back(msg("Each row is shown as a picture of {0} × {0} pixels.", dataset.imageSide));
  if (dataset.labels.classes.size() == 1 && !survey.options.like)
    notes.push_back(msg("Every row has the same class. Training needs at least two."));
  dataset.notes = notes;
  dataset.source = sourceOf(survey);
  survey.reading.data = share(std::move(dataset));
}

}  // namespace perceptron::reading
