#include "web/shared/alphas.hpp"

#include <algorithm>
#include <utility>

namespace perceptron::web {

const Alphas* AlphaCache::of(const Session& session) {
  const Problem& problem = session.problem();
  if (!problem.rule().dual) return nullptr;
  const std::array<std::uint64_t, 3> wanted{session.serial(), session.now().updates(),
                                            session.model().value_or(problem.modelCount())};
  if (std::exchange(known_, wanted) == wanted) return &alphas_;

  alphas_ = {.totals = std::vector<double>(problem.rows(Part::training).size()), .rate = problem.rate()};
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    if (session.model().value_or(model) != model) continue;
    alphas_.models.push_back(model);
    const std::vector<double>& values = alphas_.values.emplace_back(session.now().alpha(model));
    for (std::size_t position = 0; position < values.size(); ++position) alphas_.totals[position] += values[position];
  }
  for (std::uint32_t position = 0; position < alphas_.totals.size(); ++position) {
    if (alphas_.totals[position] > 0) alphas_.supports.push_back(position);
    alphas_.largestTotal = std::max(alphas_.largestTotal, alphas_.totals[position]);
  }
  return &alphas_;
}

AlphaTrail::AlphaTrail(const Timeline& timeline, std::size_t model, const Visit& first)
    : firstUpdate_(first.updates), rate_(timeline.now().problem().rate()) {
  Run run = timeline.checkpointAt(first.step - 1);
  run.advance(first.step - 1 - run.step());
  alpha_ = run.alpha(model);
}

void AlphaTrail::extend(std::span<const Visit> visits) {
  for (const Visit& visit : visits.subspan(trail_.size())) trail_.push_back(alpha_[visit.position] += rate_);
}

}  // namespace perceptron::web
