#include "perceptron/numerics/mistake_count.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace perceptron {

std::optional<std::size_t> MistakeCount::upTo(std::size_t limit, const WeightVector& weights,
                                              const Workspace& workspace, WorkTimer& timer) {
  const RowIds all = workspace.ids(Part::training);
  // With many mistakes to find among long rows, most have to be tried, and then reading them in order is quickest.
  const bool inOrder = limit > all.size() / 12 && workspace.coarseAtOnce() && !workspace.arithmetic().byteRows;
  if (!inOrder && suspects_.empty()) suspects_.assign(all.begin(), all.end());
  while (found_ < limit && tried_ < all.size()) {
    if (timer.overdue()) return std::nullopt;
    const std::size_t wanted = std::clamp<std::size_t>(((limit - found_) + (tried_ / 4) + 7) / 4 * 4, 4, maskBits);
    const std::size_t count = std::min(wanted, all.size() - tried_);
    const RowIds some = (inOrder ? all : RowIds(suspects_)).subspan(tried_, count);
    const auto [mistakes, open] = weights.sureMistakes(some);
    for (Mask rest = open; rest != 0; rest &= rest - 1) open_.push_back(some[std::countr_zero(rest)]);
    found_ += std::popcount(mistakes);
    for (Mask wrong = inOrder ? 0 : mistakes; wrong != 0; wrong &= wrong - 1) {
      // Halfway to the front: rows that are often wrong gather there, and those that were wrong once do not.
      const std::size_t index = tried_ + std::countr_zero(wrong);
      std::swap(suspects_[index], suspects_[index / 2]);
    }
    tried_ += count;
    timer.spend(count * workspace.workPerScore());
    if (tried_ == all.size() || open_.size() >= 4 * maskBits) settle(limit, weights);
  }
  open_.clear();
  tried_ = 0;
  return std::exchange(found_, 0);
}

void MistakeCount::settle(std::size_t limit, const WeightVector& weights) {
  for (std::size_t first = 0; first < open_.size() && found_ < limit; first += maskBits)
    found_ += std::popcount(weights.mistakes(RowIds(open_).subspan(first, std::min(maskBits, open_.size() - first))));
  open_.clear();
}

}  // namespace perceptron
