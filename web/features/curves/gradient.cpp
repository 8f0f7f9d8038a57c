#include "web/features/curves/gradient.hpp"

#include <algorithm>

#include "web/app/evaluation.hpp"

namespace perceptron::web {

GradientProbe::GradientProbe(const Timeline& timeline, std::size_t model, std::uint64_t step)
    : run_(timeline.checkpointAt(step)), model_(model), step_(step) {
  sum_.weights.resize(run_.problem().terms().size());
}

const Plane* GradientProbe::gradient() const {
  return summed_ == run_.problem().rows(Part::training).size() ? &sum_ : nullptr;
}

bool GradientProbe::work(Deadline deadline) {
  while (gradient() == nullptr) {
    if (run_.step() < step_ && !run_.finished()) {
      // A step may score every row, as the pocket's do.
      const std::size_t steps = 1 + (8 * rowsAtOnce(run_) / run_.problem().rows(Part::training).size());
      run_.advance(std::min<std::uint64_t>(steps, step_ - run_.step()));
    } else {
      sumSomeRows();
    }
    if (deadline.passed()) break;
  }
  return gradient() != nullptr;
}

void GradientProbe::sumSomeRows() {
  const Problem& problem = run_.problem();
  const std::size_t count = std::min(rowsAtOnce(run_), problem.rows(Part::training).size() - summed_);
  const std::vector<double> scores = run_.scores(Part::training, Weights::current, summed_, count);
  SparseRow terms;
  for (std::size_t i = 0; i < count; ++i, ++summed_) {
    const int label = labelFor(problem, model_, summed_);
    if (side(scores[(i * problem.modelCount()) + model_], problem.settings().tie) == label) continue;
    problem.copyInput(Part::training, summed_, terms);
    for (std::size_t k = 0; k < terms.size(); ++k) sum_.weights[terms.columns[k]] -= label * terms.values[k];
    sum_.bias -= label;
  }
}

}  // namespace perceptron::web
