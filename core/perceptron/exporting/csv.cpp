#include "perceptron/exporting/csv.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

bool startsLikeFormula(std::string_view cell) {
  // Spreadsheets skip leading blanks, and East Asian ones take the full-width signs too.
  constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  const auto isBlank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  if (parseFinite(cell)) return false;
  while (!cell.empty() && isBlank(cell.front())) cell.remove_prefix(1);
  return std::ranges::any_of(signs, [&](std::string_view sign) { return cell.starts_with(sign); });
}

}  // namespace

std::string csvHeader(std::span<const std::string> headings) {
  std::string file = "\uFEFF";
  CsvWriter csv(file);
  for (const std::string& heading : headings) csv.text(heading);
  csv.endRow();
  return file;
}

CsvWriter& CsvWriter::text(std::string_view cell) {
  if (std::exchange(midRow_, true)) file_ += ',';
  const bool guarded = startsLikeFormula(cell);
  // Quotes also keep a name from passing for a comment, or from deciding the delimiter.
  if (!guarded && cell.find_first_of(",\"\r\n\t;|#%/`") == std::string_view::npos) {
    file_ += cell;
    return *this;
  }
  // Unlike an apostrophe, this space leaves the name looking the same, and the reader trims it off again.
  file_ += guarded ? "\"\u00A0" : "\"";
  for (const char c : cell) file_.append(c == '"' ? 2 : 1, c);
  file_ += '"';
  return *this;
}

CsvWriter& CsvWriter::number(double value) { return numbers({&value, 1}); }

CsvWriter& CsvWriter::numbers(std::span<const double> values) {
  const std::size_t start = file_.size();
  file_.resize_and_overwrite(start + (values.size() * (1 + longestSpelling)), [&](char* text, std::size_t /*room*/) {
    char* out = text + start;
    for (const double value : values) {
      if (std::exchange(midRow_, true)) *out++ = ',';
      if (!std::isnan(value)) out = spellInto(out, value);
    }
    return out - text;
  });
  return *this;
}

void CsvWriter::endRow() {
  file_ += "\r\n";
  midRow_ = false;
}

}  // namespace perceptron
