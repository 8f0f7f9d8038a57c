#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/slots.hpp"

namespace perceptron::reading {

/// Numbers different keys in the order of their coming. With a standard map, reading takes twice as long.
template <class Key, class View = Key>
class Numbering {
 public:
  [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }
  [[nodiscard]] std::size_t size() const { return keys_.size(); }
  /// `size()` or more for a new key.
  [[nodiscard]] std::size_t find(View key) const { return places_.empty() ? 0 : places_[placeOf(key)]; }
  /// Gives its number, whether it is new or not.
  [[gnu::always_inline]] std::size_t add(View key) {
    const std::size_t known = find(key);
    return known < size() ? known : addNew(key);
  }

 private:
  static std::uint64_t hashOf(std::uint64_t bits) { return ((bits ^ (bits >> 32U)) * 0x9E37'79B9'7F4A'7C15U) >> 32U; }
  static std::uint64_t hashOf(std::string_view text) { return std::hash<std::string_view>()(text); }
  std::size_t addNew(View key) {
    keys_.emplace_back(key);
    const bool crowded = 4 * size() > places_.size();
    if (crowded) places_.assign(std::max<std::size_t>(64, 4 * places_.size()), SIZE_MAX);
    for (std::size_t i = crowded ? 0 : size() - 1; i < size(); ++i) places_[placeOf(keys_[i])] = i;
    return size() - 1;
  }
  [[nodiscard, gnu::always_inline]] std::size_t placeOf(View key) const {
    for (auto at = static_cast<std::size_t>(hashOf(key));; ++at) {
      at &= places_.size() - 1;
      if (places_[at] == SIZE_MAX || keys_[places_[at]] == key) return at;
    }
  }

  std::vector<Key> keys_;
  std::vector<std::size_t> places_;
};

/// What the written form of some numbers showed.
struct NumberForms {
  /// A count for each `MarkShown`.
  std::array<std::uint64_t, 5> marks{};
  /// The first with a doubtful point, and with a doubtful comma.
  std::array<std::string, 2> doubtful;
  unsigned trimmings = 0;

  [[gnu::always_inline]] void add(const Cell& cell, std::string_view text) {
    trimmings |= cell.trimmings;
    if (marks[std::to_underlying(cell.mark)]++ == 0 && cell.mark >= MarkShown::doubtfulPoint)
      doubtful[cell.mark == MarkShown::doubtfulComma ? 1 : 0] = text;
  }
  void add(const NumberForms& others);
};

/// What a format itself says of a column.
enum class Declared : std::uint8_t { nothing, number, nominal };

/// The cells of one column. A number is held as its value, and each different text is made sense of and held once.
class CellColumn {
 public:
  void reserve(std::size_t rows) { slots_.expect(rows); }
  [[gnu::always_inline]] void add(std::string_view text, DecimalMark decimal = DecimalMark::point) {
    const Cell cell = isWordy() ? Cell{} : readQuickNumber(text, decimal);
    if (cell.kind == CellKind::number) {
      forms.add(cell, text);
      addNumber(cell.value);
    } else {
      addText(text, decimal);
    }
  }
  /// It must be finite.
  [[gnu::always_inline]] void addNumber(double value) { slots_.add(std::bit_cast<std::uint64_t>(value + 0.0)); }
  void addFrom(const CellColumn& other, std::size_t row);
  void dropFirst();
  /// A text such as "NA" is a word in this column, and no gap.
  void declareWord(std::string_view text);
  /// If its only words are such as "1-", they are negative numbers from now on. Beside "2+", they are grades.
  bool takeTrailingMinus();

  [[nodiscard]] std::size_t size() const { return slots_.size(); }
  [[nodiscard, gnu::always_inline]] std::uint64_t slot(std::size_t row) const { return slots_[row]; }
  /// Its first rows, for a quick pass over them with `keyOf` and `cellOf`.
  [[nodiscard]] std::vector<std::uint64_t> slots(std::size_t rows) const { return slots_.first(rows); }
  /// Equal for equal numbers, and for equal texts.
  [[nodiscard, gnu::always_inline]] std::uint64_t keyOf(std::uint64_t slot) const {
    if (slot < Slots::firstText) return slot;
    const Cell held = cellOf(slot);
    return held.kind == CellKind::number && !isLong(held.value) ? std::bit_cast<std::uint64_t>(held.value + 0.0) : slot;
  }
  [[nodiscard, gnu::always_inline]] Cell cellOf(std::uint64_t slot) const {
    if (slot >= Slots::firstText) return meanings_[slot - Slots::firstText];
    return {.kind = CellKind::number, .value = std::bit_cast<double>(slot)};
  }
  [[nodiscard, gnu::always_inline]] std::uint64_t key(std::size_t row) const { return keyOf(slots_[row]); }
  [[nodiscard, gnu::always_inline]] Cell cell(std::size_t row) const { return cellOf(slots_[row]); }
  /// A number is spelled plainly, unless it is long or stands among words.
  [[nodiscard]] std::string text(std::size_t row) const;
  /// Its different texts, in the order of their slots.
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_.keys(); }
  /// How many cells are words.
  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] bool isWordy() const { return words_ > 0 && 2 * words_ > size(); }

  Declared declared = Declared::nothing;
  NumberForms forms;

 private:
  [[nodiscard]] bool hasText(std::size_t row) const { return slots_[row] >= Slots::firstText; }
  void addText(std::string_view text, DecimalMark decimal);
  std::size_t indexOf(std::string_view text, const Cell& meaning);

  Slots slots_;
  Numbering<std::string, std::string_view> texts_;
  std::vector<Cell> meanings_;
  std::size_t words_ = 0;
};

}  // namespace perceptron::reading
