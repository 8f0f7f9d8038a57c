// The figures are worked out on paper for Li Hang's three points: (3, 3) and (4, 3) are +1, and (1, 1) is −1.
#include "web/shared/worked_step.hpp"

#include <catch2/catch_test_macros.hpp>

#include "perceptron/training/update_page.hpp"
#include "tests/app/support.hpp"
#include "web/app/examples.hpp"
#include "web/shared/alphas.hpp"

namespace perceptron::web::testing {

namespace {

using Texts = std::vector<std::string>;

/// The score and each line after it, as "filled = result".
Texts cardAt(std::uint64_t step, Address address) {
  address.emplace_back("example", "three-points");
  App app(fromAddress(address));
  after(app, command::Seek{step});
  const WorkedStep worked = workOut(app.session()->now(), 0, *app.session()->timeline().lastVisit(0));
  Texts lines{worked.score.filled + " = " + worked.score.result};
  for (const WorkedStep::Line& line : worked.updates) lines.push_back(line.filled + " = " + line.result);
  return lines;
}

Result endOfExample(const char* name) {
  const Setup setup = exampleMoment(name).setup;
  return train(setup.data, setup.settings);
}

}  // namespace

TEST_CASE("The step card works out the passive-aggressive rules") {
  const Address first{{"algorithm", "pa1"}, {"order", "cyclic"}};
  CHECK(cardAt(2, first) == Texts{"0.166667×4 + 0.166667×3 + 0.0555556 = 1.22222", "max(0, 1 − 1.22222) = 0"});
  CHECK(cardAt(3, first) == Texts{"0.166667×1 + 0.166667×1 + 0.0555556 = 0.388889", "max(0, 1 − (−0.388889)) = 1.38889",
                                  "min(1, 1.38889 / 2) = 0.694444",
                                  "(0.166667, 0.166667) − 0.694444 × (1, 1) = (−0.527778, −0.527778)",
                                  "0.0555556 − 0.694444 = −0.638889"});
  CHECK(cardAt(1, {{"algorithm", "pa2"}, {"C", "0.25"}}) ==
        Texts{"0×3 + 0×3 + 0 = 0", "max(0, 1 − 0) = 1", "1 / (18 + 2) = 0.05", "(0, 0) + 0.05 × (3, 3) = (0.15, 0.15)",
              "0 + 0.05 = 0.05"});
}

TEST_CASE("The step card works out SGD, and the means") {
  CHECK(cardAt(2, {{"algorithm", "sgd"}, {"alpha", "0.0625"}, {"order", "cyclic"}}) ==
        Texts{"6×4 + 6×3 + 2 = 44", " = 44 > 1", "1 / (0.0625 × (8 + 1)) = 1.77778", " = 0.88888889",
              "0.88888889 × (6, 6) = (5.33333, 5.33333)"});
  CHECK(cardAt(3, {{"algorithm", "asgd"}, {"alpha", "0.0625"}, {"order", "cyclic"}}) ==
        Texts{"5.33333×1 + 5.33333×1 + 2 = 12.6667", " = −12.6667 ≤ 1", "1 / (0.0625 × (8 + 2)) = 1.6", " = 0.9",
              "0.9 × (5.33333, 5.33333) − 1.6 × (1, 1) = (3.2, 3.2)", "2 − 1.6 = 0.4",
              "((14.5333, 14.5333), 4.4) / 3 = ((4.84444, 4.84444), 1.46667)"});
  CHECK(cardAt(3, {{"algorithm", "averaged"}, {"order", "cyclic"}}).back() ==
        "((8, 8), 2) / 3 = ((2.66667, 2.66667), 0.666667)");
}

TEST_CASE("The step card works out SAG") {
  // Seed 0 draws the first row and then the second. λ = 1/3, and h = 1 / (26/4 + λ) = 6/41.
  CHECK(cardAt(2, {{"algorithm", "sag"}}) ==
        Texts{"0.219512×4 + 0.219512×3 + 0.0731707 = 1.60976", "1 / (1 + exp(−1.60976)) = 0.833378",
              "−0.166622 × (4, 3) = (−0.66649, −0.499867)",
              "0.95121951 × (0.219512, 0.219512) − 0.146341 × (−1.08324, −0.999934) = (0.367328, 0.355136)",
              "0.0731707 − 0.146341 × (−0.333311) = 0.121948"});
}

TEST_CASE("The step card works out the threshold rule, and standardised rows") {
  CHECK(cardAt(3, {{"algorithm", "threshold"}, {"initial", "3,7,0"}}) ==
        Texts{"3×1 + 7×1 + 0 = 10", "0 + (−1) − 10 = −11"});
  // The first row is (1/3) / √(14/9) and (2/3) / √(8/9) from the means.
  CHECK(cardAt(1, {{"scale", "standard"}, {"rate", "1e-12"}}).back() == "0 + 1e-12 = 1e-12");
  CHECK(cardAt(1, {{"scale", "standard"}}).at(1) == "(0, 0) + 1 × (0.267261, 0.707107) = (0.267261, 0.707107)");
}

TEST_CASE("The step card works out a batch, a margin and a decaying rate") {
  const auto withoutScore = [](const Texts& lines) { return Texts(lines.begin() + 1, lines.end()); };
  CHECK(withoutScore(cardAt(1, {{"order", "batch"}})) ==
        Texts{"1 × (3, 3) + 1 × (4, 3) − 1 × (1, 1) = (6, 5)", "(0, 0) + 1 × (6, 5) = (6, 5)", "0 + 1 × 1 = 1"});
  CHECK(cardAt(2, {{"order", "cyclic"}, {"margin", "22"}}) ==
        Texts{"3×4 + 3×3 + 1 = 22", " = 22 ≤ 22", "(3, 3) + 1 × (4, 3) = (7, 6)", "1 + 1 = 2"});
  CHECK(cardAt(6, {{"order", "cyclic"}, {"decay", "3"}}) == Texts{"2×1 + 2×1 + 0 = 4", "1 / (1 + 3 × 1) = 0.25",
                                                                  "(2, 2) − 0.25 × (1, 1) = (1.75, 1.75)",
                                                                  "0 − 0.25 = −0.25"});
}

TEST_CASE("Under a decay, a weight that is 0 on paper is shown as 0") {
  // 0.1 + 0.2 − 0.3 is not 0 in doubles.
  App app(fromAddress({{"points", "1,0.1,1;-3,0.2,1;-1,0.3,0"}, {"order", "cyclic"}, {"decay", "1"}}));
  after(app, command::Seek{3});
  CHECK(workOut(app.session()->now(), 0, *app.session()->timeline().lastVisit(0)).updates.at(1).result == "(−1, 0)");
}

TEST_CASE("The step card works out the dual form") {
  CHECK(cardAt(7, {{"algorithm", "kernel"}}) == Texts{"1×1×6 + 1×(−1)×2 + 0 = 4", "1 + 1 = 2", "0 − 1 = −1"});
  // K((3, 3), (1, 1)) = (6 + 1)²
  CHECK(cardAt(4, {{"algorithm", "kernel"},
                   {"kernel", "poly"},
                   {"degree", "2"},
                   {"gamma", "1"},
                   {"rate", "0.5"},
                   {"scale", "none"}}) == Texts{"0.5×1×49 + 0.5 = 25", "0 + 0.5 = 0.5", "0.5 − 0.5 = 0"});
}

TEST_CASE("The dual form's example follows Li Hang's table 2.2") {
  App app(exampleMoment("dual-form"));
  CHECK(after(app, command::Transport::finish).bias == std::vector<double>{-3});
  AlphaCache cache;
  const Alphas& alphas = *cache.of(*app.session());
  CHECK(alphas.totals == std::vector<double>{2, 0, 5});
  CHECK(alphas.supports == std::vector<std::uint32_t>{0, 2});
  CHECK(app.session()->now().gram(0, 1) == 21);

  UpdatePage page(app.session()->timeline(), 0, 3, 100);
  page.fill(Deadline::never());
  std::vector<double> found;
  for (const Visit& visit : page.visits()) found.push_back(visit.alpha + 1);
  CHECK(found == std::vector<double>{2, 3, 2, 4, 5});
}

TEST_CASE("The examples that bend do what they say") {
  CHECK(endOfExample("xor-solved").trainErrors == 0);
  CHECK(endOfExample("kernel-digits").testErrors < 450 * 2 / 100);
  CHECK(endOfExample("semicircles").trainErrors == 0);
  Setup straight = exampleMoment("semicircles").setup;
  straight.settings.polynomial = 1;
  CHECK(train(straight.data, straight.settings).trainErrors > 20);
}

}  // namespace perceptron::web::testing
