#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>
#include <set>

#include "perceptron/analysis/analyse.hpp"
#include "perceptron/data/random.hpp"
#include "perceptron/training/setting_table.hpp"
#include "tests/app/support.hpp"
#include "web/app/scores.hpp"
#include "web/features/boundary/chosen_rows.hpp"
#include "web/features/boundary/initial_weights.hpp"
#include "web/shared/scene.hpp"
#include "web/shared/status.hpp"

namespace perceptron::web::testing {

namespace {

using Numbers = std::vector<double>;

/// Overlapping clouds, so that every learner makes mistakes.
DatasetPtr clouds(RandomState& random, std::size_t classes, std::size_t features) {
  std::vector<Numbers> centres(classes, Numbers(features));
  for (Numbers& centre : centres) std::ranges::generate(centre, [&] { return 2 * random.uniform() - 1; });
  std::vector<Numbers> rows;
  std::vector<std::string> labels;
  for (std::size_t row = 0; row < 60; ++row) {
    rows.push_back(centres[row % classes]);
    for (double& value : rows.back()) value += 1.5 * (random.uniform() - 0.5);
    labels.push_back("c" + std::to_string(row % classes));
  }
  return makeDataset(rows, labels);
}

struct Drawn {
  Scene scene;
  Regions regions;
};

/// Of the features, unless another scatter is given.
Drawn drawn(const App& app, const Scatter* scatter = nullptr) {
  if (scatter == nullptr) scatter = &app.scatter();
  const Window& bounds = scatter->bounds;
  const Window window{bounds.left - 0.3, bounds.right + 0.2, bounds.bottom - 0.1, bounds.top + 0.4};
  SceneBuilder builder;
  REQUIRE(builder.follow({*scatter, app.session(), app.display(), window}, Deadline::never()));
  const Scene& scene = *builder.latest();
  if (scene.answer.empty()) return {scene, scene.curved};
  return {scene, regionsOf(meshOf(scene.answer, ofAllFeatures(scene.projection) ? scene.whole : window),
                           app.setup().settings)};
}

/// By counting the edges to its right. A corner counts as inside.
bool holds(const std::vector<Spot>& corners, Spot at) {
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Spot from = corners[i];
    const Spot to = corners[(i + 1) % corners.size()];
    if (from.x == at.x && from.y == at.y) return true;
    if ((from.y > at.y) != (to.y > at.y) && at.x < std::lerp(from.x, to.x, (at.y - from.y) / (to.y - from.y)))
      inside = !inside;
  }
  return inside;
}

std::set<int> verdictsAt(const Regions& regions, Spot at) {
  std::set<int> verdicts;
  for (const Regions::Patch& patch : regions.areas) {
    if (holds(patch.corners, at)) verdicts.insert(patch.verdict);
  }
  return verdicts;
}

/// Whether a score is 0 or equals another, which puts a point on an edge.
bool tied(const Numbers& scores) {
  const std::set<double> distinct(scores.begin(), scores.end());
  return distinct.size() < scores.size() || distinct.contains(0);
}

/// Checks each point against the run's own scores of it. Returns how many lie in the middle of their region.
std::size_t checkPicture(const App& app, const Scatter* scatter = nullptr) {
  const Run& run = app.session()->now();
  const Problem& problem = run.problem();
  const auto [scene, regions] = drawn(app, scatter);
  const bool regionless = scene.projection == Projection::twoOfMany || scene.projection == Projection::cloud;
  const std::optional<std::size_t> alone = problem.modelCount() > 1 ? scene.model : std::nullopt;
  std::array<std::size_t, 2> rings{};
  std::size_t index = 0;
  std::size_t placed = 0;
  for (const Part part : {Part::training, Part::test}) {
    for (std::size_t position = 0; position < problem.rows(part).size(); ++position, ++index) {
      Numbers scores = run.scores(part, Weights::answer, position, 1);
      int truth = problem.labels(part)[position];
      if (alone) {
        scores = {scores[*alone]};
        truth = std::cmp_equal(truth, *alone) ? 1 : 0;
      }
      int verdict = predict(scores, problem.settings());
      REQUIRE(scene.wrong.at(index) == (verdict != truth));
      rings[static_cast<std::size_t>(part)] += verdict != truth ? 1 : 0;
      if (regionless || tied(scores)) continue;
      if (scene.projection == Projection::strips) verdict = verdict == truth ? 1 : 0;
      REQUIRE(verdictsAt(regions, scene.spots[index]) == (verdict == noClass ? std::set<int>{} : std::set{verdict}));
      ++placed;
    }
  }
  if (regionless) REQUIRE(regions.areas.empty());
  const std::string status = statusOf(app).words.english();
  INFO(status);
  const std::string count =
      " " + std::to_string(rings[0]) + " of " + std::to_string(problem.rows(Part::training).size()) + " training rows";
  REQUIRE((status.contains(count) || (rings[0] == 0 && status.contains("no mistakes left"))));
  if (!problem.rows(Part::test).empty()) REQUIRE(status.contains("(" + std::to_string(rings[1]) + " of "));
  return placed;
}

Moment randomMoment(RandomState& random, const Rule& rule, std::size_t classes, std::size_t features) {
  Moment moment{{.origin = Origin::imported, .data = clouds(random, classes, features)}, {}, 1 + random.below(150)};
  Settings& settings = moment.setup.settings;
  settings = {
      .algorithm = std::string(rule.name), .epochs = 2, .testShare = 0.2 * static_cast<double>(random.below(2))};
  if (rule.stableRate != nullptr) settings.rate = 0.01;
  if (rule.needsStart) settings.start = Start::random;
  if (rule.kernel != nullptr) assign(settings, "kernel", setting("kernel").choices[random.below(3)].name);
  if (features == 2 && rule.kernel == nullptr && random.below(4) == 0) settings.polynomial = 3;
  if (random.below(3) == 0) settings.scale = Scale::standard;
  settings.multiclass = static_cast<Multiclass>(random.below(rule.jointLearner != nullptr ? 3 : 2));
  if (random.below(5) == 0) moment.display.model = "c1";
  if (random.below(8) == 0) moment.display.axes = {"x2", "x1"};
  return moment;
}

std::vector<Plane> randomNeurons(RandomState& random, std::size_t count, std::size_t features) {
  std::vector<Plane> neurons(count, {Numbers(features)});
  for (Plane& neuron : neurons) {
    std::ranges::generate(neuron.weights, [&] { return random.uniform() - 0.5; });
    neuron.bias = (random.uniform() - 0.5) / 3;
  }
  return neurons;
}

double varianceOf(const Numbers& values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  return (std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count) - (mean * mean);
}

Numbers heightsOf(const Scene& scene) {
  Numbers heights(scene.spots.size());
  std::ranges::transform(scene.spots, heights.begin(), &Spot::y);
  return heights;
}

}  // namespace

