#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/data/matrix.hpp"
#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/file_part.hpp"
#include "perceptron/reading/options.hpp"
#include "perceptron/reading/profile.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::reading {

enum class Format : std::uint8_t { delimited, libsvm, arff, array };

/// What a format itself says of a column.
enum class Declared : std::uint8_t { nothing, number, nominal };

/// It is good until its visitor returns.
struct TableRow {
  Place place;
  /// One a column. A cell that has a number need have no text.
  std::span<const std::string_view> cells;
  /// Empty, or one a column: the cell's number where that is known already, and otherwise NaN.
  std::span<const double> numbers = {};
  /// Empty, or one a column: where the cell has no number, its entry in the column's lexicon if it has one.
  std::span<const WordId> words = {};
  /// In a sparse table, the columns that the row names. All its other cells are 0, and no step goes through them.
  std::span<const std::size_t> given = {};

  [[nodiscard]] WordId word(std::size_t column) const { return words.empty() || hasNumber(column) ? 0 : words[column]; }
  [[nodiscard]] bool hasNumber(std::size_t column) const { return !numbers.empty() && !std::isnan(numbers[column]); }
  [[nodiscard]] Cell cell(std::size_t column, DecimalMark decimal = DecimalMark::point) const {
    return hasNumber(column) ? Cell{.kind = CellKind::number, .value = numbers[column]}
                             : readCell(cells[column], decimal);
  }
  [[nodiscard]] std::string text(std::size_t column) const;
};

using RowVisitor = std::function<void(const TableRow&)>;
using Scan = std::function<std::vector<Text>(const RowVisitor&)>;

/// Any format, as rows of cells. It holds no cells: each scan reads them from the text again.
struct Table {
  Format format = Format::delimited;
  std::optional<Delimiter> delimiter;
  /// The offset at which its rows end.
  std::size_t size = 0;
  bool hasHeader = false;
  /// One a column, empty where it has none.
  std::vector<std::string> names;
  /// One a column.
  std::vector<Declared> declared;
  /// By column: the roles that the format declares, and the values, which are words whatever they look like.
  std::map<std::size_t, Role> roles;
  std::map<std::size_t, std::set<std::string, std::less<>>> values;
  /// Whether it says that the columns beside the label are features.
  bool onlyFeatures = false;
  std::vector<Text> notes;
  /// Visits every row, with one cell a column, and gives notes on what it skipped. Refuses a damaged row.
  Scan scan;
  /// Both or neither. A wide table of plain numbers may have those of all columns after the first as a matrix. Its
  /// other scan leaves them out of the rows that are not shown, which makes reading three times as fast.
  std::shared_ptr<const Matrix> matrix;
  Scan scanWithoutMatrix;

  [[nodiscard]] bool isSparse() const { return format == Format::libsvm; }
};

/// In the format that the content shows.
[[nodiscard]] Table textTable(const FilePart& part, Options options);
/// `turned` makes a row of each of its columns.
[[nodiscard]] Table arrayTable(const FilePart& array, bool turned);
/// Adds a last column, and declares it the label. `labelOf` gets each row with its index.
[[nodiscard]] Table withLabels(Table table, const std::string& name,
                               std::function<std::string_view(std::size_t, const TableRow&)> labelOf);

[[nodiscard]] Table delimitedTable(std::string_view text, const Options& options);

[[nodiscard]] bool isArff(std::string_view text);
/// ARFF or KEEL, dense or sparse. Declared values and `@outputs` are obeyed, and row weights are ignored.
[[nodiscard]] Table arffTable(std::string_view text);

// What several formats or steps say.
inline constexpr Refusal raggedRow{
    "ragged",
    Phrase(
        "Line {0} has {1} {1:value|values}, but the table has {2} columns. Add or remove values there; a missing value still needs its delimiter, and text that holds a delimiter needs quotes.")};
inline constexpr Refusal repeatedIndex{"index", Phrase("Line {0} gives the index {1} twice. Remove one.")};
inline constexpr Refusal tooManyColumns{
    "limit", Phrase("Line {0} has {1} columns, and the limit is {2} features. Leave some out.")};
inline constexpr Refusal emptyLabel{"label",
                                    Phrase("The label, {0}, has no value in any row. Choose another label column.")};
inline constexpr auto skippedComments = Phrase("Skipped {0} comment or ruled {0:line|lines}, from line {1}.");

/// Skipped or changed lines or cells of one kind, for one note.
struct Occurrences {
  std::size_t count = 0;
  std::size_t firstLine = 0;

  void add(std::size_t line) {
    if (count++ == 0) firstLine = line;
  }
  /// Adds `phrase(count, firstLine)` if there were any.
  void report(const Phrase& phrase, std::vector<Text>& notes) const {
    if (count > 0) notes.push_back(phrase(count, firstLine));
  }
};

}  // namespace perceptron::reading
