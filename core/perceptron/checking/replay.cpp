#include "perceptron/checking/replay.hpp"

#include <algorithm>
#include <ranges>

#include "perceptron/inputs/units.hpp"

namespace perceptron::checking {

namespace {

/// Of the rows that fit a change and are wrong for the replay's own weights, the one that lands nearest to the entry.
std::optional<std::size_t> nextRow(const Judge& judge, Convention convention, double rate, const Plane& now,
                                   std::size_t entry) {
  const Plane logged = judge.plane(entry, convention);
  std::optional<std::pair<double, std::size_t>> nearest;
  // Where the rounding is so coarse that many rows fit, any of them will do.
  int toTry = rate < judge.precision() ? 1 : 16;
  judge.match(entry, convention, {}, {rate, rate}, [&](std::size_t position, Rates /*rates*/) {
    const std::pair miss(judge.miss(now, position, rate, logged), position);
    if (judge.margin(now, position) <= judge.noise(position)) nearest = std::min(miss, nearest.value_or(miss));
    return --toTry > 0;
  });
  return nearest ? std::optional(nearest->second) : std::nullopt;
}

}  // namespace

Settings startingAt(const Plane& start, const Judge& judge, Convention convention) {
  Settings settings = judge.inputs().settings();
  settings.order = Order::cyclic;
  settings.fitBias = convention.bias != BiasPlace::none;
  if (start != Plane{std::vector<double>(start.weights.size())})
    settings.initial = {inDataUnits(start, judge.inputs())};
  return settings;
}

Replay replayOf(const Judge& judge, const Fit& fit, std::optional<std::size_t> faultyRow) {
  const double rate = fit.rate().value_or(1);
  Plane now = judge.plane(0, fit.convention);
  Plane start = now;
  std::vector<ChosenVisit> visits;
  std::size_t skipped = 0;
  const auto visit = [&](std::size_t position) {
    visits.push_back({visits.size() + 1, judge.inputs().rows(Part::training)[position]});
  };
  const Tie lastTie = fit.faulty() ? Tie::mistake : standingOf(judge, fit.convention).tie;
  bool tieFits = true;
  for (std::size_t change = 0; change < fit.lawful.changes; ++change) {
    const std::size_t entry = judge.changes()[change];
    const std::optional<std::size_t> position = nextRow(judge, fit.convention, rate, now, entry);
    if (!position) {
      start = now = judge.plane(entry, fit.convention);
      visits.clear();
      skipped = change + 1;
      continue;
    }
    const int label = judge.label(*position);
    if (judge.margin(now, *position) >= -judge.noise(*position) && (label > 0) == (lastTie == Tie::positive))
      tieFits = false;
    judge.update(now, *position, rate, fit.convention);
    visit(*position);
  }
  // A run that has converged takes no further step.
  const auto isWrong = [&](std::size_t position) { return judge.margin(now, position) <= judge.noise(position); };
  if (faultyRow && std::ranges::any_of(std::views::iota(0UZ, judge.rowCount()), isWrong)) visit(*faultyRow);

  Settings settings = startingAt(start, judge, fit.convention);
  settings.rate = rate;
  settings.maxUpdates = visits.size();
  settings.epochs = std::max<std::uint64_t>(settings.epochs, (visits.size() / judge.rowCount()) + 1);
  settings.visits = std::move(visits);
  // The last weights may leave rows of one class on the line, which is right even if such a row once got an update.
  if (tieFits) settings.tie = lastTie;
  if (settings.tie != lastTie) settings.predictTie = static_cast<PredictTie>(lastTie);
  return {std::move(settings), skipped};
}

Settings lastWeightsAlone(const Judge& judge, Convention convention) {
  Settings settings = startingAt(judge.plane(judge.history().size() - 1, convention), judge, convention);
  settings.maxUpdates = 0;
  settings.tie = standingOf(judge, convention).tie;
  return settings;
}

}  // namespace perceptron::checking