TEST_CASE("picture: for every learner and two to ten classes, regions are verdicts and rings are the status's count") {
  RandomState random(13);
  std::set<Projection> seen;
  for (const Rule* listed : allRules()) {
    const Rule& rule = *listed;
    std::size_t placed = 0;
    for (std::size_t classes = 2; classes <= 10; ++classes) {
      for (const std::size_t features : {2, 5}) {
        INFO(rule.name << ", " << classes << " classes, " << features << " features");
        App app(randomMoment(random, rule, classes, features));
        settle(app);
        REQUIRE(app.session() != nullptr);
        placed += checkPicture(app);
        seen.insert(projectionOf(app.scatter(), app.session(), app.display()));
      }
    }
    // Points on an edge are passed over, and must stay the exception.
    CHECK(placed > 18 * 60 / 3);
  }
  CHECK(seen.size() == 5);
}

TEST_CASE("picture: with hidden neurons or products, regions are verdicts in both spaces") {
  RandomState random(23);
  std::set<std::pair<Space, Projection>> seen;
  std::array<std::size_t, 2> placed{};
  std::size_t pictures = 0;
  for (const Rule* rule : allRules()) {
    for (const std::size_t neurons : {0, 1, 2, 3, 8}) {
      const std::size_t features = 1 + random.below(3);
      const std::size_t classes = 2 + random.below(3);
      INFO(rule->name << ", " << neurons << " neurons, " << classes << " classes, " << features << " features");
      Moment moment = randomMoment(random, *rule, classes, features);
      moment.setup.settings.hidden = randomNeurons(random, neurons, features);
      moment.setup.settings.polynomial = neurons == 0 || (neurons < 3 && random.below(4) == 0) ? 2 : 1;
      App app(moment);
      settle(app);
      REQUIRE(app.beside() != nullptr);
      placed[0] += checkPicture(app);
      placed[1] += checkPicture(app, app.beside());
      ++pictures;
      for (const Scatter* scatter : {&app.scatter(), app.beside()})
        seen.emplace(scatter->space, projectionOf(*scatter, app.session(), app.display()));
    }
  }
  CHECK(std::ranges::min(placed) > pictures * 60 / 3);
  for (const Projection projection :
       {Projection::features, Projection::distance, Projection::threeScores, Projection::strips})
    CHECK(seen.contains({Space::terms, projection}));
  CHECK(seen.contains({Space::features, Projection::cloud}));
}

