#include "web/features/analysis/proof_trail.hpp"

#include <algorithm>

#include "perceptron/training/curves.hpp"

namespace perceptron::web {

bool ProofTrail::extend(const Timeline& timeline, Deadline deadline) {
  // A sample reads every weight, and all of them together should take about a tenth of a second.
  constexpr std::uint64_t weightsRead = 20'000'000;
  const std::uint64_t capacity =
      std::clamp<std::uint64_t>(weightsRead / (timeline.now().problem().terms().size() + 1), 300, Curves::mostSamples);
  const std::uint64_t known = timeline.furthest().updates(model_);
  sampling_.fit(known, capacity, samples_, &Sample::updates);
  while (samples_.back().updates < known) {
    const std::uint64_t next = sampling_.placeAfter(samples_.back().updates);
    if (next > known && timeline.furthest().stop(model_) == Stop::running) break;
    if (!replay_.seekUpdate(std::min(next, known), model_, deadline)) return false;
    samples_.push_back(sampleOf(replay_.now()));
    if (deadline.passed()) return false;
  }
  return true;
}

std::vector<ProofTrail::Sample> ProofTrail::samples() const {
  return outlineOf<Sample>(samples_, [](const Sample& sample) { return static_cast<double>(sample.updates); },
                           {[](const Sample& sample) { return sample.point.squaredNorm; }});
}

ProofTrail::Sample ProofTrail::sampleOf(const Run& run) const {
  return {run.updates(model_), proofPoint(run.problem(), widest_, run.plane(model_, Weights::current))};
}

}  // namespace perceptron::web
