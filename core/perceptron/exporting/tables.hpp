#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "perceptron/exporting/export.hpp"
#include "perceptron/training/textbooks.hpp"
#include "perceptron/training/update_page.hpp"

// Tables as CSV. docs/sharing.md lists their columns.
namespace perceptron {

inline constexpr std::uint64_t updateTableRowLimit = 1'000'000;
inline constexpr std::uint64_t updateTableCellLimit = 20'000'000;

/// Every row and feature, with the label last and a sentence in place of its words. Refuses too many cells.
[[nodiscard]] Export dataCsv(DatasetPtr data);

/// The answer's prediction and scores for the training rows and then the test rows, each in their dataset's order.
[[nodiscard]] Export predictionsCsv(const Run& run);

/// The updates or the steps up to `timeline.now()`, of one model or of each in turn. Refuses a table past either limit.
[[nodiscard]] Export updatesCsv(const Timeline& timeline, std::optional<std::size_t> model = std::nullopt,
                                Listing listing = Listing::updates, const Notation& notation = {});

}  // namespace perceptron
