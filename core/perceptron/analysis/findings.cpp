#include "perceptron/analysis/findings.hpp"

#include <array>
#include <utility>

#include "perceptron/inputs/setting.hpp"
#include "perceptron/inputs/units.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plane, weights, bias)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Witness, positions, weights, point, centreWeight)
NLOHMANN_JSON_SERIALIZE_ENUM(NoBound, {{NoBound::undecided, "undecided"},
                                       {NoBound::notSeparable, "not-separable"},
                                       {NoBound::otherLearner, "other-learner"},
                                       {NoBound::notFromZero, "not-from-zero"},
                                       {NoBound::tooLarge, "too-large"}})
NLOHMANN_JSON_SERIALIZE_ENUM(NoBestLine, {{NoBestLine::notTwoFeatures, "not-two-features"},
                                          {NoBestLine::tiesCount, "ties-count"},
                                          {NoBestLine::tooManyPoints, "too-many-points"},
                                          {NoBestLine::outOfTime, "out-of-time"}})

namespace {

/// Calls `use(name, field)` for those that JSON holds as they are.
void forEachFinding(auto& analysis, const auto& use) {
  use("separable", analysis.separable);
  use("radius", analysis.radius);
  use("margin", analysis.margin);
  use("widest", analysis.widest);
  use("witness", analysis.witness);
  use("bound", analysis.bound);
  use("noBound", analysis.noBound);
  use("noBestLine", analysis.noBestLine);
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

Text explain(NoBound reason) {
  constexpr std::array words{
      Phrase("Whether a plane separates these rows could not be proved in the time allowed."),
      Phrase("Novikoff's bound needs rows that a plane separates."),
      Phrase(
          "Novikoff's bound is for the perceptron's update on one mistake at a fixed rate, and this run uses another."),
      Phrase("Novikoff's bound needs a run that starts from zero weights."),
      Phrase("The margin is so thin that the bound is too large to write down.")};
  return words.at(std::to_underlying(reason))();
}

Text explain(NoBestLine reason) {
  constexpr std::array words{Phrase("The best line is found only for two features, without products."),
                             Phrase("Without a bias, the best line is found only where a score of 0 is a mistake."),
                             Phrase("The best line is found for up to {0} distinct points."),
                             Phrase("The best line was not found in the time allowed.")};
  return words.at(std::to_underlying(reason))(grouped(bestLinePointLimit));
}

Json toJson(const Analysis& analysis) {
  Json value{{"fewestErrors", analysis.bestLine ? Json(analysis.bestLine->errors) : Json()},
             {"bestLine", analysis.bestLine ? Json(analysis.bestLine->plane) : Json()}};
  forEachFinding(analysis, [&](const char* name, const auto& field) { value[name] = fields::written(field); });
  return value;
}

Analysis analysisFromJson(const Json& value) {
  Analysis analysis;
  forEachFinding(analysis, [&](const char* name, auto& field) { fields::readInto(field, value.at(name)); });
  if (const Json& line = value.at("bestLine"); !line.is_null())
    analysis.bestLine = BestLine{value.at("fewestErrors").get<std::size_t>(), line.get<Plane>()};
  return analysis;
}

}  // namespace perceptron
