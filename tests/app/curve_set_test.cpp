#include "web/features/curves/curve_set.hpp"

#include <catch2/catch_test_macros.hpp>

#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"
#include "web/plot/band.hpp"

namespace perceptron::web::testing {

namespace {

using Heights = std::vector<double>;

CurveSet curveSetAt(const Address& address, CurveMeasure measure, CurveAxis by) {
  App app(fromAddress(address));
  settle(app);
  return curveSetOf(*app.session(), measure, by);
}

Heights heightsOf(const CurveSet& set, std::size_t series = 0) {
  Heights heights;
  for (const ChartPoint& point : set.series.at(series).points) heights.push_back(point.y);
  return heights;
}

/// The errors after each update of the classic rule, which takes the rows in order and counts a tie as a mistake.
Heights errorsByHand(const Problem& problem, std::uint64_t steps) {
  const auto labels = problem.labels(Part::training);
  std::vector<std::array<double, 3>> signedRows;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const std::vector<double> x = problem.point(Part::training, i);
    const double y = labels[i] == 1 ? 1 : -1;
    signedRows.push_back({y * x[0], y * x[1], y});
  }
  std::array<double, 3> w{};
  const auto wrong = [&](const auto& row) { return (w[0] * row[0]) + (w[1] * row[1]) + (w[2] * row[2]) <= 0; };
  Heights errors{static_cast<double>(labels.size())};
  for (std::uint64_t step = 0; step < steps; ++step) {
    const auto& row = signedRows[step % labels.size()];
    if (!wrong(row)) continue;
    for (std::size_t i = 0; i < w.size(); ++i) w[i] += row[i];
    errors.push_back(static_cast<double>(std::ranges::count_if(signedRows, wrong)));
  }
  return errors;
}

}  // namespace

// In order, Li Hang's three points give (w₁ = w₂, b) = (3, 1), (2, 0) | (1, −1) | (0, −2) | (3, −1), (2, −2) | (1, −3),
// where a bar ends an epoch.
TEST_CASE("The curves of three points are as on paper") {
  using enum CurveMeasure;
  const Address address{{"example", "three-points"}, {"order", "cyclic"}};
  CHECK(heightsOf(curveSetAt(address, errors, CurveAxis::update)) == Heights{3, 1, 1, 1, 2, 1, 1, 0});
  CHECK(heightsOf(curveSetAt(address, updates, CurveAxis::step)) == Heights{2, 1, 1, 2, 1, 0});
  CHECK(heightsOf(curveSetAt(address, loss, CurveAxis::update)) == Heights{0, 7, 4, 1, 4, 5, 2, 0});
  CHECK(cases::near(heightsOf(curveSetAt(address, accuracy, CurveAxis::epoch)),
                    {0, 200.0 / 3, 200.0 / 3, 100.0 / 3, 200.0 / 3, 100}, 1e-12));
  const double root = std::sqrt(2.0);
  CHECK(cases::near(heightsOf(curveSetAt(address, norm, CurveAxis::epoch)), {0, 2 * root, root, 0, 2 * root, root},
                    1e-12));
  CHECK(curveSetAt(address, errors, CurveAxis::step).chart.across->back() == 15);
}

