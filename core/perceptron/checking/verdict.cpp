#include "perceptron/checking/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "perceptron/text/numbers.hpp"

namespace perceptron::checking {

namespace {

Fit fitAtPrecision(const Judge& judge) {
  if (judge.changes().empty() && judge.history().size() > 1) return {Verdict::frozen, judge.conventions().front()};
  Fit lawful = lawfulFit(judge, perceptronRule);
  if (!lawful.faulty()) return lawful;
  for (const auto& [verdict, law] :
       {std::pair(Verdict::sign, Law{.factor = -1}), std::pair(Verdict::bias, Law{.bias = Law::Bias::step}),
        std::pair(Verdict::needless, Law{.rows = Law::Rows::any})}) {
    if (const std::optional<Fit> fit = faultyFit(judge, verdict, law, lawful.at(judge))) return *fit;
  }
  return lawful;
}

}  // namespace

std::optional<double> Fit::rate() const {
  if (lawful.changes == 0 && !instead) return std::nullopt;
  return std::ranges::min(lawful.rates | std::views::transform(&Rates::simplest), {}, [](double rate) {
    return std::pair(shortestDecimal(rate).digits, std::abs(std::log(rate)));
  });
}

Standing standingOf(const Judge& judge, Convention convention) {
  const Plane plane = judge.plane(judge.history().size() - 1, convention);
  Standing standing;
  // Of the earlier class, and of the later.
  std::array<std::size_t, 2> ties{};
  bool allAboveZero = true;
  for (std::size_t position = 0; position < judge.rowCount(); ++position) {
    const double margin = judge.margin(plane, position);
    ties.at(judge.label(position) > 0 ? 1 : 0) += std::abs(margin) <= judge.noise(position) ? 1 : 0;
    standing.wrong += margin < -judge.noise(position) ? 1 : 0;
    allAboveZero = allAboveZero && margin > 0;
    if (margin >= -judge.doubt(position)) continue;
    standing.allRight = false;
    if (judge.label(position) == convention.sign) standing.positiveRight = false;
  }
  if (ties[0] > 0 && ties[1] > 0) {
    standing.wrong += ties[0] + ties[1];
    // A program in floats may have seen them on their own sides.
    standing.allRight = allAboveZero;
  } else if (ties[0] != ties[1]) {
    standing.tie = ties[1] > 0 ? Tie::positive : Tie::negative;
  }
  return standing;
}

bool updatesOneClass(const Judge& judge, Convention convention) {
  return judge.follow(convention, std::array{Law{.rows = Law::Rows::wrongPositive}}).changes == judge.changes().size();
}

Fit lawfulFit(const Judge& judge, std::span<const Law> laws, int x0, std::size_t fault) {
  std::optional<Fit> best;
  for (const Convention convention : judge.conventions(x0)) {
    // This saves a long walk that could only end at the fault.
    const auto explains = [&](const Law& law) { return judge.find(fault, convention, law).has_value(); };
    if (fault > 0 && std::ranges::none_of(laws, explains)) continue;
    Fit fit{.convention = convention, .lawful = judge.follow(convention, laws)};
    if (fit.lawful.changes == judge.changes().size()) {
      const Standing standing = standingOf(judge, convention);
      const bool oneClass = fit.lawful.changes >= 2 && standing.positiveRight && updatesOneClass(judge, convention);
      fit.verdict = oneClass ? Verdict::labels : Verdict::unfinished;
      if (standing.allRight) fit.verdict = Verdict::right;
    }
    if (!best || fit.verdict < best->verdict || fit.lawful.changes > best->lawful.changes) best = std::move(fit);
    if (best->verdict == Verdict::right) break;
  }
  return best.value_or(Fit());
}

std::optional<Fit> faultyFit(const Judge& judge, Verdict verdict, Law law, std::size_t fault) {
  const std::size_t first = judge.changes().front();
  for (const Convention convention : judge.conventions()) {
    const double moved = judge.plane(first, convention).bias - judge.plane(first - 1, convention).bias;
    // The first change shows the bias's step, but for the label of its row.
    for (const double step : {moved, -moved}) {
      law.step = step;
      if (!judge.find(fault, convention, law)) continue;
      if (const Walk walk = judge.follow(convention, {&law, 1}); walk.changes == judge.changes().size())
        return Fit{verdict, convention, judge.follow(convention, perceptronRule, {.rates = walk.rates}), law};
      if (law.bias != Law::Bias::step) break;
    }
  }
  return std::nullopt;
}

Fit bestFit(Judge& judge) {
  // 0.1 may be a rounded number, but then it hides most faults on a gate. It is none if steps that fit exactly have led
  // to it from a whole start.
  const double printed = judge.precision();
  judge.allowForRounding(false);
  if (judge.precision() < printed && !judge.changes().empty() &&
      std::ranges::all_of(judge.history()[0], hasNoFraction)) {
    Fit exact = fitAtPrecision(judge);
    // Rounding can give the bias another step, but cannot stop or reverse one of a whole digit.
    const double rate = exact.rate().value_or(0);
    const double step = exact.instead.value_or(Law()).step;
    const bool surely = rate >= 0.99 * printed && (step == 0 || std::abs(step + rate) <= 2 * judge.precision());
    if (exact.verdict == Verdict::bias ? surely : exact.verdict != Verdict::unexplained) return exact;
  }
  judge.allowForRounding(true);
  return fitAtPrecision(judge);
}

}  // namespace perceptron::checking
