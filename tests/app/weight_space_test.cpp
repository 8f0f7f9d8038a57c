#include <catch2/catch_test_macros.hpp>

#include "perceptron/data/random.hpp"
#include "tests/app/support.hpp"
#include "web/features/weight_space/space.hpp"

namespace perceptron::web::testing {

namespace {

/// Of a convex polygon, whichever way round its corners go.
bool encloses(const Polygon& polygon, Spot spot) {
  std::size_t onTheLeft = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Spot from = polygon[i].at;
    const Spot to = polygon[(i + 1) % polygon.size()].at;
    onTheLeft += (to.x - from.x) * (spot.y - from.y) > (to.y - from.y) * (spot.x - from.x) ? 1 : 0;
  }
  return !polygon.empty() && (onTheLeft == 0 || onTheLeft == polygon.size());
}

}  // namespace

TEST_CASE("The wedge holds just the weights that get every training row right") {
  const std::vector<Address> cases{{{"example", "three-points"}},
                                   {{"dataset", "blobs"}, {"size", "12"}},
                                   {{"dataset", "and"}},
                                   {{"points", "2,1,1;1,3,1;-1,-2,-1;1,-2,-1"}, {"fitBias", "false"}},
                                   {{"points", "1,-1;2,-1;4,1;5,1"}}};
  for (Address address : cases) {
    CAPTURE(address[0].second);
    address.emplace_back("step", "end");
    const App app = settled(address);
    const Problem& problem = app.session()->problem();
    const WeightSpace space(*app.session());
    CHECK(encloses(space.wedge, space.now));
    CHECK_FALSE(std::ranges::contains(space.wrong, true));

    RandomState random(1);
    const double reach = std::hypot(space.now.x, space.now.y);
    const auto near = [&](double value) { return value + (reach * (random.below(100'003) - 50'001.37) / 50'000); };
    std::size_t solutions = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      const Spot spot{near(space.now.x), near(space.now.y)};
      bool allRight = true;
      for (std::size_t row = 0; row < problem.rows(Part::training).size(); ++row) {
        const std::vector<double> x = problem.point(Part::training, row);
        const double score = (spot.x * x[0]) + (x.size() == 1 ? spot.y : (spot.y * x[1]) + space.bias);
        allRight = allRight && (score > 0) == (problem.labels(Part::training)[row] == 1);
      }
      if (encloses(space.wedge, spot) != allRight) FAIL(spot.x << ", " << spot.y);
      solutions += allRight ? 1 : 0;
    }
    CHECK(solutions > 0);
  }
}

TEST_CASE("XOR has no wedge at any bias, and nor has AND at a bias of 0") {
  for (const char* bias : {"-1", "0", "1"})
    CHECK(WeightSpace(*settled({{"dataset", "xor-gate"}, {"initial", std::string("1,1,") + bias}}).session())
              .wedge.empty());
  CHECK(WeightSpace(*settled({{"dataset", "and"}, {"tie", "negative"}}).session()).wedge.empty());
  // Two walls that coincide, and face away from each other.
  CHECK(WeightSpace(*settled({{"points", "0.3,0.7,1;0.3,0.7,-1"}}).session()).wedge.empty());
}

TEST_CASE("A slice with no wedge says which biases have one") {
  const auto signAt = [](const Address& address) { return WeightSpace(*settled(address).session()).biasWithWedge; };
  // (0, 0) is of the class −1 for AND and +1 for NAND, and its score is the bias.
  CHECK(signAt({{"dataset", "and"}}) == -1);
  CHECK(signAt({{"dataset", "and"}, {"initial", "1,1,2"}}) == -1);
  CHECK(signAt({{"dataset", "nand"}}) == 1);
  CHECK(signAt({{"example", "three-points"}, {"step", "1"}}) == -1);
  CHECK(signAt({{"dataset", "xor-gate"}}) == 0);
  CHECK(signAt({{"dataset", "and"}, {"fitBias", "false"}}) == 0);
}

TEST_CASE("Each update starts behind its old wall, though the new one may already have passed it") {
  App app = settled({{"dataset", "and"}, {"order", "cyclic"}});
  Spot before;
  int updates = 0;
  int overtaken = 0;
  for (Result result = after(app, command::Transport::nextUpdate); result.stop[0] == Stop::running;
       result = after(app, command::Transport::nextUpdate)) {
    const WeightSpace space(*app.session());
    CHECK(space.old.value().wall.at(before) <= 0);
    overtaken += space.walls[space.visited.value()].at(before) > 0 ? 1 : 0;
    before = space.now;
    ++updates;
  }
  CHECK(updates > 5);
  CHECK(overtaken > 0);
}

TEST_CASE("The walk follows Li Hang's table up to the step on screen, and its bounds hold the whole run") {
  const App app = settled({{"example", "three-points"}, {"step", "7"}});
  Walk walk;
  CHECK(walk.follow(*app.session(), WeightSpace(*app.session()), Deadline::never()));
  std::vector<double> across;
  for (const Spot spot : walk.behind()) across.push_back(spot.x);
  CHECK(across == std::vector<double>{0, 3, 2, 1});
  CHECK(walk.bounds() == Window{0, 3, 0, 3});
}

TEST_CASE("A long walk keeps its end") {
  const App app = settled({{"dataset", "xor"}, {"epochs", "100"}, {"step", "end"}});
  REQUIRE(app.session()->now().updates() > 3000);
  const WeightSpace space(*app.session());
  Walk walk;
  walk.follow(*app.session(), space, Deadline::never());
  CHECK(walk.behind().size() > 1000);
  CHECK(walk.behind().back().x == space.now.x);
  CHECK(walk.behind().back().y == space.now.y);
}

TEST_CASE("Weight space is not drawn where more than three numbers decide the boundary") {
  CHECK(weightSpaceObstacle(*settled({{"dataset", "iris"}, {"epochs", "1"}}).session()));
  CHECK(weightSpaceObstacle(*settled({{"example", "xor-solved"}}).session()));
}

}  // namespace perceptron::web::testing
