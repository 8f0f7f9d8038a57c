// Calls a file that is not data what it is.
#include <algorithm>
#include <array>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/reader.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

using namespace std::string_view_literals;

constexpr Refusal isDocument{
    "format",
    Phrase(
        "This is a document or a web page, not a table of data. Copy the table's cells and paste them, or download the raw data file.")};
constexpr Refusal isOldWorkbook{
    "format",
    Phrase(
        "This is an old Office file, or a workbook with a password. Save it as .xlsx without a password, or as CSV.")};
constexpr Refusal isArchive{
    "format",
    Phrase("This is a {0} archive, and only zip and gzip are read. Unpack it, and open the data file inside.")};
constexpr Refusal isForeign{
    "format",
    Phrase("This is a binary {0} file, which is not read. Save the data as CSV from the program that made it.")};
constexpr Refusal isPickle{
    "format",
    Phrase("This is a Python pickle, which is never opened because it can run code. Save the data as CSV or .npz.")};
constexpr Refusal isOtherMat{
    "format", Phrase("This is a MATLAB {0} file, which is not read. Save it again with save(name, '-v7'), or as CSV.")};
constexpr Refusal isPicture{
    "format", Phrase("This is a picture, not a table of data. Open a CSV, text, LIBSVM, ARFF or .xlsx file.")};

struct Signature {
  std::string_view bytes;
  const Refusal* refusal;
  std::string_view name = {};
  std::size_t offset = 0;
};

constexpr auto signatures = std::to_array<Signature>({
    {"\x89PNG", &isPicture},
    {"\xFF\xD8\xFF", &isPicture},
    {"GIF87a", &isPicture},
    {"GIF89a", &isPicture},
    {"<svg", &isPicture},
    {"WEBPVP8", &isPicture, "", 8},
    {"ftypheic", &isPicture, "", 4},
    {"%PDF-", &isDocument},
    {"{\\rtf", &isDocument},
    {"<?xml", &isDocument},
    {"<!DOCTYPE", &isDocument},
    {"<!doctype", &isDocument},
    {"<html", &isDocument},
    {"\xD0\xCF\x11\xE0", &isOldWorkbook},
    {"1AY&SY", &isArchive, "bzip2", 4},
    {"7z\xBC\xAF", &isArchive, "7z"},
    {"Rar!\x1A", &isArchive, "RAR"},
    {"\xFD\x37zXZ", &isArchive, "xz"},
    {"\x28\xB5\x2F\xFD", &isArchive, "Zstandard"},
    {"\x1F\x9D", &isArchive, ".Z"},
    {"ustar\0"sv, &isArchive, "tar", 257},
    {"ustar  \0"sv, &isArchive, "tar", 257},
    {"\x80\x02", &isPickle},
    {"\x80\x03", &isPickle},
    {"\x80\x04", &isPickle},
    {"\x80\x05", &isPickle},
    {"(dp0\n", &isPickle},
    {"(dp1\n", &isPickle},
    {"(lp0\n", &isPickle},
    {"(lp1\n", &isPickle},
    {"cnumpy.", &isPickle},
    {"(cnumpy.", &isPickle},
    {"ccopy_reg\n", &isPickle},
    {"MATLAB 7.3 MAT", &isOtherMat, "7.3"},
    {"\0\x02IM"sv, &isOtherMat, "7.3", 124},
    {"\x89HDF", &isForeign, "HDF5"},
    {"PAR1\x15", &isForeign, "Parquet"},
    {"ARROW1\0"sv, &isForeign, "Arrow"},
    {"SQLite format 3", &isForeign, "SQLite"},
    {"RDX2\nX\n", &isForeign, "R"},
    {"RDX3\nX\n", &isForeign, "R"},
    {"X\n\0\0\0"sv, &isForeign, "R"},
    {"$FL2@", &isForeign, "SPSS"},
    {"<stata_dta>", &isForeign, "Stata"},
    {"Octave-1-", &isForeign, "Octave"},
});

/// UTF-16 has zeros beside each Latin letter, but they stand singly. No text has many other control bytes,
/// but for a terminal's colour codes.
bool isBinary(std::string_view start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return false;
  const std::string_view content = start.substr(0, start.find_last_not_of('\0') + 1);
  const auto isControl = [](unsigned char c) {
    return c != 0 && c < ' ' && (c < '\t' || c > '\r') && c != 0x1A && c != 0x1B;
  };
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(content, isControl));
  return content.contains("\0\0\0\0"sv) || (controls > 2 && 16 * controls > content.size());
}

/// It has no mark: five numbers of four bytes, of which the last is the size of the name that follows.
bool isMat4(std::string_view start) {
  const std::size_t end = start.find('\0', 20);
  if (end == std::string_view::npos || end == 20 || end > 84 || start[20] < 'A') return false;
  const std::string zeros(3, '\0');
  const auto size = static_cast<char>(end - 19);
  return start.substr(16, 4) == size + zeros || start.substr(16, 4) == zeros + size;
}

}  // namespace

void checkFile(std::string_view start, std::uint64_t size) {
  constexpr std::uint64_t megabyte = 1U << 20U;
  if (size > limits::fileBytes)
    throw Error("limit", msg("The file has {0} MB, and the limit is {1} MB. Use a sample of it.",
                             grouped((size + megabyte - 1) / megabyte), limits::fileBytes / megabyte));
  for (const auto& [bytes, refusal, name, offset] : signatures) {
    if (start.size() > offset && start.substr(offset).starts_with(bytes)) throw(*refusal)(name);
  }
  if (isMat4(start)) throw isOtherMat("4");
  if (isBinary(start))
    throw Error("format",
                msg("This is a binary data file, not text. Save the data as CSV from the program that made it."));
}

void checkIsText(std::string_view text) {
  if (trimmed(text).empty()) throw Error("empty", msg("The file or sheet is empty. Choose one that has rows of data."));
  const std::string_view start = text.substr(0, 4096);
  checkFile(start, 0);
  if (10 * static_cast<std::size_t>(std::ranges::count(start, '\0')) > start.size())
    throw Error(
        "encoding",
        msg("The file is full of bytes that text does not have. If it is a table, choose its encoding, such as UTF-16, or save it again as UTF-8."));
  const std::string_view content = trimmed(start);
  const std::string_view inside = trimmed(content.substr(std::min<std::size_t>(content.size(), 1)));
  if (content.starts_with('{') ? inside.starts_with('"') : content.starts_with('[') && inside.starts_with('{'))
    throw Error("format", msg("This is JSON, not a table. Save the data as CSV, one row a line."));
}

}  // namespace perceptron::reading