TEST_CASE("picture: the network's edges lie on its hidden lines, and any spot is in the region of its verdict") {
  RandomState random(5);
  Moment moment = builtInMoment("xor");
  moment.setup.settings = {.algorithm = "pocket", .epochs = 5};
  moment.setup.settings.hidden = randomNeurons(random, 8, 2);
  moment.step = lastStep;
  App app(moment);
  settle(app);
  const auto [scene, regions] = drawn(app);
  REQUIRE_FALSE(regions.edges.empty());
  for (const auto& edge : regions.edges) {
    CHECK(std::ranges::any_of(
        scene.hidden, [&](const Slice& line) { return std::hypot(line.at(edge[0]), line.at(edge[1])) < 1e-9; }));
  }
  for (int trial = 0; trial < 500; ++trial) {
    const Spot spot = app.scatter().bounds.at({random.uniform(), random.uniform()});
    const Numbers scores = app.session()->now().scores(std::array{spot.x, spot.y}, Weights::answer);
    if (!tied(scores)) REQUIRE(verdictsAt(regions, spot) == std::set{scores[0] > 0 ? 1 : 0});
  }
}

TEST_CASE("picture: points that land together are counted by class, and the analysis is drawn among the terms") {
  const auto pilesOf = [](const App& app) {
    const Scene scene = drawn(app, app.beside()).scene;
    std::vector<std::tuple<double, double, int, int>> piles;
    piles.reserve(scene.piles.size());
    for (const auto [first, count, spot, size] : scene.piles)
      piles.emplace_back(scene.spots[first].x, scene.spots[first].y, app.scatter().dots[first].label, count);
    std::ranges::sort(piles);
    return piles;
  };
  using Piles = std::vector<std::tuple<double, double, int, int>>;
  CHECK(pilesOf(settled({{"dataset", "xor-gate"}, {"hidden", "1,1,-0.5"}})) ==
        Piles{{0, 0, 0, 1}, {1, 0, 0, 1}, {1, 0, 1, 2}});
  App app = settled({{"dataset", "xor-gate"}, {"hidden", "1,1,-0.5"}, {"hidden", "1,1,-1.5"}, {"step", "end"}});
  CHECK(pilesOf(app) == Piles{{0, 0, 0, 1}, {1, 0, 1, 2}, {1, 1, 0, 1}});

  const auto found = std::make_shared<const Analysis>(analyse(app.session()->problem(), 0, Deadline::never()));
  app.apply(command::Analysed{app.session()->serial(), {found}});
  app.apply(command::Show{{.analysis = true}});
  CHECK_FALSE(drawn(app).scene.found);
  const Slice widest = drawn(app, app.beside()).scene.found.value();
  CHECK(std::max({widest.at({0, 0}), widest.at({1, 1}), -widest.at({1, 0})}) <= -found->margin.value());
}

