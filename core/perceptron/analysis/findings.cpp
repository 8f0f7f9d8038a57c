#include "perceptron/analysis/findings.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "perceptron/inputs/units.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plane, weights, bias)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Witness, positions, weights, point, centreWeight)

namespace {

struct Reason {
  const char* name;
  Phrase words;
};

constexpr std::array<Reason, 5> noBoundReasons{
    {{"undecided", Phrase("Whether a plane separates these rows could not be proved in the time allowed.")},
     {"not-separable", Phrase("Novikoff's bound needs rows that a plane separates.")},
     {"other-learner",
      Phrase(
          "Novikoff's bound is for the perceptron's update on one mistake at a fixed rate, and this run uses another.")},
     {"not-from-zero", Phrase("Novikoff's bound needs a run that starts from zero weights.")},
     {"too-large", Phrase("The margin is so thin that the bound is too large to write down.")}}};
constexpr std::array<Reason, 4> noLineReasons{
    {{"not-two-features", Phrase("The best line is found only for two features, without products.")},
     {"ties-count", Phrase("Without a bias, the best line is found only where a score of 0 is a mistake.")},
     {"too-many-points", Phrase("The best line is found for up to {0} distinct points.")},
     {"out-of-time", Phrase("The best line was not found in the time allowed.")}}};

template <class Why>
Json reasonToJson(std::optional<Why> why, std::span<const Reason> reasons) {
  return why ? Json(reasons[std::to_underlying(*why)].name) : Json();
}

template <class Why>
std::optional<Why> reasonFromJson(const Json& name, std::span<const Reason> reasons) {
  for (std::size_t i = 0; i < reasons.size(); ++i) {
    if (name == reasons[i].name) return static_cast<Why>(i);
  }
  return std::nullopt;
}

template <class Value>
Json valueOrNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <class Value>
std::optional<Value> unlessNull(const Json& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<Value>());
}

/// The weights that multiply a learner's inputs, and then that of x₀.
std::vector<double> foldedWeights(const Problem& problem, const Plane& plane) {
  Plane trained = asTrained(plane, problem);
  if (problem.x0() > 0) trained.weights.push_back(trained.bias / problem.x0());
  return trained.weights;
}

}  // namespace

ProofPoint proofPoint(const Problem& problem, const Plane& widest, const Plane& current) {
  const std::vector<double> best = foldedWeights(problem, widest);
  const std::vector<double> weights = foldedWeights(problem, current);
  ProofPoint point;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    point.alignment += weights[i] * best[i];
    point.squaredNorm += weights[i] * weights[i];
  }
  return point;
}

double fixedBiasOf(const Problem& problem, std::size_t model) {
  const std::vector<Plane>& start = problem.arithmetic().start;
  if (problem.x0() > 0 || start.empty()) return 0;
  return problem.arithmetic().weight(start[model % start.size()].bias);
}

bool tiesCount(const Problem& problem, std::size_t model) {
  const Settings& settings = problem.settings();
  return problem.x0() == 0 && fixedBiasOf(problem, model) == 0 && settings.tie != Tie::mistake;
}

bool cannotConverge(const Analysis& analysis, const Problem& problem, std::size_t model) {
  return analysis.separable == false && !problem.joint() && !isCurved(problem.settings()) && !tiesCount(problem, model);
}

Text explain(NoBound reason) { return noBoundReasons[std::to_underlying(reason)].words(); }

Text explain(NoBestLine reason) { return noLineReasons[std::to_underlying(reason)].words(grouped(bestLinePointLimit)); }

Json toJson(const Analysis& analysis) {
  return {{"separable", valueOrNull(analysis.separable)},
          {"radius", analysis.radius},
          {"margin", valueOrNull(analysis.margin)},
          {"widest", valueOrNull(analysis.widest)},
          {"witness", valueOrNull(analysis.witness)},
          {"bound", valueOrNull(analysis.bound)},
          {"noBound", reasonToJson(analysis.noBound, noBoundReasons)},
          {"fewestErrors", analysis.bestLine ? Json(analysis.bestLine->errors) : Json()},
          {"bestLine", analysis.bestLine ? Json(analysis.bestLine->plane) : Json()},
          {"noBestLine", reasonToJson(analysis.noBestLine, noLineReasons)}};
}

Analysis analysisFromJson(const Json& value) {
  Analysis analysis{.separable = unlessNull<bool>(value.at("separable")),
                    .radius = value.at("radius").get<double>(),
                    .margin = unlessNull<double>(value.at("margin")),
                    .widest = unlessNull<Plane>(value.at("widest")),
                    .witness = unlessNull<Witness>(value.at("witness")),
                    .bound = unlessNull<double>(value.at("bound")),
                    .noBound = reasonFromJson<NoBound>(value.at("noBound"), noBoundReasons),
                    .noBestLine = reasonFromJson<NoBestLine>(value.at("noBestLine"), noLineReasons)};
  if (const Json& line = value.at("bestLine"); !line.is_null())
    analysis.bestLine = BestLine{value.at("fewestErrors").get<std::size_t>(), line.get<Plane>()};
  return analysis;
}

}  // namespace perceptron