TEST_CASE("A curve shows every height of a cycle, whether or not each update is counted") {
  for (const char* epochs : {"100", "1000", "20000"}) {
    const App app = settled({{"dataset", "xor-gate"}, {"order", "cyclic"}, {"epochs", epochs}, {"step", "end"}});
    const Heights byHand = errorsByHand(app.session()->problem(), app.session()->now().step());
    REQUIRE(Heights(byHand.begin(), byHand.begin() + 5) == Heights{4, 2, 3, 2, 4});
    for (const CurveAxis by : {CurveAxis::step, CurveAxis::update, CurveAxis::epoch}) {
      CAPTURE(epochs, by);
      const CurveSet set = curveSetOf(*app.session(), CurveMeasure::errors, by);
      const CurveLine& series = set.series[0];
      const std::vector<ChartPoint>& points = by == CurveAxis::epoch ? series.between : series.points;
      // Every step of this run is an update.
      CHECK(std::ranges::all_of(points, [&](const ChartPoint& point) { return point.y == byHand.at(point.id); }));
      const std::vector<BandPart> band = bandOf(points, set.chart.across->back() / 40);
      CHECK(std::ranges::all_of(std::span(band).first(band.size() - 1),
                                [](const BandPart& part) { return part.lowest == 2 && part.highest == 4; }));
      CHECK((series.form == ChartSeries::Form::steps) ==
            (by == CurveAxis::step && byHand.size() < Curves::mostSamples));
    }
  }
}

TEST_CASE("A long curve keeps the highs and lows that it passes over") {
  const App app = settled({{"points", "1,9,1;8,2,-1;3,3,1;7,7,-1;2,6,-1;9,4,1;5,1,1;4,8,-1;6,5,1;0,3,-1;8,8,1"},
                           {"order", "cyclic"},
                           {"epochs", "2000"},
                           {"step", "end"}});
  const Heights byHand = errorsByHand(app.session()->problem(), app.session()->now().step());
  const CurveSet set = curveSetOf(*app.session(), CurveMeasure::errors, CurveAxis::update);
  REQUIRE(set.series[0].form == ChartSeries::Form::trace);
  REQUIRE(set.series[0].points.size() < byHand.size() / 4);
  for (const ChartPoint& point : set.series[0].points) REQUIRE(point.y == byHand.at(static_cast<std::size_t>(point.x)));
  // Near each update, the curve goes as high and as low as that update's count.
  const double near = set.chart.across->back() / 400;
  for (std::size_t update = 0; update < byHand.size(); update += 7) {
    const auto at = static_cast<double>(update);
    const auto& points = set.series[0].points;
    const std::span close(std::ranges::lower_bound(points, at - near, {}, &ChartPoint::x),
                          std::ranges::upper_bound(points, at + near, {}, &ChartPoint::x));
    const auto [lowest, highest] = std::ranges::minmax(close, {}, &ChartPoint::y);
    REQUIRE((lowest.y <= byHand[update] && byHand[update] <= highest.y));
  }
}

TEST_CASE("A curve agrees with the status at the step on screen") {
  for (const Address& address : {Address{{"example", "iris"}}, Address{{"dataset", "xor-gate"}, {"epochs", "9000"}},
                                 Address{{"dataset", "wine"}, {"algorithm", "averaged"}, {"epochs", "20"}},
                                 Address{{"dataset", "digits"}, {"algorithm", "pocket"}, {"epochs", "1"}}}) {
    App app = settled(address);
    for (const std::uint64_t step : {std::uint64_t{1001}, std::uint64_t{334}, lastStep}) {
      after(app, command::Seek{step});
      const Session& session = *app.session();
      const auto wrong = static_cast<double>(session.evaluation()->of(Part::training).wrong.size());
      CAPTURE(address, step);
      for (const CurveAxis by : {CurveAxis::step, CurveAxis::update, CurveAxis::epoch})
        CHECK(curveSetOf(session, CurveMeasure::errors, by).series.back().now == wrong);
      const CurveSet set = curveSetOf(session, CurveMeasure::errors, CurveAxis::step);
      CHECK(pointBeside(set.series.back(), {.x = *set.chart.now, .id = session.now().step()})->y == wrong);
    }
  }
}

TEST_CASE("A batch has no curve within its epochs") {
  const App app = settled({{"dataset", "blobs"}, {"order", "batch"}, {"step", "end"}});
  const CurveSet set = curveSetOf(*app.session(), CurveMeasure::errors, CurveAxis::epoch);
  CHECK(set.series[0].points.size() == app.session()->now().step() + 1);
  CHECK(set.series[0].between.empty());
  CHECK(set.chart.series.empty());
}