TEST_CASE("picture: no point of three-bit parity hides another without a count") {
  const App app = settled({{"points", "0,0,0,-1;0,0,1,1;0,1,0,1;0,1,1,-1;1,0,0,1;1,0,1,-1;1,1,0,-1;1,1,1,1"},
                           {"polynomial", "3"},
                           {"step", "end"}});
  for (const Scatter* scatter : {&app.scatter(), app.beside()}) {
    const Scene scene = drawn(app, scatter).scene;
    for (std::size_t one = 0; one < 8; ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        const double apart = std::hypot((scene.spots[one].x - scene.spots[other].x) / scene.whole.width(),
                                        (scene.spots[one].y - scene.spots[other].y) / scene.whole.height());
        CHECK((apart > 0.005 || scene.pileOf.at(one) == scene.pileOf.at(other)));
      }
    }
  }
}

TEST_CASE("picture: a hidden neuron is a line of two features of many only if it ignores the rest") {
  const App app = settled({{"dataset", "iris"},
                           {"hidden", "0,0,1,2,-4"},
                           {"hidden", "1,0,1,0,-9"},
                           {"x", "petal width"},
                           {"y", "petal length"},
                           {"epochs", "1"}});
  CHECK(drawn(app).scene.hidden == std::vector<Slice>{{2, 1, -4}, {}});
}

TEST_CASE("picture: a dragged hidden line has short numbers, and keeps those that the drag does not change") {
  const Window window{-0.3, 1.3, -0.3, 1.3};
  const Plane typed{{0.333, 1}, -0.512};
  CHECK(editing::neuronAlong({0.333, 1, -0.7182}, typed, {0, 1}, window) == Plane{{0.333, 1}, -0.72});
  CHECK(editing::neuronAlong({-0.333, -1, 0.512}, typed, {0, 1}, window) == Plane{{-0.333, -1}, 0.512});
  CHECK(editing::neuronAlong({0.8712, 0.5934, -0.5}, typed, {1, 0}, window) == Plane{{0.59, 0.87}, -0.5});
}

TEST_CASE(
    "picture: under a margin or a batch, the lines hold the rows that are close, and halos those that were summed") {
  RandomState random(5);
  std::size_t close = 0;
  std::size_t summed = 0;
  for (std::uint32_t trial = 0; trial < 48; ++trial) {
    const std::size_t features = trial % 2 == 0 ? 2 : 5;
    const bool batch = trial % 3 == 0;
    Moment moment{
        {.origin = Origin::imported, .data = clouds(random, 2 + random.below(2), features)}, {.model = "c1"}, 9};
    Settings& settings = moment.setup.settings;
    settings = {.algorithm = trial % 6 == 2 ? "averaged" : "classic",
                .order = batch ? Order::batch : Order::shuffle,
                .scale = static_cast<Scale>(random.below(2)),
                .own = {{"margin", 0.8}, {"decay", 0.5}}};
    CAPTURE(trial);
    App app(moment);
    settle(app);
    checkPicture(app);
    const Scene scene = drawn(app).scene;
    const Run& run = app.session()->now();
    const Run before = [&] {
      Run earlier(app.session()->sharedProblem());
      earlier.advance(run.step() - 1);
      return earlier;
    }();
    REQUIRE(scene.margins.size() == 2);
    const Slice line = (scene.current.empty() ? scene.answer : scene.current).front();
    for (std::uint32_t row = 0; row < scene.spots.size(); ++row) {
      const auto scoreOf = [&](const Run& of) {
        return of.scores(Part::training, Weights::current, row, 1)[*scene.model];
      };
      const double value = line.at(scene.spots[row]);
      const bool between = value >= scene.margins[0] && value <= scene.margins[1];
      REQUIRE(between == (std::abs(scoreOf(run)) <= 0.8));
      close += between ? 1 : 0;
      if (!scene.visited) continue;
      const bool halo = std::ranges::contains(scene.visited->summed, row);
      REQUIRE(halo == (batch && labelFor(run.problem(), *scene.model, row) * scoreOf(before) <= 0.8));
      summed += halo ? 1 : 0;
    }
  }
  CHECK((close > 300 && summed > 100));
}

