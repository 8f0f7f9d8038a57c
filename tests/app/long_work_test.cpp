// A least-squares start or step that takes long is spread over frames.
#include <catch2/catch_test_macros.hpp>

#include "tests/app/support.hpp"
#include "web/shared/status.hpp"

using namespace perceptron;
using namespace perceptron::web;
using namespace perceptron::web::testing;

namespace {

/// Just too large to be solved at once.
Address slowToSolve(const Address& more) {
  Address address{{"dataset", "target"}, {"size", "400"}, {"dimension", "400"}, {"epochs", "1"}};
  address.append_range(more);
  return address;
}

}  // namespace

TEST_CASE("A slow start shows its progress, and then the run goes to the link's step") {
  App app(fromAddress(slowToSolve({{"initial", "least-squares"}, {"step", "end"}})));
  REQUIRE(app.session() == nullptr);
  CHECK(app.moment().step == lastStep);
  const Text first = statusOf(app).words;
  CHECK(first == msg("Solving least squares: {0}% done.", 0));
  while (app.preparing() && statusOf(app).words == first) REQUIRE(app.work(0, 0));
  CHECK(app.preparing());

  settle(app);
  // As many features as rows fit any labels exactly, so the start leaves nothing to learn.
  const Result result = app.session()->now().result();
  CHECK((result.stop[0] == Stop::converged && result.updates[0] == 0 && result.trainErrors == 0));
}

TEST_CASE("A slow start can be given up, and Undo takes it up again") {
  Page page(fromAddress(slowToSolve({{"initial", "least-squares"}, {"step", "3"}})));
  App app(page.app().moment());
  app.apply(statusOf(app, Adviser(page).advice()).offer.value().command);
  CHECK_FALSE(app.preparing());
  settle(app);
  CHECK(app.session()->now().step() == 3);
  app.apply(command::History::undo);
  CHECK(app.preparing());
}

TEST_CASE("Play waits for a slow start, but not for another one that takes its place") {
  // With more rows than features, and noise, the start leaves something to play.
  App app(fromAddress(withChanges(slowToSolve({{"initial", "least-squares"}}), {{"size", "800"}, {"noise", "0.3"}})));
  app.apply(command::Transport::play);
  bool plays = true;
  SECTION("the same start") {}
  SECTION("other data") {
    app.apply(command::SetKnob{"dataSeed", 7});
    plays = false;
  }
  REQUIRE(app.preparing());
  while (app.preparing()) app.work(0, 0);
  CHECK_FALSE(app.obstacle());
  CHECK(app.session()->playback().playing() == plays);
}

TEST_CASE("The learner shows the same progress, and can be paused") {
  App app(fromAddress(slowToSolve({{"algorithm", "least-squares"}, {"step", "end"}})));
  app.work(0, 0);
  CHECK(statusOf(app).words == msg("Solving least squares: {0}% done.", 0));
  app.apply(command::Transport::pause);
  CHECK((app.session()->now().step() == 0 && !app.session()->playback().moving()));
}

TEST_CASE("A rival with a slow start joins the run once it is found") {
  const Address address =
      slowToSolve({{"study", "side-by-side"}, {"rival", "classic,initial:least-squares"}, {"step", "end"}});
  App app = settled(address);
  REQUIRE(app.session()->rival() != nullptr);
  CHECK(app.session()->rival()->now().stop(0) == Stop::converged);
}
