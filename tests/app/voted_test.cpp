#include <chrono>
#include <cmath>
#include <numeric>
#include <thread>

#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"
#include "web/features/neuron/reading.hpp"
#include "web/shared/scene.hpp"

namespace perceptron::web::testing {

namespace {

using Cells = std::vector<double>;

double signOfLine(const Cells& line, const Cells& point) {
  const double score = std::inner_product(point.begin(), point.end(), line.begin(), line.back());
  return score == 0 ? 0 : std::copysign(1, score);
}

/// The weights and the bias after each step in cyclic order. The cells are whole, so doubles are exact.
std::vector<Cells> trailOf(const reference::Table& table, std::span<const std::uint32_t> rows, int positive,
                           std::size_t steps, double margin) {
  std::vector<Cells> trail;
  Cells line(table.cells[0].size() + 1);
  for (std::size_t step = 0; step < steps; ++step) {
    const Cells& x = table.cells[rows[step % rows.size()]];
    const double y = table.labels[rows[step % rows.size()]] == positive ? 1 : -1;
    if (y * std::inner_product(x.begin(), x.end(), line.begin(), line.back()) <= margin) {
      for (std::size_t i = 0; i < x.size(); ++i) line[i] += y * x[i];
      line.back() += y;
    }
    trail.push_back(line);
  }
  return trail;
}

double voteOn(const std::vector<Cells>& trail, const Cells& point) {
  double sum = 0;
  for (const Cells& line : trail) sum += signOfLine(line, point);
  return sum;
}

/// In many short calls, as the page makes them.
Scene sceneIn(const App& app, const Window& window) {
  SceneBuilder builder;
  while (!builder.follow({app.scatter(), app.session(), app.display(), window}, Deadline::after(0))) {
  }
  return *builder.latest();
}

int verdictAt(const Regions& regions, Spot at) {
  for (const Regions::Patch& patch : regions.areas) {
    Spot from = patch.corners.back();
    const auto onTheLeft = [&](Spot to) {
      const Spot start = std::exchange(from, to);
      return (to.x - start.x) * (at.y - start.y) >= (to.y - start.y) * (at.x - start.x);
    };
    if (std::ranges::all_of(patch.corners, onTheLeft)) return patch.verdict;
  }
  return noClass;
}

double lengthOf(const Segments& edges) {
  double sum = 0;
  for (const auto& [from, to] : edges) sum += std::hypot(to.x - from.x, to.y - from.y);
  return sum;
}

}  // namespace

TEST_CASE("The vote on a row or any point is the sum of the signs after each step, also after rewinding") {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    RandomState random(seed);
    const reference::Table table = cases::randomTable(
        random, {.rows = cases::oneOf<std::size_t>(random, {8, 150}), .columns = 1 + random.below(9), .lowest = -2});
    const double margin = cases::oneOf(random, {0.0, 4.0});
    const Settings settings{
        .algorithm = "voted", .order = Order::cyclic, .epochs = 6, .testShare = 0.25, .own = {{"margin", margin}}};
    Timeline timeline(cases::problemOf(table.dataset(), settings));
    for (const std::uint64_t step : {1000, 1, 29, 0}) {
      timeline.seek(step);
      const Run& run = timeline.now();
      const Problem& problem = run.problem();
      const std::size_t model = random.below(problem.modelCount());
      CAPTURE(seed, step, model);
      const auto trail = trailOf(table, problem.rows(Part::training), static_cast<int>(problem.positiveClass(model)),
                                 run.step(), margin);
      for (const Part part : {Part::training, Part::test}) {
        for (std::size_t position = 0; position < problem.rows(part).size(); ++position) {
          Cells point = problem.point(part, position);
          REQUIRE(run.scores(part, Weights::answer, position, 1)[model] == voteOn(trail, point));
          point[0] += 0.5;
          REQUIRE(run.scores(point, Weights::answer)[model] == voteOn(trail, point));
        }
      }
      std::vector<Cells> listed;
      const ModelPtr vote = run.model(model, Weights::answer);
      const std::vector<OwnInput> inputs = vote->ownInputs(0);
      for (std::size_t k = 0; Plane line : vote->linePlanes()) {
        line.weights.push_back(line.bias);
        listed.insert(listed.end(), static_cast<std::size_t>(inputs.at(k++).weight), line.weights);
      }
      CHECK(listed == trail);
    }
  }
}

