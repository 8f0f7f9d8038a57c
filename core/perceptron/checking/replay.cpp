#include "perceptron/checking/replay.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "perceptron/data/limits.hpp"
#include "perceptron/inputs/units.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron::checking {

namespace {

Settings startingAt(const Plane& start, const Judge& judge, Convention convention) {
  Settings settings = judge.inputs().settings();
  settings.order = Order::cyclic;
  settings.fitBias = convention.bias != BiasPlace::none;
  if (start != Plane{std::vector<double>(start.weights.size())})
    settings.initial = {inDataUnits(start, judge.inputs())};
  return settings;
}

/// Of the rows that fit a change and are wrong for the replay's own weights, the one that lands nearest to the entry.
std::optional<std::size_t> nextRow(const Judge& judge, Convention convention, double rate, const Plane& now,
                                   std::size_t entry) {
  const Plane logged = judge.plane(entry, convention);
  std::optional<std::pair<double, std::size_t>> nearest;
  // Where the rounding is so coarse that many rows fit, any of them will do.
  int toTry = rate < judge.precision() ? 1 : 16;
  judge.match(entry, convention, {}, {rate, rate}, [&](std::size_t position, Rates /*rates*/) {
    const SparseRow& row = judge.row(position);
    std::pair miss(0.0, position);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const double step = rate * judge.label(position) * row.values[i];
      miss.first += step * (step + (2 * (now.weights[row.columns[i]] - logged.weights[row.columns[i]])));
    }
    if (judge.margin(now, position) <= judge.noise(position)) nearest = std::min(miss, nearest.value_or(miss));
    return --toTry > 0;
  });
  return nearest ? std::optional(nearest->second) : std::nullopt;
}

/// What a run's moves from `start` must be multiplied by to give the entries from `first` on, an epoch each.
std::optional<Rates> factorOfEpochs(const Judge& judge, Convention convention, Run run, const Plane& start,
                                    std::size_t first) {
  Rates factor;
  for (std::size_t entry = first; entry < judge.history().size(); ++entry) {
    run.advance(run.problem().epochLength());
    const Plane ours = asTrained(run.plane(0, Weights::current), run.problem());
    const Plane logged = judge.plane(entry, convention);
    bool fits = factor.narrow(ours.bias - start.bias, logged.bias - start.bias, judge.precision());
    for (std::size_t i = 0; fits && i < ours.weights.size(); ++i)
      fits = factor.narrow(ours.weights[i] - start.weights[i], logged.weights[i] - start.weights[i], judge.precision());
    if (!fits) return std::nullopt;
  }
  return factor;
}

/// The start is the entry before `first`, or zeros if it was not logged.
std::optional<Settings> epochsFrom(const Judge& judge, const DatasetPtr& data, Convention convention,
                                   std::size_t first) {
  const Plane start =
      first == 0 ? Plane{std::vector<double>(judge.inputs().terms().size())} : judge.plane(0, convention);
  Settings settings = startingAt(start, judge, convention);
  settings.epochs = judge.history().size() - first;
  // From zeros η only scales the run, so it can be measured. Otherwise the usual ones are tried.
  const bool scales = settings.initial.empty();
  for (const Order order : {Order::cyclic, Order::batch}) {
    for (const Tie tie : {Tie::mistake, Tie::positive, Tie::negative}) {
      for (const double rate : scales ? std::vector{1.0} : std::vector{1.0, 0.1, 0.01, 0.5, 0.2, 0.02}) {
        settings.order = order;
        settings.tie = tie;
        settings.rate = rate;
        const auto factor =
            factorOfEpochs(judge, convention, Run(std::make_shared<const Problem>(data, settings)), start, first);
        if (!factor || (!scales && factor->simplest() != 1)) continue;
        settings.rate = rate * factor->simplest();
        return settings;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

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
    const SparseRow& row = judge.row(*position);
    for (std::size_t i = 0; i < row.size(); ++i) now.weights[row.columns[i]] += rate * label * row.values[i];
    if (fit.convention.bias != BiasPlace::none) now.bias += rate * label;
    visit(*position);
  }
  if (faultyRow) visit(*faultyRow);

  Settings settings = startingAt(start, judge, fit.convention);
  settings.rate = rate;
  settings.maxUpdates = visits.size();
  // A row that was right gets no update, so the shortest streak has to end the run there.
  if (faultyRow && judge.margin(now, *faultyRow) > judge.noise(*faultyRow)) settings.streak = 1.0 / limits::rows;
  settings.epochs = std::max(settings.epochs, (visits.size() / judge.inputs().epochLength()) + 1);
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

std::optional<EpochFit> fitByEpochs(const Judge& judge, const DatasetPtr& data) {
  for (const Convention convention : judge.conventions()) {
    for (const std::size_t first : {1, 0}) {
      if (auto settings = epochsFrom(judge, data, convention, first)) return EpochFit{convention, *std::move(settings)};
    }
  }
  return std::nullopt;
}

}  // namespace perceptron::checking
