#include "perceptron/analysis/analyse.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "perceptron/analysis/best_line.hpp"
#include "perceptron/analysis/corral.hpp"
#include "perceptron/analysis/redundant_terms.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron {

namespace {

using analysis::NearestPoint;
using analysis::SignedRows;
using analysis::Space;
using analysis::Subject;

/// The verdict alone, for features whose sizes differ too much for doubles.
NearestPoint nearestWhenBalanced(const SignedRows& rows, Deadline deadline) {
  const SignedRows balanced(rows.subject(), rows.positions(), Space::balanced);
  NearestPoint point = analysis::nearestRounded(balanced, deadline);
  point.widest = false;
  if (!point.separates()) return point;
  point.direction = rows.fromDataUnits(balanced.inDataUnits(point.direction));
  const double length = std::accumulate(point.direction.begin(), point.direction.end(), 0.0,
                                        [](double sum, double value) { return std::hypot(sum, value); });
  for (double& value : point.direction) value /= length;
  point.margin /= length;
  return point;
}

/// Doubles can prove that a corral surrounds the origin only if it spans all the coordinates, so this leaves out those
/// that follow from the others.
void proveWithoutRedundantTerms(const Subject& subject, NearestPoint& point, Deadline deadline) {
  const std::span<const std::uint32_t> corral = point.positions;
  if (corral.empty()) return;
  const auto redundant = analysis::redundantTerms(SignedRows(subject, corral, Space::unscaled), deadline);
  if (redundant.empty()) return;
  NearestPoint reduced = analysis::nearestRounded(SignedRows(subject, corral, Space::balanced, redundant), deadline);
  if (reduced.origin) point = std::move(reduced);
}

/// Doubles first, and whole numbers for what they leave open.
std::optional<NearestPoint> provedNearestPoint(const SignedRows& rows, Deadline deadline) {
  NearestPoint point = analysis::nearestRounded(rows, deadline);
  const auto open = [&] { return !point.origin && !point.separates() && !deadline.passed(); };
  if (open()) proveWithoutRedundantTerms(rows.subject(), point, deadline);
  if (open()) point = nearestWhenBalanced(rows, deadline);
  if (open()) proveWithoutRedundantTerms(rows.subject(), point, deadline);
  if (point.origin || point.widest) return point;
  if (!point.separates() && rows.subject().problem.settings().scale == Scale::standard && !deadline.passed()) {
    // A witness holds at any scale, and unscaled numbers are much shorter.
    const SignedRows unscaled(rows.subject(), rows.positions(), Space::unscaled);
    auto found = analysis::nearestExact(unscaled, point.positions, deadline);
    if (!found || found->origin) return found;
  }
  if (auto exact = analysis::nearestExact(rows, point.positions, deadline)) return exact;
  // Out of time, a checked plane still proves the verdict, and its narrower margin still gives a true bound.
  return point.separates() ? std::optional(std::move(point)) : std::nullopt;
}

Witness witnessAt(const Subject& subject, const NearestPoint& origin) {
  std::map<std::uint32_t, double> weightOf;
  // The bias's coordinate sums to 0 only if each class has half of the weight.
  for (std::size_t i = 0; i < origin.positions.size(); ++i)
    weightOf[origin.positions[i]] = origin.weights[i] * (subject.hasBias ? 2 : 1);

  Witness witness{.point = subject.hasBias ? std::vector<double>(subject.centre.size()) : subject.centre};
  for (const auto& [position, weight] : weightOf) {
    if (position == analysis::centrePosition) {
      witness.centreWeight = weight;
    } else {
      witness.positions.push_back(position);
      witness.weights.push_back(weight);
    }
    if (!subject.hasBias || subject.label(position) < 0) continue;
    const std::vector<double> terms = subject.terms(position);
    for (std::size_t i = 0; i < terms.size(); ++i) witness.point[i] += weight * terms[i];
  }
  return witness;
}

bool startsFromZero(const Problem& problem, std::size_t model) {
  if (problem.start().empty()) return true;
  const Plane& start = problem.start()[model % problem.start().size()];
  return start.bias == 0 && std::ranges::all_of(start.weights, [](double weight) { return weight == 0; });
}

std::expected<double, NoBound> novikoffBound(const Analysis& found, const Problem& problem, std::size_t model) {
  if (!found.separable) return std::unexpected(NoBound::undecided);
  if (!*found.separable) return std::unexpected(NoBound::notSeparable);
  const bool plain = problem.visitsRows() && problem.margin() == 0 && problem.decay() == 0;
  if (!problem.rule().novikoff || !plain || problem.joint() || isCurved(problem.settings()))
    return std::unexpected(NoBound::otherLearner);
  if (!startsFromZero(problem, model)) return std::unexpected(NoBound::notFromZero);
  const double root = found.radius / *found.margin;
  if (!std::isfinite(root * root)) return std::unexpected(NoBound::tooLarge);
  return root * root;
}

std::expected<BestLine, NoBestLine> bestLineOf(const Subject& subject, const Analysis& found, Deadline deadline) {
  const Problem& problem = subject.problem;
  if (problem.terms().size() != 2) return std::unexpected(NoBestLine::notTwoFeatures);
  if (found.widest) return BestLine{.errors = 0, .plane = *found.widest};
  if (tiesCount(problem, subject.model)) return std::unexpected(NoBestLine::tiesCount);
  auto right = analysis::rowsOfBestLine(subject, deadline);
  if (!right) return std::unexpected(right.error());

  // Of the lines that get those rows right, the one that keeps furthest from them.
  const std::size_t errors = problem.rows(Part::training).size() - right->size();
  if (subject.fixedBias != 0) right->push_back(analysis::centrePosition);
  const SignedRows rows(subject, *right, Space::trained);
  if (right->empty()) return BestLine{.errors = errors, .plane = rows.inDataUnits({1, 0})};
  const auto point = provedNearestPoint(rows, deadline);
  if (!point) return std::unexpected(NoBestLine::outOfTime);
  return BestLine{.errors = errors, .plane = rows.inDataUnits(point->direction)};
}

template <class Value, class Why>
void keepOutcome(std::expected<Value, Why> outcome, std::optional<Value>& value, std::optional<Why>& why) {
  if (outcome) {
    value = std::move(*outcome);
  } else {
    why = outcome.error();
  }
}

}  // namespace

std::optional<bool> isSeparable(const Problem& problem, std::size_t model) {
  const Subject subject(problem, model);
  const auto point = provedNearestPoint(SignedRows(subject, subject.positions, Space::trained), Deadline::never());
  return point ? std::optional(!point->origin) : std::nullopt;
}

Analysis analyse(const Problem& problem, std::size_t model, Deadline deadline) {
  if (model >= problem.modelCount())
    throw Error("setting",
                msg("There is no model {0}: this run has {1}, counted from 0.", model, problem.modelCount()));
  const Subject subject(problem, model);
  const SignedRows rows(subject, subject.positions, Space::trained);

  Analysis found{.radius = rows.radius()};
  if (const auto point = provedNearestPoint(rows, deadline)) {
    found.separable = !point->origin;
    if (point->origin) {
      found.witness = witnessAt(subject, *point);
    } else {
      found.margin = point->margin;
      found.widest = rows.inDataUnits(point->direction);
    }
  }
  keepOutcome(novikoffBound(found, problem, model), found.bound, found.noBound);
  keepOutcome(bestLineOf(subject, found, deadline), found.bestLine, found.noBestLine);
  return found;
}

}  // namespace perceptron
