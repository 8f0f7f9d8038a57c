#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/matrix.hpp"
#include "perceptron/reading/cell_column.hpp"
#include "perceptron/reading/options.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::reading {

/// The most features, with room for a label and some columns that are left out.
inline constexpr std::size_t mostColumns = limits::features + 16;
inline constexpr std::size_t mostShownRows = 20;

/// A file, a member of an archive, a variable or a sheet. The shell unpacks these, and decodes their text.
struct FilePart {
  std::string name = {};
  /// UTF-8 text, or an array's numbers row by row.
  std::string_view content = {};
  /// 0 for text. An array has bytes (1), floats (4) or doubles (8).
  std::size_t numberSize = 0;
  /// Of an array.
  std::size_t columns = 0;
  /// Whether the text is cells that the shell has parted by tabs.
  bool tabbed = false;
  /// Whether each line is one string, to be taken as it is.
  bool literal = false;
  /// Whether it came in a file with others, and so may be something other than data.
  bool packed = false;
  bool sheet = false;
  bool hidden = false;
  /// Why it cannot be used, if the shell knows.
  std::optional<Error> problem = std::nullopt;
  /// The content's memory, if the reader may free it to make room for the dataset.
  std::shared_ptr<const void> memory = nullptr;

  [[nodiscard]] bool isArray() const { return numberSize != 0; }
  [[nodiscard]] std::size_t rows() const { return columns == 0 ? 0 : content.size() / numberSize / columns; }
};

enum class Format : std::uint8_t { delimited, libsvm, arff, array };

/// Any format, as columns of cells. A file is gone through once, to fill it.
struct Table {
  Format format = Format::delimited;
  std::optional<Delimiter> delimiter;
  bool hasHeader = false;
  /// One a column, empty where it has none.
  std::vector<std::string> names;
  std::vector<CellColumn> columns;
  /// By column: the roles that the format declares.
  std::map<std::size_t, Role> roles;
  /// Whether it says that the columns beside the label are features.
  bool onlyFeatures = false;
  std::vector<Text> notes;
  /// All rows are counted. Those within the limits are held, and have their line.
  std::size_t rows = 0;
  std::vector<std::size_t> lines;
  /// The first rows, as they were written.
  std::vector<std::vector<std::string>> written;
  /// What is wrong with the row after the last. The rows before it can still be shown.
  std::optional<Error> problem;
  /// LIBSVM's columns after the first stay empty, and their values are here. A gap stands for each of the `oddCells`,
  /// which are no finite numbers, by its row and its column of the table.
  Matrix sparse;
  std::map<std::pair<std::size_t, std::size_t>, std::string> oddCells;

  [[nodiscard]] bool isSparse() const { return format == Format::libsvm; }
  [[nodiscard]] bool isInMatrix(std::size_t column) const { return columns[column].size() == 0; }
  [[nodiscard]] std::string text(std::size_t row, std::size_t column) const;
  /// Throws its problem, or refuses more rows than it could hold.
  void checkWhole() const;

  /// Gives each name a column, with room for about so many rows.
  void makeColumns(std::size_t expectedRows);
  /// Counts a row, and says whether its cells are to be added.
  bool startRow(std::size_t line);
  void addRow(Place place, std::span<const std::string_view> cells, const Options& options);
  /// Adds a last column, and declares it the label.
  void addLabels(const std::string& name, CellColumn labels);
};

/// In the format that the content shows.
[[nodiscard]] Table textTable(const FilePart& part, Options options);
/// `turned` makes a row of each of its columns.
[[nodiscard]] Table arrayTable(const FilePart& array, bool turned);

// Each format fills an empty table, and refuses a damaged row.
void readDelimited(std::string_view text, const Options& options, Table& table);

[[nodiscard]] bool isArff(std::string_view text);
/// ARFF or KEEL, dense or sparse. Declared values and `@outputs` are obeyed, and row weights are ignored.
void readArff(std::string_view text, const Options& options, Table& table);

[[nodiscard]] bool isLibsvm(std::string_view text);
/// The first column is the label, and index 3 is the column "x3". Indices come in any order, and start at 1, or at 0
/// if one is 0. `qid:` and comments after # are skipped.
void readLibsvm(std::string_view text, const Options& options, Table& table);

// What several formats or steps say.
inline constexpr Refusal raggedRow{
    "ragged",
    Phrase(
        "Line {0} has {1} {1:value|values}, but the table has {2} columns. Add or remove values there; a missing value still needs its delimiter, and text that holds a delimiter needs quotes.")};
inline constexpr Refusal repeatedIndex{"index", Phrase("Line {0} gives the index {1} twice. Remove one.")};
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
