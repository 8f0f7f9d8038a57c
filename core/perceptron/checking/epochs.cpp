#include "perceptron/checking/epochs.hpp"

#include <algorithm>
#include <memory>
#include <ranges>

#include "perceptron/checking/replay.hpp"
#include "perceptron/inputs/units.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron::checking {

namespace {

constexpr std::size_t mostRowsToSum = 8;
constexpr std::size_t mostTermsToSum = 64;
/// So many changes are tried on each side of the first fault.
constexpr std::size_t changesToSum = 10;
/// Where sums are not tried, so many epochs in a row may each look like one update.
constexpr std::size_t mostByChance = 5;

/// What a run's moves from `start` must be multiplied by to give the last entries, an epoch each.
std::optional<double> factorOfEpochs(const Judge& judge, Convention convention, Run run, const Plane& start) {
  Rates factor;
  const std::size_t entries = judge.history().size();
  for (std::size_t entry = entries - run.problem().settings().epochs; entry < entries; ++entry) {
    run.advance(run.problem().epochLength());
    Plane moved = asTrained(run.plane(0, Weights::current), run.problem());
    std::ranges::transform(moved.weights, start.weights, moved.weights.begin(), std::minus());
    moved.bias -= start.bias;
    if (!factor.narrow(moved, start, judge.plane(entry, convention), judge.precision())) return std::nullopt;
  }
  return factor.simplest();
}

/// A start that was not logged is zeros.
std::optional<Settings> epochsFrom(const Judge& judge, const DatasetPtr& data, Convention convention, bool logged) {
  const Plane start = logged ? judge.plane(0, convention) : Plane{std::vector<double>(judge.inputs().terms().size())};
  Settings settings = startingAt(start, judge, convention);
  settings.epochs = judge.history().size() - (logged ? 1 : 0);
  // From zeros η only scales the run, so it can be measured. Otherwise the usual ones are tried.
  const bool scales = settings.initial.empty();
  for (const Order order : {Order::cyclic, Order::batch}) {
    for (const Tie tie : {Tie::mistake, Tie::positive, Tie::negative}) {
      for (const double rate : scales ? std::vector{1.0} : std::vector{1.0, 0.1, 0.01, 0.5, 0.2, 0.02}) {
        settings.order = order;
        settings.tie = tie;
        settings.rate = rate;
        const auto factor = factorOfEpochs(judge, convention, Run(std::make_shared<Problem>(data, settings)), start);
        if (!factor || (!scales && factor != 1)) continue;
        settings.rate = rate * *factor;
        return settings;
      }
    }
  }
  return std::nullopt;
}

/// The updates on some rows, at η = 1.
struct UpdateSum {
  Plane step;
  std::vector<std::size_t> rows = {};
  /// What the earlier updates add to the rows' y s, in all. It is the same in any order.
  double help = 0;
};

/// With up to `mostRowsToSum` rows each, which may repeat.
std::vector<UpdateSum> allSums(const Judge& judge, Convention convention) {
  std::vector<UpdateSum> sums{{Plane{std::vector<double>(judge.inputs().terms().size())}}};
  for (std::size_t position = 0; position < judge.rowCount(); ++position) {
    for (std::size_t i = 0; i < sums.size(); ++i) {
      if (sums[i].rows.size() == mostRowsToSum) continue;
      UpdateSum more = sums[i];
      more.rows.push_back(position);
      more.help += judge.margin(more.step, position);
      judge.update(more.step, position, 1, convention);
      sums.push_back(std::move(more));
    }
  }
  return sums;
}

/// Each row needs y s ≤ 0, in its turn or for a batch at the start. Only the total of those is tested.
bool mayBeSum(const Judge& judge, const UpdateSum& sum, const Plane& before, const Plane& after) {
  Rates rates;
  if (!rates.narrow(sum.step, before, after, judge.precision())) return false;
  double total = rates.high * std::min(sum.help, 0.0);
  for (const std::size_t position : sum.rows) total += judge.margin(before, position) - judge.doubt(position);
  return total <= 0;
}

}  // namespace

std::optional<std::pair<Convention, Settings>> fitByEpochs(const Judge& judge, const DatasetPtr& data) {
  for (const Convention convention : judge.conventions()) {
    for (const bool logged : {true, false}) {
      if (auto settings = epochsFrom(judge, data, convention, logged)) return std::pair(convention, *settings);
    }
  }
  return std::nullopt;
}

bool isLikeGate(const Judge& judge) {
  return judge.rowCount() <= mostRowsToSum && judge.inputs().terms().size() <= mostTermsToSum;
}

bool maySumUpdates(const Judge& judge, const Fit& fit) {
  const auto positions = std::views::iota(0UZ, judge.rowCount());
  if (judge.changes().empty()) {
    const Plane zeros{std::vector<double>(judge.inputs().terms().size())};
    Plane epoch = zeros;
    for (const std::size_t position : positions) judge.update(epoch, position, 1, fit.convention);
    return judge.history().size() > 1 && epoch == zeros;
  }
  if (!isLikeGate(judge)) {
    if (!fit.instead) return fit.lawful.changes <= mostByChance;
    // Every change is one row's, which is no chance unless the bias is free or the rows are whole numbers.
    const auto isWhole = [&](std::size_t row) { return std::ranges::all_of(judge.row(row).values, hasNoFraction); };
    return judge.changes().size() <= mostByChance &&
           (fit.instead->bias != Law::Bias::rate || std::ranges::all_of(positions, isWhole));
  }
  const std::vector<UpdateSum> sums = allSums(judge, fit.convention);
  const auto nearFault = judge.changes() | std::views::take(fit.lawful.changes + changesToSum) |
                         std::views::drop(std::max(fit.lawful.changes, changesToSum) - changesToSum);
  const auto explains = [&](Convention convention) {
    return std::ranges::all_of(nearFault, [&](std::size_t entry) {
      const Plane before = judge.plane(entry - 1, convention);
      const Plane after = judge.plane(entry, convention);
      return std::ranges::any_of(sums, [&](const UpdateSum& sum) { return mayBeSum(judge, sum, before, after); });
    });
  };
  return std::ranges::any_of(judge.conventions(), explains) || std::ranges::any_of(judge.conventions(-1), explains);
}

}  // namespace perceptron::checking
