#include "perceptron/learning/learner.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace perceptron {

Mask Learner::mistakes(RowIds ids) const { return mistakesOf(*model(Weights::current, 0), ids); }

Mask Learner::mistakesOf(const Model& current, RowIds ids) const {
  std::array<double, maskBits> values{};
  current.signs(ids, std::span(values).first(ids.size()));
  Mask wrong = 0;
  for (std::size_t i = 0; i < ids.size(); ++i) wrong |= Mask{target_.wrong(ids[i], values[i])} << i;
  return wrong;
}

std::vector<Row> Learner::wrongRows() const {
  const RowIds all = workspace_->ids(Part::training);
  std::vector<Row> rows;
  for (std::size_t first = 0; first < all.size(); first += maskBits) {
    const RowIds some = all.subspan(first, std::min(maskBits, all.size() - first));
    for (Mask wrong = mistakes(some); wrong != 0; wrong &= wrong - 1)
      rows.push_back(rowAt(some[std::countr_zero(wrong)]));
  }
  return rows;
}

std::size_t Learner::firstUnsettled(RowIds ids) {
  return std::min<std::size_t>(std::countr_zero(mistakes(ids)), clone()->pass(ids));
}

std::optional<bool> Learner::converged(WorkTimer& timer) {
  const RowIds all = workspace_->ids(Part::training);
  const std::uint64_t workEach = workPerVisit();
  // The last such row is often still one, so the search starts small.
  while (cleared_ < all.size()) {
    if (timer.overdue()) return std::nullopt;
    const std::size_t count =
        std::min({std::clamp<std::size_t>(cleared_, 4, maskBits), all.size() - witness_, all.size() - cleared_});
    const RowIds some = all.subspan(witness_, WorkTimer::fitting(count, workEach));
    timer.spend(some.size() * workEach);
    if (const std::size_t first = firstUnsettled(some); first < some.size()) {
      witness_ += first;
      cleared_ = 0;
      return false;
    }
    witness_ = (witness_ + some.size()) % all.size();
    cleared_ += some.size();
  }
  return true;
}

bool Learner::stalls(double tolerance) {
  constexpr int patience = 5;
  const double loss = workspace_->arithmetic().score(std::exchange(epochLoss_, 0)) /
                      static_cast<double>(workspace_->ids(Part::training).size());
  epochsWithoutGain_ = loss > bestLoss_ - tolerance ? epochsWithoutGain_ + 1 : 0;
  bestLoss_ = std::min(bestLoss_, loss);
  return epochsWithoutGain_ >= patience;
}

void Learner::checkSize(double stepSize, const char* setting) const {
  // Even 2^53 such updates add up to less than the largest double.
  constexpr double largest = 1e290;
  const double radius = workspace_->arithmetic().radius;
  if (!(stepSize * ((radius * radius) + 1) < largest)) throw overflowBy(setting);
}

}  // namespace perceptron
