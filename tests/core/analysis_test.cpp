#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "perceptron/analysis/analyse.hpp"
#include "perceptron/analysis/redundant_terms.hpp"
#include "perceptron/data/big_integer.hpp"
#include "perceptron/data/catalogue.hpp"
#include "perceptron/data/random.hpp"
#include "perceptron/training/run.hpp"

using namespace perceptron;

namespace {

using AnalysedRows = std::vector<std::vector<double>>;

/// One character a row's label.
Problem problemToAnalyse(const AnalysedRows& rows, std::string_view labels, Settings settings = {}) {
  std::vector<std::string> texts;
  for (const char label : labels) texts.emplace_back(1, label);
  return {makeDataset(rows, texts), std::move(settings)};
}

bool nearly(double got, double wanted, double share = 1e-9) {
  return std::abs(got - wanted) <= share * std::abs(wanted);
}

double signOfRow(const Problem& problem, std::size_t model, std::size_t position) {
  return problem.labels(Part::training)[position] == problem.positiveClass(model) ? 1 : -1;
}

std::vector<double> signedScores(const Problem& problem, std::size_t model, const Plane& plane) {
  std::vector<double> scores;
  for (std::size_t position = 0; position < problem.rows(Part::training).size(); ++position) {
    const auto terms = problem.termsOf(problem.point(Part::training, position));
    const double score = std::inner_product(terms.begin(), terms.end(), plane.weights.begin(), plane.bias);
    scores.push_back(signOfRow(problem, model, position) * score);
  }
  return scores;
}

void checkWitness(const Problem& problem, std::size_t model, const Witness& witness) {
  const bool fitBias = problem.settings().fitBias;
  std::array<double, 2> totals{};
  std::array offsets{std::vector<double>(witness.point.size()), std::vector<double>(witness.point.size())};
  for (std::size_t i = 0; i < witness.positions.size(); ++i) {
    const double sign = signOfRow(problem, model, witness.positions[i]);
    const std::size_t hull = fitBias && sign > 0 ? 1 : 0;
    const auto terms = problem.termsOf(problem.point(Part::training, witness.positions[i]));
    totals[hull] += witness.weights[i];
    for (std::size_t j = 0; j < terms.size(); ++j)
      offsets[hull][j] += sign * witness.weights[i] * (terms[j] - witness.point[j]);
  }
  CHECK(std::ranges::min(witness.weights) > 0);
  CHECK((nearly(totals[0], 1) && nearly(totals[1], fitBias ? 1 : 0)));
  for (const auto& offset : offsets) CHECK(std::ranges::all_of(offset, [](double x) { return std::abs(x) < 1e-8; }));
}

Analysis certifiedAnalysis(const Problem& problem, std::size_t model = 0) {
  const Analysis found = analyse(problem, model);
  REQUIRE(found.separable.has_value());
  if (*found.separable) {
    CHECK(*found.margin > 0);
    CHECK(nearly(std::ranges::min(signedScores(problem, model, *found.widest)), *found.margin, 1e-6));
    CHECK(nearly(proofPoint(problem, *found.widest, *found.widest).squaredNorm, 1));
  } else {
    checkWitness(problem, model, *found.witness);
  }
  if (found.bestLine) {
    const auto scores = signedScores(problem, model, found.bestLine->plane);
    const auto errors = std::ranges::count_if(scores, [](double score) { return score < 1e-12; });
    CHECK(std::cmp_equal(errors, found.bestLine->errors));
  }
  CHECK(analysisFromJson(parseJson(dumpJson(toJson(found)))) == found);
  return found;
}

/// For tenths from −0.3 to 0.3. Their differences have slopes of at most 6 in 6, so these normals meet every order.
std::size_t fewestErrorsByTrial(const Problem& problem, double fixedBias = 0) {
  const std::size_t count = problem.rows(Part::training).size();
  std::vector<std::array<int, 3>> points;
  for (std::size_t i = 0; i < count; ++i) {
    const auto tenths = [&](int axis) {
      return static_cast<int>(std::lround(10 * problem.value(Part::training, i, axis)));
    };
    points.push_back({tenths(0), tenths(1), static_cast<int>(signOfRow(problem, 0, i))});
  }
  std::size_t fewest = count;
  const auto tryLine = [&](int a, int b, int bias) {
    if (fixedBias != 0 && bias * fixedBias <= 0) return;
    const auto wrong = [&](auto point) { return point[2] * ((2 * a * point[0]) + (2 * b * point[1]) + bias) <= 0; };
    fewest = std::min<std::size_t>(fewest, std::ranges::count_if(points, wrong));
  };
  for (int normal = 0; normal < 25 * 25; ++normal) {
    const int a = (normal / 25) - 12;
    const int b = (normal % 25) - 12;
    tryLine(a, b, 0);
    if (!problem.settings().fitBias && fixedBias == 0) continue;
    for (const int nudge : {-1, 1}) tryLine(a, b, nudge);
    for (const auto& point : points) {
      for (const int nudge : {-1, 1}) tryLine(a, b, nudge - (2 * ((a * point[0]) + (b * point[1]))));
    }
  }
  return fewest;
}

/// Few distinct values, so that repeated and collinear points are the rule.
DatasetPtr randomGrid(RandomState& random, std::size_t features) {
  AnalysedRows rows(2 + random.below(12), std::vector<double>(features));
  std::vector<std::string> labels{"0", "1"};
  while (labels.size() < rows.size()) labels.push_back(std::to_string(random.below(2)));
  for (auto& row : rows) std::ranges::generate(row, [&] { return (random.below(7) - 3.0) / 10; });
  return makeDataset(rows, labels);
}

}  // namespace