TEST_CASE("picture: a narrow kernel's regions hold each point, though the grid is too coarse to see them") {
  const App app = settled({{"dataset", "line"},
                           {"algorithm", "kernel"},
                           {"kernel", "rbf"},
                           {"gamma", "3000"},
                           {"epochs", "3"},
                           {"step", "end"}});
  CHECK(checkPicture(app) > 50);
}

TEST_CASE("picture: across is the distance from the plane, and up has the most spread at right angles to w") {
  const App app = settled({{"dataset", "iris"}, {"classes", "versicolor"}, {"classes", "virginica"}, {"step", "333"}});
  const Problem& problem = app.session()->problem();
  const Scene scene = drawn(app).scene;
  const Plane plane = app.session()->now().plane(0, Weights::answer);
  const auto dot = [](const Numbers& a, const Numbers& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  const double length = std::sqrt(dot(plane.weights, plane.weights));
  for (std::size_t row = 0; row < scene.spots.size(); ++row) {
    const double distance = (dot(plane.weights, problem.point(Part::training, row)) + plane.bias) / length;
    REQUIRE(std::abs(scene.lens.valueAt(scene.spots[row].x) - distance) < 1e-9);
  }
  RandomState random(1);
  double most = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    Numbers way(4);
    std::ranges::generate(way, [&] { return random.uniform() - 0.5; });
    const double along = dot(way, plane.weights) / (length * length);
    for (std::size_t i = 0; i < way.size(); ++i) way[i] -= along * plane.weights[i];
    Numbers places(scene.spots.size());
    for (std::size_t row = 0; row < places.size(); ++row) places[row] = dot(way, problem.point(Part::training, row));
    most = std::max(most, varianceOf(places) / dot(way, way));
  }
  CHECK(std::abs((varianceOf(heightsOf(scene)) / most) - 1) < 0.01);
}

TEST_CASE("picture: a few far points do not crush those at the boundary") {
  for (const char* scale : {"none", "standard"}) {
    const App app = settled(
        {{"dataset", "breast-cancer"}, {"scale", scale}, {"algorithm", "pocket"}, {"epochs", "20"}, {"step", "end"}});
    const Scene scene = drawn(app).scene;
    const auto [least, most] = std::ranges::minmax(scene.spots, {}, &Spot::x);
    CHECK(most.x - least.x > 0.85 * scene.whole.width());
    const auto inMiddleTenth = [&](Spot spot) { return std::abs(spot.x) < scene.whole.width() / 20; };
    CHECK(std::ranges::count_if(scene.spots, inMiddleTenth) < std::ssize(scene.spots) / 7);
  }
}

TEST_CASE("picture: the cloud does not flip from one update to the next") {
  App app = settled({{"dataset", "breast-cancer"}, {"scale", "standard"}, {"step", "100"}, {"epochs", "2"}});
  Numbers last = heightsOf(drawn(app).scene);
  for (int update = 0; update < 30; ++update) {
    after(app, command::Transport::nextUpdate);
    const Numbers heights = heightsOf(drawn(app).scene);
    REQUIRE(std::inner_product(last.begin(), last.end(), heights.begin(), 0.0) > 0);
    last = heights;
  }
}

