#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "perceptron/analysis/analyse.hpp"
#include "tests/app/support.hpp"
#include "web/app/examples.hpp"
#include "web/features/analysis/proof_trail.hpp"
#include "web/features/mistakes/explanation.hpp"
#include "web/shared/advice.hpp"

namespace perceptron::web {

namespace {

bool nearlyEqual(double first, double second) { return std::abs(first - second) <= 1e-9 * (1 + std::abs(second)); }

}  // namespace

TEST_CASE("the band on the plot reaches the nearest point, whatever units the run trains in") {
  for (const char* address : {"dataset=blobs", "dataset=blobs&scale=standard", "example=three-points&inputScale=10"}) {
    const App app(fromAddress(parseAddress(address)));
    const Problem& problem = app.session()->problem();
    const Analysis found = analyse(problem);
    const auto [w, b] = found.widest.value();
    double nearest = HUGE_VAL;
    for (std::size_t row = 0; row < problem.rows(Part::training).size(); ++row) {
      const std::vector<double> x = problem.point(Part::training, row);
      nearest = std::min(nearest, std::abs((w[0] * x[0]) + (w[1] * x[1]) + b) / std::hypot(w[0], w[1]));
    }
    CAPTURE(address);
    CHECK(std::abs(bandOnPlot(found, problem).value() - nearest) < 1e-6);
  }
}

TEST_CASE("the proof's trail is the run's own, in slices too, and keeps within its bounds") {
  App app(exampleMoment("iris"));
  testing::settle(app);
  const Session& session = *app.session();
  const Analysis found = analyse(session.problem());
  ProofTrail trail(session.timeline(), 0, *found.widest);
  while (!trail.extend(session.timeline(), Deadline::after(0))) {
  }
  CHECK(trail.samples().size() == 1519);
  CHECK(trail.samples().back().updates == 1518);

  Timeline replay(session.sharedProblem());
  const double rate = session.problem().rate();
  bool sound = true;
  for (const auto& [updates, point] : trail.samples()) {
    replay.seekUpdate(updates, 0);
    const auto [w, b] = replay.now().plane(0, Weights::current);
    const auto k = static_cast<double>(updates);
    sound &= nearlyEqual(point.squaredNorm, (w[0] * w[0]) + (w[1] * w[1]) + (b * b));
    sound &= point.alignment >= k * rate * *found.margin;
    sound &= point.squaredNorm <= k * rate * rate * found.radius * found.radius;
  }
  CHECK(sound);
}

TEST_CASE("a long run's trail is sampled, and still ends on the last update") {
  const App app = testing::settled({{"points", "100,-1;101,1"}, {"order", "cyclic"}, {"epochs", "100000"}});
  const Timeline& timeline = app.session()->timeline();
  REQUIRE(timeline.furthest().stop(0) == Stop::converged);
  ProofTrail trail(timeline, 0, *analyse(app.session()->problem()).widest);
  REQUIRE(trail.extend(timeline, Deadline::never()));
  CHECK(trail.spacing() > 1);
  CHECK(trail.samples().back().updates == timeline.furthest().updates());
  const auto [w, b] = timeline.furthest().plane(0, Weights::current);
  CHECK(trail.samples().back().point.squaredNorm == (w[0] * w[0]) + (b * b));
}

TEST_CASE("a feature's push is what the mistake would lose without it") {
  for (const Address& address : {
           Address{{"dataset", "digits"}, {"maxUpdates", "20"}},
           Address{{"dataset", "wine"}, {"scale", "standard"}, {"maxUpdates", "1"}},
           Address{{"dataset", "line"}, {"maxUpdates", "9"}},
           Address{{"dataset", "rings"}, {"algorithm", "kernel"}, {"kernel", "rbf"}, {"maxUpdates", "3"}},
       }) {
    App app(fromAddress(address));
    testing::after(app, command::Transport::finish);
    const Run& run = app.session()->now();
    const Problem& problem = run.problem();
    const std::uint32_t position = app.session()->evaluation()->of(Part::training).wrong.at(0);
    Explanation why(run, Part::training, position);
    while (!why.work(Deadline::after(0))) {
    }
    const int truth = problem.labels(Part::training)[position];
    const auto leadAt = [&](const std::vector<double>& point) {
      const std::vector<double> scores = run.scores(point, Weights::answer);
      if (scores.size() == 1) return truth == 1 ? -scores[0] : scores[0];
      return scores[why.predicted().label] - scores[truth];
    };
    bool sound = why.lead() >= 0 && nearlyEqual(why.lead(), leadAt(why.point()));
    for (std::size_t i = 0; i < why.point().size(); ++i) {
      std::vector<double> without = why.point();
      without[i] = problem.source(Part::training).imageSide > 0 ? 0 : problem.means()[i];
      sound &= nearlyEqual(why.pushes()[i], why.lead() - leadAt(without));
    }
    INFO(address[0].second);
    CHECK(sound);
  }
}

}  // namespace perceptron::web
