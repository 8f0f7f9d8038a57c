#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/cell.hpp"

namespace perceptron::reading {

enum class Kind : std::uint8_t { empty, number, boolean, text };

/// An entry of a column's lexicon, counted from 1. 0 is none.
using WordId = std::uint16_t;

/// What one column holds, in bounded memory: past the limit of classes, it stops collecting values.
class Profile {
 public:
  /// The lexicon has the texts that are not numbers, so that each is made sense of once and not in every row.
  struct Entry {
    std::string text;
    Cell cell;
    std::size_t count = 0;
  };

  [[gnu::always_inline]] void addNumber(const Cell& cell, std::string_view text) {
    const double value = cell.value;
    ++marks_[std::to_underlying(cell.mark)];
    trimmings_ |= cell.trimmings;
    lowest_ = std::min(lowest_, value);
    highest_ = std::max(highest_, value);
    zeros_ += value == 0 ? 1 : 0;
    bool differs = value != lastNumber_;
    // Adding 2⁵² leaves a whole number's value in the lowest bits.
    const auto byte = static_cast<std::uint8_t>(std::bit_cast<std::uint64_t>(value + 0x1p52));
    if (collectsNumbers_ && byte == value) {
      ++(std::exchange(bytes_[byte], true) ? repeats_ : byteCount_);
    } else {
      whole_ = whole_ && value == std::floor(value);
      if (collectsNumbers_ && collect(value, text)) differs = true;
    }
    runs_ += differs ? 1 : 0;
    if (rising_) rising_ = differs && !(value < lastNumber_);
    lastNumber_ = value;
  }
  /// Adds a cell that is no number, if the lexicon has its text.
  WordId addAgain(std::string_view text);
  /// Adds one that `addAgain` did not. It gets an entry if there is room.
  WordId addWord(const Cell& cell, std::string_view text);
  /// Call it after the last row, before asking anything. The rows that gave no cell have 0.
  void finish(std::size_t rows);

  /// A column of numbers stays one when a few words have strayed into it.
  [[nodiscard]] Kind kind() const;
  [[nodiscard]] std::size_t count(CellKind kind) const { return counts_[std::to_underlying(kind)]; }
  [[nodiscard]] std::size_t count(MarkShown mark) const { return marks_[std::to_underlying(mark)]; }
  /// The cells that hold a value of the column's kind.
  [[nodiscard]] std::size_t filled() const;
  /// How many values of its kind differ, up to a little past the limit of classes.
  [[nodiscard]] std::size_t distinct() const;
  /// Whether at most a tenth of the values, as far as they were collected, were seen before.
  [[nodiscard]] bool nearlyUnique() const;

  [[nodiscard]] double lowest() const { return lowest_; }
  [[nodiscard]] double highest() const { return highest_; }
  [[nodiscard]] bool whole() const { return whole_; }
  /// Whether each number is above the one before.
  [[nodiscard]] bool rising() const { return rising_; }
  /// Whether equal values stand together, as in a file sorted by this column.
  [[nodiscard]] bool inRuns() const { return runs_ == distinct(); }
  [[nodiscard]] std::size_t runs() const { return runs_; }
  [[nodiscard]] std::size_t zeros() const { return zeros_; }
  /// All that was taken off its numbers, as bits of `Trimming`.
  [[nodiscard]] unsigned trimmings() const { return trimmings_; }
  /// From here on, no word among its numbers is a stray.
  void declareNominal() { nominal_ = true; }
  /// From here on, numbers are not collected, and do not count as `distinct`.
  void stopCollecting() { collectsNumbers_ = false; }

  /// Each number, spelled as a class.
  [[nodiscard]] std::vector<std::string> numbers() const;
  /// Each word, with its count.
  [[nodiscard]] const std::map<std::string, std::size_t, std::less<>>& words() const { return words_; }
  [[nodiscard]] const Entry& entry(WordId word) const { return lexicon_[word - 1]; }
  [[nodiscard]] std::size_t entries() const { return lexicon_.size(); }

 private:
  /// Looks a view up without making a string of it.
  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  /// Up to twice the limit, since several spellings may turn out to be one class.
  [[nodiscard]] bool isCollectingWords() const { return wordCount_ <= 2 * limits::classes; }
  static bool isWord(const Cell& cell) { return cell.kind != CellKind::missing && cell.kind != CellKind::notFinite; }
  /// Says whether it is a long number with other digits than the last.
  bool collect(double value, std::string_view text);
  void takeWaiting();
  WordId countWord(WordId word);
  [[nodiscard]] std::size_t distinctNumbers() const { return byteCount_ + otherCount_ + longNumbers_.size(); }

  std::array<std::uint32_t, 6> counts_{};
  std::array<std::uint32_t, 5> marks_{};
  double lowest_ = std::numeric_limits<double>::infinity();
  double highest_ = -std::numeric_limits<double>::infinity();
  double lastNumber_ = std::numeric_limits<double>::quiet_NaN();
  bool whole_ = true;
  bool rising_ = true;
  bool nominal_ = false;
  bool collectsNumbers_ = true;
  std::uint8_t trimmings_ = 0;
  std::size_t zeros_ = 0;
  std::size_t runs_ = 0;
  std::size_t repeats_ = 0;
  /// The whole numbers from 0 to 255, which is all that a column of pixels has.
  std::array<bool, 256> bytes_{};
  std::size_t byteCount_ = 0;
  /// A hash table with NaN in its free slots. A standard set or a sorted list makes a wide table half as slow again.
  std::vector<double> others_;
  std::size_t otherCount_ = 0;
  /// They enter it together, while it is in the cache.
  std::vector<double> waiting_;
  /// By their digits, since several can round to one double.
  std::set<std::string> longNumbers_;
  const std::string* lastLongNumber_ = nullptr;
  std::vector<Entry> lexicon_;
  std::unordered_map<std::string, WordId, TextHash, std::equal_to<>> wordOf_;
  /// The entries that are words, and not gaps.
  std::size_t wordCount_ = 0;
  WordId lastWord_ = 0;
  std::map<std::string, std::size_t, std::less<>> words_;
};

}  // namespace perceptron::reading
