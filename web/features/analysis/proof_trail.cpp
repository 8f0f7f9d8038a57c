#include "web/features/analysis/proof_trail.hpp"

#include <algorithm>

#include "perceptron/training/curves.hpp"
#include "perceptron/training/loop.hpp"

namespace perceptron::web {

ProofTrail::ProofTrail(const Timeline& timeline, std::size_t model, Plane widest)
    : run_(timeline.checkpointAt(0)), model_(model), widest_(std::move(widest)), samples_(1), outline_(1) {
  run_.loop().focus(model);
}

bool ProofTrail::extend(const Timeline& timeline, Deadline deadline) {
  // A sample reads every weight, and all of them together should take about a tenth of a second.
  constexpr std::uint64_t weightsRead = 20'000'000;
  const std::uint64_t capacity =
      std::clamp<std::uint64_t>(weightsRead / (run_.problem().terms().size() + 1), 300, Curves::mostSamples);
  sampling_.fit(timeline.furthest().updates(model_), capacity, samples_, &Sample::updates);
  const bool done = replay(timeline.furthest().step(), deadline);
  if (samples_.back().updates != outline_.back().updates) {
    outline_ = outlineOf<Sample>(samples_, [](const Sample& sample) { return static_cast<double>(sample.updates); },
                                 {[](const Sample& sample) { return sample.point.squaredNorm; }});
  }
  return done;
}

bool ProofTrail::replay(std::uint64_t end, Deadline deadline) {
  Loop& loop = run_.loop();
  WorkTimer timer(deadline);
  while (loop.midStride() || (!run_.finished() && run_.step() < end)) {
    if (timer.due()) return false;
    const Goal next{.step = end, .updates = sampling_.placeAfter(samples_.back().updates), .model = model_};
    if (!loop.stride(loop.midStride() ? 1 : std::max<std::uint64_t>(1, next.safeSteps(run_)), timer)) return false;
    const std::uint64_t updates = run_.updates(model_);
    if (updates < next.updates && (!run_.finished() || updates == samples_.back().updates)) continue;
    samples_.push_back(sampleOf(run_));
    if (deadline.passed()) return false;
  }
  return true;
}

ProofTrail::Sample ProofTrail::sampleOf(const Run& run) const {
  return {run.updates(model_), proofPoint(run.problem(), widest_, run.plane(model_, Weights::current))};
}

}  // namespace perceptron::web
