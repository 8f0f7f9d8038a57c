#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/data/dataset.hpp"
#include "perceptron/reading/options.hpp"
#include "perceptron/reading/profile.hpp"
#include "perceptron/reading/table.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::reading {

/// Why a column has its role.
enum class Reason : std::uint8_t {
  /// It has no role yet.
  none,
  chosen,
  training,
  classes,
  notInTraining,
  format,
  declared,
  labelAgain,
  namedLabel,
  lastAndFew,
  firstAndFew,
  few,
  numbers,
  boolean,
  fewValues,
  rowNumbers,
  identifier,
  freeText,
  constant,
  empty,
};

/// Empty for `none`.
[[nodiscard]] Text explain(Reason reason);

struct Column : ColumnUse {
  Kind kind = Kind::empty;
  Reason reason = Reason::none;
};

struct ShownRow {
  std::size_t line = 0;
  std::vector<std::string> cells;
};

/// What a question is about. Each has the option of `Options` that settles it: `label`, `decimal`, `parts` or `turn`.
/// `classes` asks for the label of a table that ends in measurements, and so may have none.
enum class Subject : std::uint8_t { label, decimal, part, classes, turn };

struct Answer {
  /// A column, a `DecimalMark`, an index into `Reading::parts`, or 1 to turn.
  std::size_t value = 0;
  Text name;
  /// What the data would be under this answer.
  Text outcome;
};

/// What the content leaves in real doubt. It goes with the refusal `ambiguous`.
struct Question {
  Subject subject = Subject::label;
  std::vector<Answer> answers = {};
  /// What the part that is asked for would be.
  PartRole role = PartRole::features;
};

struct ShownPart {
  std::string name;
  std::size_t rows = 0;
  std::size_t columns = 0;
  PartRole role = PartRole::ignored;
  /// Why it cannot be used, if so.
  Text problem;
};

/// All that was made of a text. Where it was refused, that is all that was found before the refusal.
struct Reading {
  /// Null exactly when there is a `problem`.
  DatasetPtr data;
  std::optional<Error> problem;
  std::optional<Question> question;
  /// Empty if there is only one.
  std::vector<ShownPart> parts;
  bool turned = false;
  /// False for a test set that was read without labels.
  bool labelled = true;

  Format format = Format::delimited;
  std::optional<Delimiter> delimiter;
  bool hasHeader = false;
  DecimalMark decimal = DecimalMark::point;
  /// The rows of the table, those without a label too.
  std::size_t rows = 0;
  std::vector<Column> columns;
  std::vector<ShownRow> firstRows;
  std::vector<Text> notes;
  /// The side of the square that the features could fill, or 0. `data->imageSide` says whether they do.
  std::size_t squareSide = 0;
  /// Whether one feature's range is a hundred times another's.
  bool scalesDiffer = false;
};

/// Told the share of the work that is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// Reads UTF-8 text in any format, and holds a refusal instead of throwing it.
/// What a file declares wins, clear evidence comes next, and real doubt is a question.
[[nodiscard]] Reading examine(std::string_view text, const Options& options = {}, const Progress& progress = {});

/// Reads several parts, or one array, as one dataset.
[[nodiscard]] Reading examine(std::span<const FilePart> parts, Options options = {}, const Progress& progress = {});

/// The same, for callers that want the dataset or the refusal.
[[nodiscard]] DatasetPtr read(std::string_view text, const Options& options = {});

/// For reading a test set as its training set was read.
[[nodiscard]] Plan planOf(const Dataset& dataset);

/// Refuses a file by its size, or by first bytes that mark a picture, an archive or the like.
void checkFile(std::string_view start, std::uint64_t size);
/// Refuses more rows than the limit, by their true number.
void checkRowCount(std::uint64_t rows);
/// Refuses what is empty, or decoded but no table, such as JSON.
void checkIsText(std::string_view text);

}  // namespace perceptron::reading
