#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "perceptron/data/packing.hpp"
#include "tests/app/support.hpp"
#include "web/app/examples.hpp"
#include "web/features/boundary/initial_weights.hpp"
#include "web/features/boundary/rows.hpp"
#include "web/features/importing/imported.hpp"
#include "web/shared/typed_input.hpp"

namespace perceptron::web::editing {

namespace {

using Numbers = std::vector<double>;
using Names = std::vector<std::string>;

void applyChanges(App& app, const std::vector<RowChange>& changes) {
  app.apply(command::Edit{edited(app.setup(), changes, Language())});
  testing::settle(app);
}

std::string answerTo(const App& app, std::string_view typed) {
  const Run& run = app.session()->now();
  return answerFor(typedPoint(typed, run.problem(), app.scatter().axes), run).english();
}

}  // namespace

TEST_CASE("the two features on offer for a file spread its points and tell its classes apart") {
  std::vector<Numbers> rows;
  Names labels;
  for (int row = 0; row < 40; ++row) {
    const double kind = row % 2;
    const double noise = std::floor(row / 2.0);
    rows.push_back({5, kind, noise, noise + (9 * kind), row == 3 ? gap : noise + (30 * kind)});
    labels.push_back(std::to_string(row % 2));
  }
  const DatasetPtr data = makeDataset(rows, labels, {"constant", "flag", "noise", "weak", "strong"});
  const App opened(importedMoment(App(presetMoment("blobs")), "mine.csv", data, Scale::none));
  CHECK(opened.scatter().axes == std::array<std::size_t, 2>{3, 4});
  const App iris(presetMoment("iris"));
  CHECK(iris.scatter().axes == std::array<std::size_t, 2>{2, 3});
}

TEST_CASE("rows are replaced, removed and added in one edit, and the later change of a row counts") {
  const Setup before = exampleMoment("three-points").setup;
  const Setup after =
      edited(before, {{0, {9, 9}, "1"}, {1}, {3, {0.25, gap}, "b"}, {3, {5, 6}, "-1"}, {0, {2.5, 3}, "1"}}, Language());
  CHECK(*after.data == *makeDataset({{2.5, 3}, {1, 1}, {0.25, gap}, {5, 6}}, {"1", "-1", "b", "-1"}));
  CHECK(before.data->rows() == 3);
}

TEST_CASE("points drawn on a blank plane keep their marks, and train as soon as there are two classes") {
  App app(Moment{blankPlane()});
  applyChanges(app, {{0, {3, 3}, "1"}});
  CHECK(app.session() == nullptr);
  CHECK(app.scatter().dots.at(0).label == 1);
  applyChanges(app, {{1, {1, 1}, "-1"}});
  CHECK(app.session()->now().stop(0) == Stop::converged);
  applyChanges(app, {{0}, {1}});
  CHECK(app.setup().data->features == Names{"x1", "x2"});
  CHECK(app.scatter().dots.empty());
}

TEST_CASE("editing a built-in set edits a copy, whose chosen classes follow the rows") {
  App app(exampleMoment("iris"));
  const RowChange typical = typicalRow(*app.setup().data, "new");
  CHECK(typical.values == Numbers{5.8, 3.1, 3.8, 1.2});
  applyChanges(app, {typical});
  CHECK(app.setup().origin == Origin::drawn);
  CHECK(app.session()->problem().classes() == Names{"new", "setosa", "versicolor"});
  CHECK(builtInDataset("iris")->rows() == 150);
  applyChanges(app, {{150}});
  CHECK(app.session()->problem().classes() == Names{"setosa", "versicolor"});
}

TEST_CASE("a drawn value has as few decimals as the view needs") {
  CHECK(roundedWithin(1.23456, 10) == 1.23);
  CHECK(roundedWithin(1234.56, 5000) == 1235);
  CHECK(roundedWithin(0.000123456, 0.001) == 0.000123);
  CHECK(roundedWithin(1.5e-30, 1e-29) == 1.5e-30);
}

TEST_CASE("a run that goes on from the present weights has nothing left to learn, and stays exact") {
  App app(exampleMoment("iris"));
  const Result first = testing::after(app, command::Transport::finish);
  Setup next = app.setup();
  next.settings.initial = presentWeights(app.session()->now());
  const Result second = testing::after(app, command::Edit{next});
  CHECK(first.updates.at(0) == 1518);
  CHECK(second.updates.at(0) == 0);
  CHECK(app.session()->problem().exact());
}

TEST_CASE("a dragged line is where it was put, also far from the origin and among other features") {
  App app(fromAddress({{"dataset", "iris"}, {"model", "versicolor"}, {"epochs", "2"}}));
  testing::after(app, command::Transport::finish);
  const Run& run = app.session()->now();
  const Slice line{1 / 3.0, -1 / 7.0, -1000 / 3.0};
  const std::vector<Plane> planes = startingAt(line, run, 1, {2, 0}, {995, 1005, -5, 5});
  REQUIRE(planes.size() == 3);
  CHECK(planes[0] == Plane{{0, 0, 0, 0}, 0});
  const Slice shown = sliceOf(planes[1], run.problem(), {2, 0});
  CHECK(std::abs((shown.x * 1003) + (shown.y * 7) + shown.bias) < 0.01);
}

TEST_CASE("the threshold example answers typed points, however they are written") {
  App app(exampleMoment("threshold"));
  const Result result = testing::after(app, command::Transport::finish);
  CHECK((3 * 30) + (7 * 8) + result.bias.at(0) < 0);
  for (const char* typed : {"30, 8", "(30, 8)", " 30 8 ", "（30，8）", "30,0; 8", "[3e1,+8]"})
    CHECK(answerTo(app, typed).starts_with("Class −1, score −"));
  CHECK(answerTo(app, "30, 11").starts_with("Class +1"));
  for (const char* typed : {"30", "1,5 2,5", "30, eight", "inf, 1", "()"}) CHECK_THROWS_AS(answerTo(app, typed), Error);
}

TEST_CASE("a point on the line has the score 0 and no class") {
  App app(exampleMoment("three-points"));
  testing::after(app, command::Transport::finish);
  CHECK(answerTo(app, "1.1, 1.9") == "No class, score 0");
}

TEST_CASE("a typed cell is a number or a gap, and a doubtful comma is refused") {
  CHECK(typedCell(" −1,5 ") == -1.5);
  CHECK(typedCell("0,125") == 0.125);
  CHECK(std::isnan(typedCell("")));
  for (const char* typed : {"1,234", "nan", "1e999", "3 4"}) CHECK_THROWS_AS(typedCell(typed), Error);
}

TEST_CASE("a test file that does not fit is refused, and an outline names what it must have") {
  const App app(exampleMoment("iris"));
  CHECK_THROWS_AS(testedOn(app, "other.csv", makeDataset({{1, 2}}, {"setosa"})), Error);
  const DatasetPtr outline = unpack(pack(outlineOf(*app.setup().data)));
  CHECK(outline->rows() == 3);
  CHECK(testedOn(app, "outline", outline).test == outline);
}

}  // namespace perceptron::web::editing
