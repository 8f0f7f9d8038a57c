#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/reading/reader.hpp"
#include "web/app/message.hpp"

namespace perceptron::web::importing {

struct FileProblem {
  std::string code;
  Text text;
  FIELDS(code, text);
};

struct PreviewRow {
  std::size_t line = 0;
  /// Parted by tabs. As a list, the cells of a very wide file would hold the page up.
  std::string cells;
  FIELDS(line, cells);
};

struct ClassCount {
  std::string name;
  std::size_t count = 0;
  FIELDS(name, count);
};

struct PreviewAnswer {
  std::size_t value = 0;
  Text name;
  Text outcome;
  FIELDS(value, name, outcome);
};

struct PreviewPart {
  std::string name;
  std::size_t rows = 0;
  std::size_t columns = 0;
  reading::PartRole role = reading::PartRole::ignored;
  Text problem;
  FIELDS(name, rows, columns, role, problem);
};

/// What the reader in the worker made of a file. Under a `problem`, it holds what was found before that.
struct Preview {
  // The shell has its say in these two, since it decodes text.
  std::optional<FileProblem> problem;
  /// Empty if no file is text.
  std::string encoding;

  /// Empty if there is only one.
  std::vector<PreviewPart> parts;
  bool turned = false;

  /// The reader's question, if it has any answers.
  reading::Subject subject = reading::Subject::label;
  reading::PartRole askedRole = reading::PartRole::features;
  std::vector<PreviewAnswer> answers;

  reading::Format format = reading::Format::delimited;
  std::optional<reading::Delimiter> delimiter;
  reading::DecimalMark decimal = reading::DecimalMark::point;
  bool header = false;
  /// Parted by tabs, as cells are. A name is empty if no header gives it.
  std::string names;
  /// One letter a column. `roleIn` and `reasonIn` read them.
  std::string roles;
  std::string reasons;
  std::vector<PreviewRow> firstRows;
  std::vector<Text> notes;

  std::size_t rows = 0;
  std::size_t features = 0;
  std::vector<ClassCount> classes;
  /// Whether the rows can be shown as pictures, and whether they are.
  bool square = false;
  bool images = false;
  bool scalesDiffer = false;
  bool labelled = true;

  FIELDS(problem, encoding, parts, turned, subject, askedRole, answers, format, delimiter, decimal, header, names,
         roles, reasons, firstRows, notes, rows, features, classes, square, images, scalesDiffer, labelled);
};

[[nodiscard]] Preview previewOf(const reading::Reading& reading);

[[nodiscard]] inline reading::Role roleIn(const Preview& preview, std::size_t column) {
  return static_cast<reading::Role>(preview.roles[column] - 'A');
}
[[nodiscard]] inline reading::Reason reasonIn(const Preview& preview, std::size_t column) {
  return static_cast<reading::Reason>(preview.reasons[column] - 'A');
}

/// The start of a text, on one line and without tabs.
[[nodiscard]] std::string cellText(std::string_view text);

}  // namespace perceptron::web::importing
