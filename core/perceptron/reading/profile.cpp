#include "perceptron/reading/profile.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/matrix.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

/// Puts the value into a hash table whose size is a power of two, and says whether it is new there.
bool insertNumber(std::vector<double>& slots, double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  for (auto at = static_cast<std::size_t>(((bits ^ (bits >> 32U)) * 0x9E37'79B9'7F4A'7C15U) >> 52U);; ++at) {
    double& slot = slots[at & (slots.size() - 1)];
    if (slot == value || std::isnan(slot)) return std::isnan(std::exchange(slot, value));
  }
}

}  // namespace

bool Profile::collect(double value, std::string_view text) {
  bool otherDigits = false;
  if (isLong(value)) {
    const auto [name, isNew] = longNumbers_.insert(numberName(value, text));
    repeats_ += isNew ? 0 : 1;
    otherDigits = std::exchange(lastLongNumber_, &*name) != &*name;
  } else {
    waiting_.push_back(value);
  }
  if (otherCount_ + waiting_.size() + longNumbers_.size() >= limits::classes) takeWaiting();
  return otherDigits;
}

void Profile::takeWaiting() {
  if (const std::size_t room = (otherCount_ + waiting_.size()) * 3 / 2; others_.size() < room) {
    for (const double known : std::exchange(others_, std::vector(std::bit_ceil(room + 1), gap))) {
      if (!std::isnan(known)) insertNumber(others_, known);
    }
  }
  for (const double value : waiting_) ++(insertNumber(others_, value) ? otherCount_ : repeats_);
  waiting_.clear();
  if (otherCount_ + longNumbers_.size() > limits::classes) stopCollecting();
}

WordId Profile::countWord(WordId word) {
  Entry& counted = lexicon_[word - 1];
  ++counted.count;
  if (isWord(counted.cell)) runs_ += std::exchange(lastWord_, word) != word ? 1 : 0;
  return word;
}

WordId Profile::addAgain(std::string_view text) {
  const auto found = isCollectingWords() ? wordOf_.find(text) : wordOf_.end();
  return found == wordOf_.end() ? 0 : countWord(found->second);
}

WordId Profile::addWord(const Cell& cell, std::string_view text) {
  if (!isCollectingWords() || (!isWord(cell) && lexicon_.size() > 2 * limits::classes)) {
    ++counts_[std::to_underlying(cell.kind)];
    return 0;
  }
  wordCount_ += isWord(cell) ? 1 : 0;
  lexicon_.push_back({std::string(text), cell});
  return countWord(wordOf_[std::string(text)] = static_cast<WordId>(lexicon_.size()));
}

void Profile::finish(std::size_t rows) {
  takeWaiting();
  for (const Entry& word : lexicon_) {
    counts_[std::to_underlying(word.cell.kind)] += word.count;
    if (!isWord(word.cell)) continue;
    words_.emplace(word.text, word.count);
    repeats_ += word.count - 1;
  }
  const std::size_t numbers = rows - std::reduce(counts_.begin(), counts_.end());
  if (std::reduce(marks_.begin(), marks_.end()) < numbers) addNumber({.kind = CellKind::number}, "0");
  counts_[std::to_underlying(CellKind::number)] = static_cast<std::uint32_t>(numbers);
}

Kind Profile::kind() const {
  const std::size_t numbers = count(CellKind::number);
  const std::size_t texts = count(CellKind::text);
  if (texts == 0 && count(CellKind::boolean) > 0) return numbers == 0 ? Kind::boolean : Kind::number;
  if (texts == 0) return numbers + count(CellKind::notFinite) > 0 ? Kind::number : Kind::empty;
  // A short scale with a word at its end, such as 0, 1, 2, "3+".
  const bool scale = whole_ && distinctNumbers() <= 10 && texts >= 3 * words_.size() && 50 * texts >= numbers;
  const bool strays = numbers >= 9 * texts || (numbers > texts && !whole_) || (texts == 1 && numbers > 1);
  return strays && !scale && !nominal_ ? Kind::number : Kind::text;
}

std::size_t Profile::filled() const {
  const std::size_t values = count(CellKind::number) + count(CellKind::boolean);
  return kind() == Kind::text ? values + count(CellKind::text) + count(CellKind::placeholder) : values;
}

std::size_t Profile::distinct() const {
  const Kind held = kind();
  if (held == Kind::empty) return 0;
  return distinctNumbers() + (held == Kind::number ? 0 : words_.size());
}

bool Profile::nearlyUnique() const { return 9 * repeats_ <= distinct(); }

std::vector<std::string> Profile::numbers() const {
  std::vector<std::string> all(longNumbers_.begin(), longNumbers_.end());
  for (const double value : others_) {
    if (!std::isnan(value)) all.push_back(spell(value));
  }
  for (std::size_t value = 0; value < bytes_.size(); ++value) {
    if (bytes_[value]) all.push_back(std::to_string(value));
  }
  return all;
}

}  // namespace perceptron::reading
