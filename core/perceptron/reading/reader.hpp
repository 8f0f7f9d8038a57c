#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/data/dataset.hpp"
#include "perceptron/reading/options.hpp"
#include "perceptron/reading/profile.hpp"
#include "perceptron/reading/table.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/fields.hpp"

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
  /// Parted by tabs. As a list, the cells of a very wide file would hold the page up.
  std::string cells;
  FIELDS(line, cells);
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
  FIELDS(value, name, outcome);
};

/// What the content leaves in real doubt. It goes with the refusal `ambiguous`.
struct Question {
  Subject subject = Subject::label;
  std::vector<Answer> answers = {};
  /// What the part that is asked for would be.
  PartRole role = PartRole::features;
  FIELDS(subject, answers, role);
};

struct ShownPart {
  std::string name;
  std::size_t rows = 0;
  std::size_t columns = 0;
  PartRole role = PartRole::ignored;
  /// Why it cannot be used, if so.
  Text problem;
  FIELDS(name, rows, columns, role, problem);
};

struct ShownClass {
  std::string name;
  std::size_t count = 0;
  FIELDS(name, count);
};

/// What the import sheet shows of a reading. Where that was refused, it is all that was found before the refusal.
struct Preview {
  /// The refusal's code and words, if there is one.
  std::string code = {};
  Text refusal = {};
  std::optional<Question> question = std::nullopt;
  /// Empty if there is only one.
  std::vector<ShownPart> parts = {};
  bool turned = false;
  /// False for a test set that was read without labels.
  bool labelled = true;

  /// Empty if no file is text.
  std::string encoding = {};
  Format format = Format::delimited;
  std::optional<Delimiter> delimiter = std::nullopt;
  bool hasHeader = false;
  DecimalMark decimal = DecimalMark::point;
  /// Parted by tabs, as cells are. A name is empty if no header gives it.
  std::string names = {};
  /// One letter a column, from A for the first `Role` or `Reason`.
  std::string roles = {};
  std::string reasons = {};
  std::vector<ShownRow> firstRows = {};
  std::vector<Text> notes = {};

  std::size_t rows = 0;
  std::size_t features = 0;
  std::vector<ShownClass> classes = {};
  /// Whether the rows can be shown as pictures, and whether they are.
  bool square = false;
  bool images = false;
  /// Whether one feature's range is a hundred times another's.
  bool scalesDiffer = false;

  FIELDS(code, refusal, question, parts, turned, labelled, encoding, format, delimiter, hasHeader, decimal, names,
         roles, reasons, firstRows, notes, rows, features, classes, square, images, scalesDiffer);
};

/// All that was made of a text.
struct Reading : Preview {
  /// Null exactly when there is a `problem`.
  DatasetPtr data;
  std::optional<Error> problem;
  std::vector<Column> columns;
};

/// Told the share of the work that is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// Reads UTF-8 text in any format, and holds a refusal instead of throwing it.
/// What a file declares wins, clear evidence comes next, and real doubt is a question.
[[nodiscard]] Reading examine(std::string_view text, const Options& options = {}, const Progress& progress = {});

/// Reads several parts, or one array, as one dataset.
[[nodiscard]] Reading examine(std::vector<FilePart> files, Options options = {}, const Progress& progress = {});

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