TEST_CASE("A curve follows an answer that moves between updates") {
  const App app = settled({{"dataset", "blobs"}, {"size", "400"}, {"algorithm", "voted"}, {"epochs", "1"}});
  const CurveSet set = curveSetOf(*app.session(), CurveMeasure::errors, CurveAxis::step);
  Run run(app.session()->sharedProblem());
  for (const ChartPoint& point : set.series.back().points) {
    CHECK(point.id - run.step() <= 1 + (run.step() / 32));
    run.advance(point.id - run.step());
    CHECK(point.y == static_cast<double>(run.result().trainErrors));
  }
  CHECK(run.finished());
}

TEST_CASE("The updates of an epoch are that epoch's own, however long the run is") {
  for (const char* epochs : {"30", "30000"}) {
    const App app = settled({{"points", "1,0,1;2,0,-1;5,0,1;3,0,1"}, {"order", "cyclic"}, {"epochs", epochs}});
    const CurveSet set = curveSetOf(*app.session(), CurveMeasure::updates, CurveAxis::epoch);
    Run run(app.session()->sharedProblem());
    for (const ChartPoint& point : set.series[0].points) {
      run.advance(point.id - 4 - run.step());
      const std::uint64_t before = run.updates();
      run.advance(4);
      REQUIRE(point.y == static_cast<double>(run.updates() - before));
    }
    CHECK(set.series[0].points.back().x == std::stod(epochs));
  }
}

TEST_CASE("The updates of a run that converges end on an epoch without any") {
  const App app = settled({{"example", "three-points"}, {"order", "cyclic"}, {"step", "end"}});
  const CurveSet set = curveSetOf(*app.session(), CurveMeasure::updates, CurveAxis::epoch);
  CHECK(Heights{*set.chart.now, set.chart.across->back(), set.series[0].now.value_or(-1)} == Heights{6, 6, 0});
  CHECK(pointBeside(set.series[0], set.series[0].points.at(4))->y == 1);
}

TEST_CASE("Each learner's loss is its own") {
  // One epoch at η = ¼ on x = 1 and x = −1 gives w = ½ and b = 0.
  const Address adaline{{"points", "1,1;-1,-1"}, {"algorithm", "adaline"}, {"order", "cyclic"}};
  const auto lossAt = [&](const char* rate, const char* epochs) {
    Address address = adaline;
    address.insert(address.end(), {{"rate", rate}, {"epochs", epochs}});
    return curveSetAt(address, CurveMeasure::loss, CurveAxis::epoch);
  };
  CHECK(heightsOf(lossAt("0.25", "2")) == Heights{1, 0.25, 0.0625});
  CHECK_FALSE(lossAt("0.25", "50").chart.y.logarithmic);
  CHECK(lossAt("2", "50").chart.y.logarithmic);

  // The second row moves class 1 by (2, 1) and class 0 the other way. The rows then trail the best score by 6, 0 and 7.
  const Address joint{{"points", "1,0;2,1;3,2"}, {"multiclass", "joint"}, {"order", "cyclic"}};
  CHECK(heightsOf(curveSetAt(joint, CurveMeasure::loss, CurveAxis::update)).at(1) == 13);
}

TEST_CASE("A band gives each part's lowest and highest value, up to the last point") {
  const std::vector<ChartPoint> points{{0, 4}, {1, 2}, {3, 5}, {4, 3}, {5, 0}};
  const std::vector<BandPart> band = bandOf(points, 3);
  REQUIRE(band.size() == 2);
  CHECK(Heights{band[0].left, band[0].right, band[0].lowest, band[0].highest} == Heights{0, 3, 2, 5});
  CHECK(Heights{band[1].left, band[1].right, band[1].lowest, band[1].highest} == Heights{3, 5, 0, 5});
}

}  // namespace perceptron::web::testing
