#include "perceptron/reading/kept_rows.hpp"

#include <algorithm>

#include "perceptron/data/matrix.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t mostKeptBytes = std::size_t{80} << 20U;
constexpr std::size_t mostKeptCells = std::size_t{12} << 20U;
constexpr std::size_t cellsInBlock = std::size_t{1} << 16U;

}  // namespace

KeptRows::KeptRows(const Table& table)
    : complete_(table.format != Format::array && !table.isSparse() && table.size <= mostKeptBytes) {}

void KeptRows::startRow(Place place, std::size_t width) {
  if (places_.size() * width > mostKeptCells) *this = {};
  if (!complete_) return;
  places_.push_back(place);
  if (blocks_.empty() || blocks_.back().size() + width > blocks_.back().capacity())
    blocks_.emplace_back().reserve(std::max(width, cellsInBlock));
}

void KeptRows::addText(std::string_view text, WordId word) {
  if (!complete_) return;
  addNumber(gap);
  words_.push_back(word);
  if (word != 0) return;
  texts_ += text;
  textSizes_.push_back(static_cast<std::uint32_t>(text.size()));
}

void KeptRows::scan(std::span<const Profile> profiles, const RowVisitor& visit) const {
  const std::size_t width = profiles.size();
  std::vector<std::string_view> cells(width);
  std::vector<WordId> words(width);
  const Place* place = places_.data();
  const WordId* word = words_.data();
  const char* text = texts_.data();
  const std::uint32_t* size = textSizes_.data();
  for (const std::vector<double>& block : blocks_) {
    for (std::span numbers = block; !numbers.empty(); numbers = numbers.subspan(width)) {
      for (std::size_t i = 0; i < width && !words_.empty(); ++i) {
        if (!std::isnan(numbers[i])) continue;
        words[i] = *word++;
        if (words[i] != 0) {
          cells[i] = profiles[i].entry(words[i]).text;
        } else {
          cells[i] = {text, *size};
          text += *size++;
        }
      }
      visit({.place = *place++, .cells = cells, .numbers = numbers.first(width), .words = words});
    }
  }
}

}  // namespace perceptron::reading
