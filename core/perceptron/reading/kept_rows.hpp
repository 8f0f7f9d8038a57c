#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/reading/profile.hpp"
#include "perceptron/reading/table.hpp"

namespace perceptron::reading {

/// The rows of a first scan, so that later scans need not read the text again. That halves the time of reading.
class KeptRows {
 public:
  /// Keeps nothing of a table that is large, or already numbers.
  explicit KeptRows(const Table& table);
  KeptRows() = default;

  /// Its cells follow. It gives up, and frees its memory, once there are too many.
  void startRow(Place place, std::size_t width);
  void addNumber(double value) {
    if (complete_) blocks_.back().push_back(value);
  }
  void addText(std::string_view text, WordId word);

  [[nodiscard]] bool complete() const { return complete_; }
  void scan(std::span<const Profile> profiles, const RowVisitor& visit) const;

 private:
  bool complete_ = false;
  std::vector<Place> places_;
  /// Whole rows, in blocks so that none is moved. A cell that is kept as text is NaN.
  std::vector<std::vector<double>> blocks_;
  /// One for each NaN: the cell's entry in its column's lexicon.
  std::vector<WordId> words_;
  /// The cells that have no entry either, end to end.
  std::string texts_;
  std::vector<std::uint32_t> textSizes_;
};

}  // namespace perceptron::reading
