// A row's terms that are not 0, found without a look at the others.
#include <cmath>

#include "perceptron/inputs/inputs.hpp"

namespace perceptron {

bool Inputs::sparse() const {
  return source(Part::training).values.sparse() && settings_.scale == Scale::none && !makesTerms();
}

void Inputs::copyCells(Part part, std::size_t position, SparseRow& point) const {
  const Side& from = side(part);
  from.data->values.copyRow(from.rows[position], point);
  if (!from.wholeRows) moveColumns(point, from.features);
}

void Inputs::copyPoint(Part part, std::size_t position, SparseRow& point) const {
  copyCells(part, position, point);
  for (std::size_t i = 0; gapCount_ > 0 && i < point.size(); ++i) {
    if (std::isnan(point.values[i])) point.values[i] = means()[point.columns[i]];
  }
}

void Inputs::copyInput(Part part, std::size_t position, SparseRow& terms) const {
  if (!sparse()) {
    std::vector<double> all(this->terms().size());
    copyInput(part, position, all);
    terms.assign(all);
    return;
  }
  copyPoint(part, position, terms);
  if (settings_.inputScale == 1) return;
  for (double& value : terms.values) value *= settings_.inputScale;
}

}  // namespace perceptron
