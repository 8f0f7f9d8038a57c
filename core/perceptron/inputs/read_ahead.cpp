#include "perceptron/inputs/read_ahead.hpp"

#include <algorithm>

#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

void fetchRows(const Inputs& inputs, Part part, std::size_t first, std::size_t count) {
  const Matrix& values = inputs.source(part).values;
  if (values.sparse() || !inputs.usesWholeRows(part)) return;
  const auto cells = std::visit([](const auto& all) { return std::as_bytes(std::span(all)); }, values.cells());
  const std::size_t length = cells.size() / values.rows();
  const auto rest = inputs.rows(part).subspan(first);
  for (const std::size_t row : rest.first(std::min(count, rest.size())))
    elementwise::touch(&cells[row * length], length);
}

}  // namespace perceptron
