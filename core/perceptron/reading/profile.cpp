#include "perceptron/reading/profile.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

#include "perceptron/data/dataset.hpp"
#include "perceptron/data/limits.hpp"

namespace perceptron::reading {

namespace {

/// How many cells there are of each `CellKind`.
using KindCounts = std::array<std::size_t, 6>;

Kind kindOf(const KindCounts& counts, const Profile& profile, bool nominal) {
  const auto [numbers, booleans, missing, placeholders, notFinite, texts] = counts;
  if (texts == 0 && booleans > 0) return numbers == 0 ? Kind::boolean : Kind::number;
  if (texts == 0) return numbers + notFinite > 0 ? Kind::number : Kind::empty;
  // A short scale with a word at its end, such as 0, 1, 2, "3+".
  const bool scale =
      profile.whole && profile.distinct <= 10 && texts >= 3 * profile.words.size() && 50 * texts >= numbers;
  const bool strays = numbers >= 9 * texts || (numbers > texts && !profile.whole) || (texts == 1 && numbers > 1);
  return strays && !scale && !nominal ? Kind::number : Kind::text;
}

/// The first row of each different number, up to one past the limit of classes.
std::vector<std::size_t> rowsOfNumbers(const CellColumn& column, std::span<const std::uint64_t> slots,
                                       const Profile& profile) {
  // Whole numbers of a narrow range are ticked off in it, and are all known once they fill it.
  const double range = profile.highest - profile.lowest;
  const bool narrow = profile.whole && range < limits::classes && !isLong(profile.lowest) && !isLong(profile.highest);
  const auto most = static_cast<std::size_t>(narrow && profile.numbers > 0 ? range : limits::classes);
  const double lowest = profile.lowest;
  std::array<bool, limits::classes> seen{};
  Numbering<std::uint64_t> numbers;
  std::vector<std::size_t> firsts;
  for (std::size_t row = 0; row < slots.size() && profile.numbers > 0; ++row) {
    const Cell cell = column.cellOf(slots[row]);
    if (cell.kind != CellKind::number) continue;
    // A cast would be much slower.
    const auto place = static_cast<std::uint8_t>(std::bit_cast<std::uint64_t>(cell.value - lowest + 0x1p52));
    if (narrow ? std::exchange(seen[place], true) : numbers.add(column.keyOf(slots[row])) < firsts.size()) continue;
    firsts.push_back(row);
    if (firsts.size() > most) break;
  }
  return firsts;
}

/// What the spellings of one word share, such as "Yes" and "yes.". Case still tells letters and short codes apart: "a"
/// from "A", and the genotype "Aa" from "aa".
std::string looseSpelling(const std::string& word) {
  std::string loose = folded(word);
  return loose.size() >= 3 || loose == "no" ? loose : word;
}

}  // namespace

Profile profileOf(const CellColumn& column, std::size_t rows) {
  Profile profile;
  KindCounts counts{};
  std::vector<std::size_t> uses(column.texts().size());
  std::uint64_t last = UINT64_MAX;
  const std::vector<std::uint64_t> slots = column.slots(rows);
  for (const std::uint64_t slot : slots) {
    const Cell cell = column.cellOf(slot);
    if (cell.kind != CellKind::number) ++counts[std::to_underlying(cell.kind)];
    if (cell.kind == CellKind::missing || cell.kind == CellKind::notFinite) continue;
    const std::uint64_t key = column.keyOf(slot);
    const bool differs = std::exchange(last, key) != key;
    profile.runs += differs ? 1 : 0;
    if (cell.kind != CellKind::number) {
      ++uses[slot - Slots::firstText];
      continue;
    }
    profile.rising = profile.rising && differs && cell.value >= profile.highest;
    profile.zeros += cell.value == 0 ? 1 : 0;
    profile.include(cell.value);
  }
  for (std::size_t i = 0; i < uses.size() && profile.words.size() <= 2 * limits::classes; ++i) {
    if (uses[i] > 0) profile.words.emplace(column.texts()[i], uses[i]);
  }
  profile.numbers = counts.front() = rows - std::reduce(counts.begin(), counts.end());
  const std::vector<std::size_t> firsts = rowsOfNumbers(column, slots, profile);
  profile.distinct = firsts.size();
  std::size_t counted = firsts.size() > limits::classes ? firsts.back() + 1 : profile.numbers;
  profile.kind = kindOf(counts, profile, column.declared == Declared::nominal);
  const auto count = [&](CellKind kind) { return counts[std::to_underlying(kind)]; };
  profile.filled = profile.numbers + count(CellKind::boolean);
  if (profile.kind == Kind::text) profile.filled += count(CellKind::text) + count(CellKind::placeholder);
  if (profile.kind == Kind::text || profile.kind == Kind::boolean) {
    profile.distinct += profile.words.size();
    for (const auto& word : profile.words) counted += word.second;
  }
  profile.nearlyUnique = 9 * counted <= 10 * profile.distinct;
  return profile;
}

Profile profileOfRow(const Table& table, std::size_t row) {
  CellColumn cells;
  for (const CellColumn& column : table.columns) {
    if (&column != table.columns.data() || column.cell(row).kind != CellKind::text) cells.addFrom(column, row);
  }
  return profileOf(cells, cells.size());
}

std::optional<std::size_t> findValue(const std::vector<std::string>& values, const std::string& text) {
  auto found = std::ranges::find(values, text);
  if (found == values.end()) found = std::ranges::find(values, looseSpelling(text), looseSpelling);
  return found == values.end() ? std::nullopt : std::optional<std::size_t>(found - values.begin());
}

std::vector<std::string> valuesOf(const CellColumn& column, std::size_t rows, const Profile& profile) {
  std::vector<std::string> values;
  for (const std::size_t row : rowsOfNumbers(column, column.slots(rows), profile))
    values.push_back(numberName(column.cell(row).value, column.text(row)));
  std::map<std::string, std::pair<std::size_t, std::string_view>> commonest;
  for (const auto& [text, count] : profile.words) {
    if (profile.kind != Kind::text && readCell(text).kind == CellKind::placeholder) continue;
    auto& best = commonest[column.declared == Declared::nominal ? text : looseSpelling(text)];
    if (count > best.first) best = {count, text};
  }
  for (const auto& spellings : commonest) values.emplace_back(spellings.second.second);
  if (values.size() > limits::classes) return {};
  LabelsBuilder ordered;
  for (const std::string& value : values) ordered.add(value);
  return std::move(ordered).finish().classes;
}

}  // namespace perceptron::reading
