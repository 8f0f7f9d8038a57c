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
    const bool crowded = 2 * size() > places_.size();
    if (crowded) places_.assign(std::max<std::size_t>(32, 4 * places_.size()), SIZE_MAX);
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
  void reserve(std::size_t rows) { bytes_.reserve(rows); }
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
  [[gnu::always_inline]] void addNumber(double value) {
    // Adding 2⁵² leaves a whole number's value in the lowest bits.
    const auto byte = static_cast<std::uint8_t>(std::bit_cast<std::uint64_t>(value + 0x1p52));
    if (slots_.empty() && byte == value) {
      bytes_.push_back(byte);
    } else {
      addSlot(std::bit_cast<std::uint64_t>(value));
    }
  }
  void addFrom(const CellColumn& other, std::size_t row);
  void dropFirst();
  /// A text such as "NA" is a word in this column, and no gap.
  void declareWord(std::string_view text);

  [[nodiscard]] std::size_t size() const { return bytes_.size() + slots_.size(); }
  /// Equal for equal numbers, and for equal texts.
  [[nodiscard, gnu::always_inline]] std::uint64_t key(std::size_t row) const {
    const Cell held = cell(row);
    const bool byValue = !hasText(row) || (held.kind == CellKind::number && !isLong(held.value));
    return byValue ? std::bit_cast<std::uint64_t>(held.value + 0.0) : slots_[row];
  }
  [[nodiscard, gnu::always_inline]] Cell cell(std::size_t row) const {
    if (hasText(row)) return meanings_[textIndex(row)];
    return {.kind = CellKind::number, .value = slots_.empty() ? bytes_[row] : std::bit_cast<double>(slots_[row])};
  }
  /// A number is spelled plainly, unless it is long or stands among words.
  [[nodiscard]] std::string text(std::size_t row) const;
  /// Its different texts, and which of them a row has, if it is not held as a number.
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_.keys(); }
  [[nodiscard]] std::size_t textIndex(std::size_t row) const { return static_cast<std::uint32_t>(slots_[row]); }
  /// How many cells are words.
  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] bool isWordy() const { return words_ > 0 && 2 * words_ > size(); }

  Declared declared = Declared::nothing;
  NumberForms forms;

 private:
  /// From here on, the bits of a double are a NaN, and so are free to number the texts.
  static constexpr std::uint64_t firstText = 0xFFFF'0000'0000'0000;

  [[nodiscard]] bool hasText(std::size_t row) const { return !slots_.empty() && slots_[row] >= firstText; }
  [[gnu::always_inline]] void addSlot(std::uint64_t slot) {
    if (slots_.empty()) widen();
    slots_.push_back(slot);
  }
  void widen();
  void addText(std::string_view text, DecimalMark decimal);
  std::size_t indexOf(std::string_view text, const Cell& meaning);

  /// One of the two holds the rows. Bytes are all that a column of pixels needs.
  std::vector<std::uint8_t> bytes_;
  std::vector<std::uint64_t> slots_;
  Numbering<std::string, std::string_view> texts_;
  std::vector<Cell> meanings_;
  std::size_t words_ = 0;
};

}  // namespace perceptron::reading
