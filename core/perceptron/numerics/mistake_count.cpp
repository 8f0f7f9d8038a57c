#include "perceptron/numerics/mistake_count.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace perceptron {

namespace {

void copyChosen(RowIds ids, Mask chosen, std::uint32_t* to) {
  for (; chosen != 0; chosen &= chosen - 1) *to++ = ids[std::countr_zero(chosen)];
}

}  // namespace

std::optional<std::size_t> MistakeCount::upTo(std::size_t limit, const WeightVector& weights,
                                              const Workspace& workspace, WorkTimer& timer) {
  const RowIds all = workspace.ids(Part::training);
  if (suspects_.empty()) suspects_.assign(all.begin(), all.end());
  cleared_.resize(all.size());
  while (found_ < limit && tried_ < all.size()) {
    if (timer.overdue()) return std::nullopt;
    const std::size_t wanted = std::clamp<std::size_t>(((limit - found_) + (tried_ / 4) + 7) / 4 * 4, 4, maskBits);
    const std::size_t count = std::min(wanted, all.size() - tried_);
    const RowIds some = RowIds(suspects_).subspan(tried_, count);
    const auto [mistakes, open] = weights.sureMistakes(some);
    for (Mask rest = open; rest != 0; rest &= rest - 1) open_.push_back(some[std::countr_zero(rest)]);
    found_ += std::popcount(mistakes);
    const Mask suspect = mistakes | open;
    copyChosen(some, ~suspect & (~Mask{0} >> (maskBits - count)), cleared_.data() + (tried_ - kept_));
    copyChosen(some, suspect, suspects_.data() + kept_);
    kept_ += std::popcount(suspect);
    tried_ += count;
    timer.spend(count * workspace.workPerScore());
    if (tried_ == all.size() || open_.size() >= 4 * maskBits) settle(limit, weights);
  }
  open_.clear();
  std::copy_n(cleared_.data(), tried_ - kept_, suspects_.data() + kept_);
  tried_ = 0;
  kept_ = 0;
  return std::exchange(found_, 0);
}

void MistakeCount::settle(std::size_t limit, const WeightVector& weights) {
  for (std::size_t first = 0; first < open_.size() && found_ < limit; first += maskBits)
    found_ += std::popcount(weights.mistakes(RowIds(open_).subspan(first, std::min(maskBits, open_.size() - first))));
  open_.clear();
}

}  // namespace perceptron