TEST_CASE("Li Hang's three points have R² = 26 and γ² = 2/9") {
  const Analysis found = certifiedAnalysis(problemToAnalyse({{3, 3}, {4, 3}, {1, 1}}, "110"));
  CHECK((nearly(found.radius, std::sqrt(26)) && nearly(*found.margin, std::sqrt(2) / 3) && nearly(*found.bound, 117)));
  CHECK(nearly(found.widest->bias, -4 * found.widest->weights[0]));
}

TEST_CASE("every verdict has a certificate, and no run breaks Novikoff's inequalities") {
  RandomState random(1);
  std::array<int, 2> verdicts{};
  for (std::uint32_t round = 0; round < 400; ++round) {
    CAPTURE(round);
    const std::size_t features = 1 + random.below(5);
    std::vector<Plane> hidden(round % 4 == 0 ? 1 + random.below(4) : 0, {std::vector<double>(features), 0.5});
    for (Plane& neuron : hidden) std::ranges::generate(neuron.weights, [&] { return random.below(5) - 2.0; });
    const Settings settings{.tie = static_cast<Tie>(random.below(3)),
                            .rate = 0.5,
                            .epochs = 300,
                            .seed = round,
                            .fitBias = random.below(4) > 0,
                            .scale = static_cast<Scale>(random.below(2)),
                            .hidden = hidden,
                            .polynomial = features <= 3 ? 1 + random.below(3) : 1};
    const auto problem = std::make_shared<const Problem>(randomGrid(random, features), settings);
    const Analysis found = certifiedAnalysis(*problem);
    ++verdicts[*found.separable ? 1 : 0];

    Run run(problem);
    run.advance(problem->stepLimit());
    if (cannotConverge(found, *problem, 0) && problem->exact()) CHECK(run.stop(0) == Stop::limit);
    if (!*found.separable) continue;
    const auto updates = static_cast<double>(run.updates());
    const ProofPoint proof = proofPoint(*problem, *found.widest, run.plane(0, Weights::current));
    CHECK(updates <= *found.bound);
    CHECK(proof.alignment * (1 + 1e-9) >= updates * *settings.rate * *found.margin);
    CHECK(proof.squaredNorm * (1 - 1e-9) <= updates * std::pow(*settings.rate * found.radius, 2));
  }
  CHECK(std::ranges::min(verdicts) > 100);
}

