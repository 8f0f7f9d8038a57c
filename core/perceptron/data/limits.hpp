#pragma once

#include <cstddef>
#include <cstdint>

namespace perceptron::limits {

/// Unpacked, for a workbook or a link.
inline constexpr std::size_t fileBytes = std::size_t{256} * 1024 * 1024;
/// Of sparse data, only the values that are not 0 count.
inline constexpr std::uint64_t cells = 64'000'000;
inline constexpr std::size_t rows = 1'000'000;
inline constexpr std::size_t features = 65'536;
inline constexpr std::size_t classes = 256;
inline constexpr std::size_t hiddenNeurons = 8;
/// Rows times the terms that `polynomial` makes. Those are not all kept at once, so they may outnumber `cells`.
inline constexpr std::uint64_t termValues = 4 * cells;

/// Refuses a table of this size if it is past a limit. Call it before allocating.
void checkSize(std::uint64_t rowCount, std::uint64_t featureCount);
void checkSparseSize(std::uint64_t rowCount, std::uint64_t featureCount, std::uint64_t valueCount);

}  // namespace perceptron::limits