TEST_CASE("picture: the true plane and the widest margin are exact lines of the distance picture") {
  App app = settled({{"dataset", "target"}, {"dimension", "6"}, {"step", "40"}, {"scale", "standard"}});
  const Problem& problem = app.session()->problem();
  const auto check = [&](const Plane& plane, const Scene& scene, const std::optional<Slice>& line) {
    REQUIRE(line);
    for (std::size_t row = 0; row < scene.spots.size(); ++row) {
      const Numbers point = problem.point(Part::training, row);
      const double score = std::inner_product(point.begin(), point.end(), plane.weights.begin(), plane.bias);
      REQUIRE(std::abs(line->at(scene.spots[row]) - score) < 1e-9);
    }
  };
  const Scene plain = drawn(app).scene;
  check(*app.setup().data->target, plain, plain.target);

  const auto found = std::make_shared<const Analysis>(analyse(problem, 0, Deadline::never()));
  app.apply(command::Analysed{app.session()->serial(), {found}});
  app.apply(command::Show{{.analysis = true}});
  const Scene analysed = drawn(app).scene;
  check(*found->widest, analysed, analysed.found);
}

TEST_CASE("picture: weights near the largest number still have their line") {
  const Mesh mesh = meshOf(std::array{Slice{1e308, -1e308, 0}}, {-4, 4, -2, 2});
  const Regions regions = regionsOf(mesh, {});
  CHECK(verdictsAt(regions, {1, 0.9}) == std::set{1});
  CHECK(verdictsAt(regions, {1, 1.1}) == std::set{0});
}

TEST_CASE("picture: a lead of a whole number of shades is shaded") {
  Mesh mesh{{0, 9, 0, 1}};
  for (const double lead : {1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 8.5}) {
    const auto left = static_cast<double>(mesh.facets.size());
    for (Vertex& corner : mesh.facets.emplace_back(cornersOf({left, left + 1, 0, 1})).corners) corner.values = {lead};
  }
  const Regions regions = regionsOf(mesh, {});
  for (int facet = 1; facet < 9; ++facet) {
    CHECK(std::ranges::any_of(regions.shading, [&](const Regions::Patch& patch) {
      return patch.shade >= std::min(facet, Regions::deepestShade) && holds(patch.corners, {facet + 0.5, 0.5});
    }));
  }
}

TEST_CASE("picture: the old line is the one that the visited point was wrong for") {
  const App app = settled({{"example", "three-points"}, {"step", "4"}});
  const Scene scene = drawn(app).scene;
  CHECK(scene.visited->before == std::vector<Slice>{{3, 3, 1}});
  CHECK(scene.answer == std::vector<Slice>{{2, 2, 0}});
  CHECK(scene.visited->score == 7);
  CHECK_FALSE(drawn(settled({{"example", "three-points"}, {"step", "end"}})).scene.visited);
}

TEST_CASE("picture: a chosen point is trained on, and the choice rewinds, undoes and travels in a link") {
  App app = settled({{"points", "3,3,1;4,3,1;1,1,-1"}, {"order", "cyclic"}});
  CHECK(rowsToChooseFrom(*app.session()) == std::vector<std::uint32_t>{0, 1, 2});
  for (const Command& command : trainOn(app, 1)) after(app, command);
  const Result chosen = app.session()->now().result();
  CHECK(chosen.weights[0] == Numbers{4, 3});
  CHECK(rowsToChooseFrom(*app.session()) == std::vector<std::uint32_t>{2});

  CHECK(settled(toAddress(app.moment())).session()->now().result() == chosen);
  after(app, command::Transport::back);
  CHECK(after(app, command::Transport::step) == chosen);
  CHECK(after(app, command::History::undo).steps == 0);
  CHECK(after(app, command::Transport::step).weights[0] == Numbers{3, 3});
  after(app, command::Transport::finish);
  CHECK(rowsToChooseFrom(*app.session()).empty());
}

TEST_CASE("picture: finishing keeps the view") {
  App app = settled({{"dataset", "digits"}, {"view", "weights"}, {"epochs", "1"}, {"classes", "1"}, {"classes", "5"}});
  after(app, command::Transport::finish);
  CHECK(app.display().view == "weights");
}

}  // namespace perceptron::web::testing