TEST_CASE("the fewest errors are those of trying every line") {
  RandomState random(2);
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    const Problem problem(randomGrid(random, 2), {.fitBias = round % 3 > 0});
    CHECK(certifiedAnalysis(problem).bestLine->errors == fewestErrorsByTrial(problem));
  }
}

TEST_CASE("the best line is sought among the terms, however many features made them") {
  // x → (x, x²): a line cuts the parabola at most twice.
  CHECK(analyse(problemToAnalyse({{1}, {2}, {3}, {4}}, "0101", {.polynomial = 2})).bestLine->errors == 1);
  // The neurons ignore the first feature, which alone would do, and hand on the other two as XOR.
  const Settings hidden{.hidden = {{{0, 1, 0}, -0.5}, {{0, 0, 1}, -0.5}}};
  const Analysis found = analyse(problemToAnalyse({{0, 0, 0}, {9, 0, 1}, {9, 1, 0}, {0, 1, 1}}, "0110", hidden));
  CHECK((found.separable == false && found.bestLine->errors == 1));
  CHECK((nearly(found.witness->point.at(0), 0.5) && nearly(found.witness->point.at(1), 0.5)));
}

TEST_CASE("points are collinear if they are on paper, and not if they miss by the last digit") {
  for (const Scale scale : {Scale::none, Scale::standard}) {
    const auto middleAt = [scale](double y) {
      return analyse(problemToAnalyse({{0.1, 0.7}, {0.2, y}, {0.4, 1.6}}, "101", {.scale = scale}));
    };
    CHECK(middleAt(1).witness->positions == std::vector<std::uint32_t>{0, 1, 2});
    CHECK(middleAt(1).bestLine->errors == 1);
    CHECK(middleAt(1.0000000000000002).separable == true);
    CHECK(middleAt(0.9999999999999999).separable == true);
  }
  // The gap is filled with 1/3, which puts its row on the line y = 3x.
  const Analysis filled = analyse(problemToAnalyse({{0, 0}, {0, 0}, {1, 3}, {gap, 1}}, "1110"));
  CHECK((filled.separable == false && filled.bestLine->errors == 1));
  // The last two points spoil separability, and the best line must still split the hair.
  const auto fewest = [](double y) {
    const AnalysedRows rows{{0.1, 0.7}, {0.2, y}, {0.4, 1.6}, {0.1, 0.7}, {0.4, 1.6}, {0.2, y}, {0.2, 9}, {0.2, -9}};
    return analyse(problemToAnalyse(rows, "10111000")).bestLine->errors;
  };
  CHECK((fewest(1) == 2 && fewest(1.0000000000000002) == 1));
}

TEST_CASE("a filled gap is its exact mean, whatever the learner and the scaling") {
  for (const char* algorithm : {"classic", "sgd", "pa1"}) {
    for (const Scale scale : {Scale::none, Scale::standard}) {
      const auto under = [&](const AnalysedRows& rows, std::string_view labels, std::uint32_t polynomial = 1) {
        return analyse(
            problemToAnalyse(rows, labels, {.algorithm = algorithm, .scale = scale, .polynomial = polynomial}));
      };
      CHECK(under({{0.1}, {0.2}, {gap}, {0.3}}, "0011").separable == false);
      CHECK(under({{0.1}, {0.2}, {gap}, {0.3000000000000001}}, "0011").separable == true);
      // The cells cancel to a mean of 0.1, which a sum of doubles misses by far.
      CHECK(under({{-1e17}, {0.1}, {gap}, {0.3}, {1e17}}, "00111").separable == false);
      CHECK(under({{0.1, 1}, {0.2, 2}, {gap, 2}, {0.3, 7}}, "0011", 3).separable == false);
      // Means of 1/3 and 1, on the line y = 3x.
      const Analysis thirds = under({{0, 0}, {0, 0}, {1, 3}, {gap, gap}}, "1110");
      CHECK((thirds.separable == false && thirds.bestLine->errors == 1));
    }
  }
}

