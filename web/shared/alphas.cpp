#include "web/shared/alphas.hpp"

#include <algorithm>
#include <utility>

#include "web/shared/subject.hpp"

namespace perceptron::web {

const Alphas* AlphaCache::of(const Session& session) {
  const Problem& problem = session.problem();
  if (!session.now().form(Weights::answer).hasAlpha) return nullptr;
  const std::array<std::uint64_t, 3> wanted{session.serial(), session.now().updates(),
                                            session.model().value_or(problem.modelCount())};
  if (std::exchange(known_, wanted) == wanted) return &alphas_;

  alphas_ = {.totals = std::vector<double>(problem.rows(Part::training).size()), .rate = problem.rate()};
  alphas_.models = Subject(session).models();
  for (const std::size_t model : alphas_.models) {
    const std::vector<double>& values =
        alphas_.values.emplace_back(session.now().model(model, Weights::answer)->alpha());
    for (std::size_t position = 0; position < values.size(); ++position) alphas_.totals[position] += values[position];
  }
  for (std::uint32_t position = 0; position < alphas_.totals.size(); ++position) {
    if (alphas_.totals[position] > 0) alphas_.supports.push_back(position);
    alphas_.largestTotal = std::max(alphas_.largestTotal, alphas_.totals[position]);
  }
  return &alphas_;
}

}  // namespace perceptron::web
