#include "web/features/mistakes/sketch.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cctype>
#include <fstream>
#include <map>

#include "tests/app/support.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web {

namespace {

/// Presses the keys of tests/fixtures/keyed-digits.json, for a digit so many presses wide and twice so many high.
Sketch keyedSketch(std::string_view keys, int width, int halfHeight) {
  const std::map<char, std::string> arrows{
      {'L', "ArrowLeft"}, {'R', "ArrowRight"}, {'U', "ArrowUp"}, {'D', "ArrowDown"}};
  Sketch sketch;
  sketch.moveTo({0.5, 0.1});
  bool once = false;
  for (const char letter : keys) {
    const auto capital = static_cast<char>(std::toupper(letter));
    if (letter == '_') sketch.press("Space");
    int presses = letter == capital ? width : (width + 1) / 2;
    if (capital == 'U' || capital == 'D') presses = halfHeight;
    if (std::exchange(once, letter == '1')) presses = 1;
    for (int i = 0; i < presses && arrows.contains(capital); ++i) sketch.press(arrows.at(capital));
  }
  return sketch;
}

}  // namespace

TEST_CASE("the keyboard's pen gets every digit read, and as many in all as the mouse must") {
  App app(exampleMoment("digits"));
  testing::after(app, command::Transport::finish);
  const Run& run = app.session()->now();
  const Handwriting style = handwritingOf(*app.setup().data);

  const Json fixture = Json::parse(std::ifstream(PROJECT_ROOT "/tests/fixtures/keyed-digits.json"));
  int drawn = 0;
  int right = 0;
  std::map<std::string, int> bestOfDigit;
  for (const Json& shape : fixture.at("shapes")) {
    const auto digit = shape.at("digit").get<std::string>();
    int rightOfShape = 0;
    for (const auto& [width, halfHeight] : {std::pair{2, 2}, {3, 2}, {3, 3}, {4, 3}, {4, 4}}) {
      const Sketch sketch = keyedSketch(shape.at("keys").get<std::string>(), width, halfHeight);
      const int read = predict(run.scores(pictureOf(sketch.asWritten(), style), Weights::answer), app.setup().settings);
      rightOfShape += run.problem().classes().at(read) == digit ? 1 : 0;
      ++drawn;
    }
    right += rightOfShape;
    bestOfDigit[digit] = std::max(bestOfDigit[digit], rightOfShape);
  }
  CAPTURE(right, drawn);
  CHECK(right >= drawn * 85 / 100);
  CHECK(bestOfDigit.size() == 10);
  for (const auto& [digit, best] : bestOfDigit) CHECK(best == 5);
}

TEST_CASE("a pointer's strokes are read as they were drawn, also after a keyed one is undone") {
  Sketch sketch = keyedSketch("_RDLU_", 3, 3);
  CHECK(sketch.asWritten() != sketch.strokes());
  sketch.undo();
  sketch.putDown({0.1, 0.1});
  for (const PenPoint corner : {PenPoint{0.9, 0.1}, {0.9, 0.9}, {0.1, 0.9}}) sketch.moveTo(corner);
  CHECK(sketch.asWritten() == sketch.strokes());
}

}  // namespace perceptron::web