TEST_CASE("Weights that come back to zero have no vote on any point") {
  // In this order, each epoch of XOR ends where it began, and only its other three steps have a line.
  const App app = settled(
      {{"dataset", "xor-gate"}, {"algorithm", "voted"}, {"order", "cyclic"}, {"epochs", "50"}, {"step", "end"}});
  const reference::Table table{.cells = {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, .labels = {0, 1, 1, 0}};
  const auto trail = trailOf(table, std::array<std::uint32_t, 4>{0, 1, 2, 3}, 1, 200, 0);
  REQUIRE(trail.back() == Cells{0, 0, 0});
  for (const Cells& point : {Cells{0.1, 0.7}, Cells{1 / 3.0, -0.9}, Cells{2.3, 1e-3}})
    CHECK(app.session()->now().scores(point, Weights::answer)[0] == voteOn(trail, point));
}

TEST_CASE("The vote on sparse rows is that on their dense form, and is the sum that its neuron shows") {
  const App app = settled({{"dataset", "reviews"}, {"algorithm", "voted"}, {"epochs", "2"}, {"step", "end"}});
  const Run& run = app.session()->now();
  REQUIRE(run.problem().sparse());
  for (const std::size_t position : {0, 77, 500}) {
    const NeuronReading neuron = readNeurons(*app.session(), position);
    const Cells& weights = neuron.planes[0].weights;
    CHECK(std::reduce(weights.begin(), weights.end()) == static_cast<double>(run.step()));
    CHECK(std::inner_product(weights.begin(), weights.end(), neuron.inputs.begin(), 0.0) == neuron.scores[0]);
    CHECK(run.scores(run.problem().point(Part::training, position), Weights::answer) == neuron.scores);
  }
}

TEST_CASE("A vote's regions are its verdicts all over the plane") {
  const std::vector<Address> variants{
      {{"dataset", "line"}, {"noise", "0.2"}, {"epochs", "20"}},
      {{"dataset", "xor"}, {"epochs", "3"}, {"scale", "standard"}},
      {{"dataset", "rings"}, {"epochs", "1"}, {"polynomial", "2"}},
      {{"points", "0,0,0;2,1,1;1,3,2;3,3,0;-1,2,1;2,-2,2"}, {"epochs", "9"}},
      {{"points", "0,0,0;2,1,1;1,3,2;3,3,0;-1,2,1;2,-2,2"}, {"epochs", "9"}, {"multiclass", "first"}}};
  RandomState random(3);
  for (Address address : variants) {
    address.insert(address.end(), {{"algorithm", "voted"}, {"step", "end"}});
    const App app = settled(address);
    const Window window = app.scatter().bounds;
    const Scene scene = sceneIn(app, window);
    int strays = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      const Cells point{std::lerp(window.left, window.right, random.uniform()),
                        std::lerp(window.bottom, window.top, random.uniform())};
      const int verdict = predict(app.session()->now().scores(point, Weights::answer), app.setup().settings);
      strays += verdictAt(scene.curved, {point[0], point[1]}) == verdict ? 0 : 1;
    }
    // Only pieces as small as a pixel may be off.
    CAPTURE(address[0].second, address[2].second);
    CHECK(strays <= 1);
  }
}

