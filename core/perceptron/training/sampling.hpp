#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace perceptron {

/// Which of a run's updates or epochs to look at, where there are too many: one in each stretch of `spacing`.
/// A fixed stride would see only one phase of a cycle, so the place within each stretch is scrambled.
/// 0 is always a place, and a wider spacing keeps some of a narrower one's places and adds none.
struct Sampling {
  /// A power of two.
  std::uint64_t spacing = 1;

  /// Halves the stretch by the toss of a coin, until one place is left.
  [[nodiscard]] std::uint64_t placeIn(std::uint64_t stretch) const {
    std::uint64_t first = stretch * spacing;
    for (std::uint64_t half = spacing / 2; half > 0 && first > 0; half /= 2) {
      if (toss(first + half)) first += half;
    }
    return first;
  }

  [[nodiscard]] std::uint64_t placeAfter(std::uint64_t count) const {
    const std::uint64_t place = placeIn(count / spacing);
    return place > count ? place : placeIn((count / spacing) + 1);
  }

  /// Widens the spacing until a run of `count` fits in `capacity` samples, with its start and its end.
  /// Of `samples`, which ascend by `countOf`, it keeps the first to reach each place.
  template <class Sample, class Count>
  void fit(std::uint64_t count, std::uint64_t capacity, std::vector<Sample>& samples, Count countOf) {
    const std::uint64_t before = spacing;
    while ((count / spacing) + 2 > capacity) spacing *= 2;
    if (spacing == before) return;
    std::vector<Sample> kept;
    std::uint64_t next = 0;
    for (const Sample& sample : samples) {
      if (std::invoke(countOf, sample) < next) continue;
      kept.push_back(sample);
      next = placeAfter(std::invoke(countOf, sample));
    }
    samples = std::move(kept);
  }

 private:
  /// By multiplying and folding, so that every bit of the number bears on the result.
  static bool toss(std::uint64_t number) {
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
    for (int round = 0; round < 3; ++round) number = (number ^ (number >> 29U)) * goldenRatio;
    return number >> 63U != 0;
  }
};

template <class Sample>
using SampleValue = std::function<double(const Sample&)>;

/// Few enough samples to draw, with the same outline: in each of some equal stretches of `across`, the first, the last,
/// and the lowest and highest by each measure.
template <class Sample>
[[nodiscard]] std::vector<Sample> outlineOf(std::span<const Sample> samples, const SampleValue<Sample>& across,
                                            const std::vector<SampleValue<Sample>>& measures) {
  constexpr std::size_t stretches = 500;
  if (samples.size() <= 4 * stretches) return {samples.begin(), samples.end()};
  const double width = across(samples.back()) / stretches;
  std::vector<Sample> outline;
  std::vector<const Sample*> kept;
  while (!samples.empty()) {
    const auto end = std::ranges::upper_bound(samples, across(samples.front()) + width, {}, std::cref(across));
    const std::span stretch(samples.begin(), end);
    kept = {&stretch.front(), &stretch.back()};
    for (const SampleValue<Sample>& measure : measures) {
      const auto [lowest, highest] = std::ranges::minmax_element(stretch, {}, std::cref(measure));
      kept.insert(kept.end(), {&*lowest, &*highest});
    }
    std::ranges::sort(kept);
    kept.erase(std::ranges::unique(kept).begin(), kept.end());
    for (const Sample* sample : kept) outline.push_back(*sample);
    samples = samples.subspan(stretch.size());
  }
  return outline;
}

}  // namespace perceptron
