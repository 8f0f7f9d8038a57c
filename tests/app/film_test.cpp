#include "web/features/sharing/film.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "tests/app/support.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web::sharing {

namespace {

std::vector<std::uint64_t> updatesInFrames(std::string_view example) {
  App app(exampleMoment(example));
  testing::after(app, command::Seek{2});
  Film film(app);
  std::vector<std::uint64_t> updates;
  while (updates.size() < film.frames()) {
    if (const App* shown = film.windTo(updates.size()))
      updates.push_back(shown->session()->evaluation()->run->updates());
  }
  CHECK(app.session()->now().step() == 2);
  return updates;
}

}  // namespace

TEST_CASE("a short run's film has its start, each update and its end") {
  CHECK(updatesInFrames("three-points") == std::vector<std::uint64_t>{0, 1, 2, 3, 4, 5, 6, 7, 7});
}

TEST_CASE("a long run's film has its first updates one by one, and then ever fewer") {
  const std::vector<std::uint64_t> updates = updatesInFrames("iris");
  REQUIRE(updates.size() == Film::mostFrames);
  CHECK(std::vector(updates.begin(), updates.begin() + 8) == std::vector<std::uint64_t>{0, 1, 2, 3, 4, 5, 6, 7});
  for (std::size_t frame = 8; frame + 1 < updates.size(); ++frame)
    CHECK((updates[frame] > updates[frame - 1] && updates[frame] <= updates[frame - 1] * 5 / 4));
  CHECK(updates.back() == 1518);
}

TEST_CASE("a pocket's film has every pocket of the run") {
  const App app = testing::settled({{"dataset", "line"}, {"algorithm", "pocket"}, {"epochs", "20"}});
  std::set<std::uint64_t> taken;
  Run run(app.session()->sharedProblem());
  for (; !run.finished(); run.advance(1)) taken.insert(run.pocket(0)->step);
  taken.insert(run.pocket(0)->step);
  REQUIRE(run.updates() > Film::mostFrames);

  Film film(app);
  std::set<std::uint64_t> filmed;
  std::uint64_t step = 0;
  for (std::size_t frame = 0; frame < film.frames();) {
    if (const App* shown = film.windTo(frame)) {
      filmed.insert(shown->session()->now().pocket(0)->step);
      step = shown->session()->now().step();
      ++frame;
    }
  }
  CHECK(filmed == taken);
  CHECK(step == run.step());
}

TEST_CASE("the film of a run without an end is of one that has stopped growing") {
  App app(fromAddress({{"dataset", "xor-gate"}, {"epochs", "1000000000000"}}));
  app.work(0, 1);
  Film film(app);
  const App* shown = nullptr;
  while (shown == nullptr) shown = film.windTo(film.frames() - 1);
  CHECK(shown->session()->now().step() == app.session()->timeline().furthest().step());
  CHECK(shown->session()->timeline().furthest().finished());
}

}  // namespace perceptron::web::sharing