TEST_CASE("a fixed bias is taken at its value") {
  const auto under = [](double bias) {
    return analyse(problemToAnalyse({{3, 3}, {4, 3}, {1, 1}}, "110", {.fitBias = false, .initial = {{{0, 0}, bias}}}));
  };
  CHECK((under(-3).separable == true && under(-3).noBound == NoBound::notFromZero));
  CHECK((under(0).separable == false && under(3).separable == false && under(3).bestLine->errors == 1));
  // (1, 1) is two thirds of the origin and one third of (3, 3).
  CHECK(nearly(under(3).witness->centreWeight, 2.0 / 3));

  RandomState random(5);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 200; ++round) {
    CAPTURE(round);
    const double bias = round % 2 == 0 ? 0.1 : -0.1;
    const auto problem = std::make_shared<const Problem>(
        randomGrid(random, 2),
        Settings{.tie = static_cast<Tie>(round % 3), .epochs = 200, .fitBias = false, .initial = {{{0, 0}, bias}}});
    const Analysis found = analyse(*problem);
    ++verdicts[*found.separable ? 1 : 0];
    Run run(problem);
    run.advance(problem->stepLimit());
    if (run.stop(0) == Stop::converged) CHECK(*found.separable);
    CHECK(*found.separable == (found.bestLine->errors == 0));
    CHECK(found.bestLine->errors == fewestErrorsByTrial(*problem, bias));
    CHECK(found.bestLine->plane.bias * bias > 0);
  }
  CHECK(std::ranges::min(verdicts) > 20);
}

TEST_CASE("margins are right from the very thin to the very large") {
  // Two rows at ±a give z = (a, ±1), whose nearest point is (a, 0).
  for (const double a : {1e-200, 1e-13, 1e-7, 1e9, 1e100}) {
    CAPTURE(a);
    const Analysis found = analyse(problemToAnalyse({{a}, {-a}}, "10"));
    CHECK(nearly(*found.margin, a, 1e-6));
    CHECK(found.bound.has_value() == (a > 1e-150));
  }
  CHECK(nearly(*certifiedAnalysis({builtInDataset("breast-cancer"), {}}).margin, 4.137e-5, 1e-3));
}

TEST_CASE("features of very different sizes get the verdict that they get at one size") {
  RandomState random(4);
  for (const std::size_t count : {20, 24, 28, 60}) {
    AnalysedRows rows(count, std::vector<double>(12));
    std::string labels;
    for (auto& row : rows) {
      std::ranges::generate(row, [&] { return random.below(1000); });
      labels += labels.size() % 2 == 0 ? '0' : '1';
    }
    const Analysis plain = certifiedAnalysis(problemToAnalyse(rows, labels));
    for (auto& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) row[i] *= powerOfTen(static_cast<int>(i)) * 1000;
    }
    CHECK(analyse(problemToAnalyse(rows, labels)).separable == plain.separable);
  }
}

TEST_CASE("each class is analysed against the rest") {
  const auto verdicts = [](std::string_view name) {
    const Problem problem(builtInDataset(name), {});
    std::string found;
    for (std::size_t model = 0; model < problem.modelCount(); ++model)
      found += *certifiedAnalysis(problem, model).separable ? 'y' : 'n';
    return found;
  };
  CHECK(verdicts("iris") == "ynn");
  CHECK(verdicts("wine") == "yyy");
  CHECK(verdicts("digits") == "yyyyyyyynn");
}

TEST_CASE("what does not apply, or is not proved in time, is left out with its reason") {
  const auto under = [](const Settings& settings) { return analyse(problemToAnalyse({{1}, {2}}, "01", settings)); };
  CHECK(under({.algorithm = "pa1"}).noBound == NoBound::otherLearner);
  CHECK(under({.initial = {{.weights = {1}}}}).noBound == NoBound::notFromZero);
  CHECK(under({.fitBias = false}).noBound == NoBound::notSeparable);
  CHECK(under({}).noBestLine == NoBestLine::notTwoFeatures);
  CHECK(analyse({builtInDataset("xor", {.size = 6000}), {}}).noBestLine == NoBestLine::tooManyPoints);

  const Analysis late = analyse({builtInDataset("xor"), {}}, 0, Deadline::after(-1));
  CHECK((!late.separable && late.noBound == NoBound::undecided && late.noBestLine == NoBestLine::outOfTime));
}

