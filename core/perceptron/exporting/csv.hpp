#pragma once

#include <span>
#include <string>
#include <string_view>

namespace perceptron {

/// A file's first line, after the byte order mark without which Excel reads it in the system's own code page.
[[nodiscard]] std::string csvHeader(std::span<const std::string> headings);

/// Appends cells to comma-separated text, as RFC 4180 has it.
class CsvWriter {
 public:
  explicit CsvWriter(std::string& file) : file_(file) {}

  /// A text that starts like a formula gets a no-break space in front. One that spells a number stays a number.
  CsvWriter& text(std::string_view cell);
  /// In its shortest exact spelling. A gap is an empty cell.
  CsvWriter& number(double value);
  CsvWriter& numbers(std::span<const double> values);
  void endRow();

 private:
  std::string& file_;
  bool midRow_ = false;
};

}  // namespace perceptron
