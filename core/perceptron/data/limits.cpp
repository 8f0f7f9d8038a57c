#include "perceptron/data/limits.hpp"

#include "perceptron/text/numbers.hpp"
#include "perceptron/words/data.hpp"

namespace perceptron::limits {

void checkSize(std::uint64_t rowCount, std::uint64_t featureCount) {
  if (rowCount > rows) throw words::tooManyRows(grouped(rows));
  if (featureCount > features) throw words::tooManyFeatures(grouped(featureCount), grouped(features));
  if (rowCount * featureCount > cells)
    throw words::tooManyCells(grouped(rowCount), grouped(featureCount), grouped(cells));
}

}  // namespace perceptron::limits