TEST_CASE("big integers agree with arithmetic's identities") {
  RandomState random(3);
  const auto draw = [&] {
    BigInteger value = random.below(2) == 0 ? 1 : -1;
    for (std::uint32_t limb = random.below(6); limb > 0; --limb) {
      const std::array<std::int64_t, 3> digits{0, 0xFFFF'FFFF, random.below(0xFFFF'FFFF)};
      value = (value * 0x1'0000'0000) + (digits[random.below(3)] * value.sign());
    }
    return value;
  };
  for (int round = 0; round < 1000; ++round) {
    const BigInteger a = draw();
    const BigInteger b = draw();
    CHECK(((a + b) * (a - b) == (a * a) - (b * b) && exactQuotient(a * b, b) == a));
    CHECK(nearly(ratio(a * b, 1, 0), ratio(a, 1, 0) * ratio(b, 1, 0), 1e-14));
  }
  CHECK(BigInteger::fromDecimal(-1.5e-30, 32) == -150);
  CHECK(BigInteger::fromDecimal(0.1 + 0.2, decimalsOf(0.1 + 0.2)) == 30'000'000'000'000'004);
}

TEST_CASE("Only terms that follow from the others on paper are redundant") {
  RandomState random(4);
  AnalysedRows rows;
  std::string labels;
  for (int i = 0; i < 60; ++i) {
    const double x = random.uniform();
    const double celsius = random.below(400);
    const std::uint32_t kind = random.below(3);
    rows.push_back({x, kind == 0 ? 1.0 : 0.0, kind == 1 ? 1.0 : 0.0, kind == 2 ? 1.0 : 0.0, x, celsius / 10,
                    ((18 * celsius) + 3200) / 100, x * 3, i == 7 ? std::nextafter(x, 2) : x});
    labels += random.below(2) == 0 ? 'a' : 'b';
  }
  std::vector<std::uint32_t> positions(rows.size());
  std::ranges::generate(positions, [next = 0U] mutable { return next++; });
  for (const bool fitBias : {true, false}) {
    const Problem problem = problemToAnalyse(rows, labels, {.fitBias = fitBias});
    const analysis::Subject subject(problem, 0);
    const auto found = analysis::redundantTerms({subject, positions, analysis::Space::unscaled}, Deadline::never());
    CHECK(found == (fitBias ? std::vector<std::size_t>{3, 4, 6} : std::vector<std::size_t>{4, 6}));
  }
}

TEST_CASE("A category's indicators leave the verdict as it is with one of them dropped") {
  std::set<bool> verdicts;
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    RandomState random(seed);
    AnalysedRows fewer(24);
    std::string labels = "ab";
    for (std::vector<double>& row : fewer) {
      for (int i = 0; i < 9; ++i) row.push_back(random.uniform());
      row.push_back(random.below(2));
      if (labels.size() < fewer.size()) labels += random.below(2) == 0 ? 'a' : 'b';
    }
    AnalysedRows all = fewer;
    for (std::vector<double>& row : all) row.push_back(1 - row.back());
    const Settings settings{.scale = seed % 2 == 0 ? Scale::none : Scale::standard};
    const Problem problem = problemToAnalyse(all, labels, settings);
    const Analysis found = analyse(problem, 0);
    CAPTURE(seed);
    REQUIRE(found.separable == analyse(problemToAnalyse(fewer, labels, settings), 0).separable);
    if (found.witness) checkWitness(problem, 0, *found.witness);
    verdicts.insert(*found.separable);
  }
  CHECK(verdicts.size() == 2);
}

TEST_CASE("A copy of a feature that differs in the last digit still separates") {
  RandomState random(1);
  AnalysedRows rows;
  std::string labels;
  for (int i = 0; i < 40; ++i) {
    const double x = 1 + random.uniform();
    rows.push_back({x, random.uniform(), i % 2 == 0 ? x : std::nextafter(x, 3)});
    labels += i % 2 == 0 ? 'a' : 'b';
  }
  CHECK(analyse(problemToAnalyse(rows, labels), 0).separable == true);
}