TEST_CASE("A vote of many lines takes few pieces, and still holds each point in its region") {
  const App app = settled({{"dataset", "xor"}, {"algorithm", "voted"}, {"epochs", "200"}, {"step", "end"}});
  REQUIRE(app.session()->now().updates() > 9000);
  const Scene scene = sceneIn(app, {-6, 6, -4, 4});
  CHECK(scene.curved.areas.size() < 15'000);
  for (std::size_t index = 0; index < scene.spots.size(); ++index) {
    const Spot spot = scene.spots[index];
    const auto hasCorner = [&](const Regions::Patch& area) {
      return area.verdict == scene.verdicts[index] && std::ranges::contains(area.corners, spot);
    };
    CHECK(
        (verdictAt(scene.curved, spot) == scene.verdicts[index] || std::ranges::any_of(scene.curved.areas, hasCorner)));
  }
}

TEST_CASE("A vote that comes back to the same few lines is cut exactly along them") {
  const App app = settled({{"dataset", "xor-gate"}, {"algorithm", "voted"}, {"step", "end"}});
  REQUIRE(app.session()->now().updates() > 2000);
  const Scene scene = sceneIn(app, {-0.4, 1.5, -0.3, 1.4});
  const std::vector<Plane> lines = app.session()->now().model(0, Weights::answer)->linePlanes();
  CHECK(scene.curved.areas.size() < 100);
  REQUIRE_FALSE(scene.curved.edges.empty());
  for (const auto& edge : scene.curved.edges) {
    CHECK(std::ranges::any_of(lines, [&](const Plane& plane) {
      const Slice line{plane.weights[0], plane.weights[1], plane.bias};
      return line != Slice{} && std::hypot(line.at(edge[0]), line.at(edge[1])) < 1e-9;
    }));
  }
}

TEST_CASE("A drawn vote follows the rule for ties, between whole straight edges") {
  // After two steps, x + 1 and x − y have a vote each. They agree in two wedges, and draw in the other two.
  Address address{{"points", "1,0,1;0,1,-1"}, {"algorithm", "voted"}, {"order", "cyclic"}, {"step", "2"}};
  const Window window{-3, 1, -3, 1};
  const Scene plain = sceneIn(settled(address), window);
  CHECK(verdictAt(plain.curved, {0, -1}) == 1);
  CHECK(verdictAt(plain.curved, {-2, 0}) == 0);
  CHECK(verdictAt(plain.curved, {-0.5, 0.5}) == noClass);
  CHECK(plain.curved.edges.size() <= 3);
  CHECK(cases::near({lengthOf(plain.curved.edges)}, {4 + (4 * std::sqrt(2))}, 1e-9));
  // The current line and the old one are straight, and are not the vote's boundary.
  CHECK(plain.answer.empty());
  CHECK(plain.current == std::vector<Slice>{{1, -1, 0}});
  CHECK(plain.visited->before == std::vector<Slice>{{1, 0, 1}});

  address.emplace_back("predictTie", "positive");
  const Scene positive = sceneIn(settled(address), window);
  CHECK(verdictAt(positive.curved, {-0.5, 0.5}) == 1);
  CHECK(cases::near({lengthOf(positive.curved.edges)}, {2 + (2 * std::sqrt(2))}, 1e-9));
}

TEST_CASE("Slow regions of another step are not shown as those of a run at rest") {
  App app = settled({{"dataset", "xor"}, {"algorithm", "voted"}, {"epochs", "20"}, {"step", "500"}});
  SceneBuilder builder;
  const auto follow = [&](Deadline deadline) {
    return builder.follow({app.scatter(), app.session(), app.display(), {-4, 4, -4, 4}}, deadline);
  };
  REQUIRE(follow(Deadline::never()));
  for (const std::uint64_t step : {1000, 1500}) {
    after(app, command::Seek{step});
    REQUIRE(!follow(Deadline::after(0)));
  }
  std::this_thread::sleep_for(std::chrono::milliseconds(350));
  REQUIRE(!follow(Deadline::after(0)));
  CHECK(builder.latest()->run == nullptr);
  CHECK(builder.latest()->spots.size() == 100);
  REQUIRE(follow(Deadline::never()));
  CHECK(builder.latest()->run->step() == 1500);
}

}  // namespace perceptron::web::testing
