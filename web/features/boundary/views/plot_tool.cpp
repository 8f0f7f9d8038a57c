// What each tool does. The pointer and the keys that drive it are in plot_tool_input.cpp.
#include "web/features/boundary/views/plot_tool.hpp"

#include <numbers>

#include "web/features/boundary/initial_weights.hpp"
#include "web/features/boundary/views/editing.hpp"
#include "web/figures/boundary/strokes.hpp"
#include "web/ui/screen.hpp"

namespace perceptron::web::editing {

namespace {

constexpr float sprayRadius = 34;
/// Each time that the spray has moved this far, it adds two points.
constexpr float sprayStride = 16;

/// A second file's rows are shown, but are not the data's.
bool isEditable(const Scatter::Dot& dot, const App& app) { return !dot.test || app.setup().test == nullptr; }

}  // namespace

void PlotTool::putDown() {
  editor_.beginGesture();
  holding_ = true;
  dragged_ = false;
  mark_ = frame_.pointOf(cursor_);
  expectedScatter_ = page_.app().scatter().serial;
  const Tool tool = editor_.tool;
  const Scatter::Dot* dot = dotAtCursor();
  heldRow_ = dot != nullptr ? std::optional<std::size_t>(dot->row) : std::nullopt;
  panning_ = tool == Tool::pan || tool == Tool::flip || (tool <= Tool::move && !heldRow_);
  if (tool != Tool::line) return;
  if (const Phrase* obstacle = lineObstacle(page_.app())) {
    page_.notify({(*obstacle)()});
    holding_ = false;
  } else {
    lineDrag_ = LineDrag(page_.app(), watchedLine(page_.app()), frame_, cursor_, reach_ + 4);
  }
}

void PlotTool::drag() {
  const Point at = frame_.pointOf(cursor_);
  // A finger that taps moves a little.
  dragged_ = dragged_ || byKeyboard_ || (at - mark_).length() > reach_ / 3;
  if (!dragged_ || panning_) return;
  if (editor_.tool == Tool::line) {
    if (lineObstacle(page_.app()) == nullptr) line_ = lineDrag_.draggedTo(cursor_, page_.app(), frame_);
  } else if (editor_.tool == Tool::erase) {
    eraseAlong(std::exchange(mark_, at), at);
  } else if (editor_.tool == Tool::spray) {
    if ((at - mark_).length() < sprayStride) return;
    mark_ = at;
    spray(2);
  } else if (heldRow_) {
    place(rowOf(*page_.app().setup().data, *heldRow_), cursor_);
  }
}

void PlotTool::lift() {
  if (!std::exchange(holding_, false) || dragged_) return;
  const Tool tool = editor_.tool;
  if (tool == Tool::add) add(cursor_);
  if (tool == Tool::spray) spray(8);
  if (tool == Tool::erase && heldRow_) changes_.push_back({*heldRow_});
  if (tool == Tool::flip && heldRow_) flip(*heldRow_);
  if (tool == Tool::line) line_ = lineDrag_.swapped();
}

void PlotTool::send() {
  const App& app = page_.app();
  if (changes_.empty() && !line_) return;
  // The view must not refit under the hand.
  const Scatter& scatter = app.scatter();
  showTwoFeatures(page_);
  page_.show([window = frame_.window](Display& display) {
    if (!display.window) display.window = window;
  });
  if (!changes_.empty()) editor_.change(std::exchange(changes_, {}));
  if (const auto line = std::exchange(line_, std::nullopt); line && lineObstacle(app) == nullptr)
    editor_.startFrom(startingAt(*line, app.session()->now(), *app.session()->model(), scatter.axes, frame_.window));
  page_.later([this] { expectedScatter_ = page_.app().scatter().serial; });
}

const Scatter::Dot* PlotTool::dotAtCursor() const {
  const Point at = frame_.pointOf(cursor_);
  const Scatter::Dot* nearest = nullptr;
  float least = reach_;
  for (const Scatter::Dot& dot : page_.app().scatter().dots) {
    const float distance = (frame_.pointOf(dot.at) - at).length();
    if (distance > least || !isEditable(dot, page_.app())) continue;
    least = distance;
    nearest = &dot;
    // Of points that coincide, the keyboard takes the one that it went to.
    if (distance == 0 && dot.row == heldRow_) break;
  }
  return nearest;
}

void PlotTool::visitDot(bool next) {
  const std::size_t rows = page_.app().setup().data->rows();
  const Scatter::Dot* present = dotAtCursor();
  std::size_t from = next ? rows - 1 : 0;
  if (present != nullptr) from = present->row;
  std::size_t least = rows;
  for (const Scatter::Dot& dot : page_.app().scatter().dots) {
    if (!isEditable(dot, page_.app())) continue;
    const std::size_t ahead = ((next ? dot.row + rows - from : from + rows - dot.row) + rows - 1) % rows;
    if (ahead >= least) continue;
    least = ahead;
    cursor_ = dot.at;
    heldRow_ = dot.row;
  }
}

Spot PlotTool::rounded(Spot spot) const {
  return {roundedWithin(spot.x, frame_.window.width()), roundedWithin(spot.y, frame_.window.height())};
}

void PlotTool::place(RowChange row, Spot at) {
  const Scatter& scatter = page_.app().scatter();
  const std::vector<std::string>& features = page_.app().setup().data->features;
  const auto cell = [&](std::size_t axis) -> double& {
    return row.values[std::ranges::find(features, scatter.features[scatter.axes[axis]]) - features.begin()];
  };
  // With one feature, both axes are that one.
  cell(1) = at.y;
  cell(0) = at.x;
  changes_.push_back(std::move(row));
}

void PlotTool::add(Spot at) {
  const Dataset& data = *page_.app().setup().data;
  const bool known = !changes_.empty() && changes_.back().row == data.rows();
  RowChange row = known ? changes_.back() : typicalRow(data, {});
  row.label = editor_.classes()[editor_.chosenClass()];
  place(std::move(row), at);
}

void PlotTool::spray(int count) {
  for (int i = 0; i < count; ++i) {
    // An even radius, and not an even area, makes the cloud denser in its middle.
    const auto radius = static_cast<float>(sprayRadius * random_.uniform());
    const auto angle = static_cast<float>(2 * std::numbers::pi * random_.uniform());
    add(rounded(frame_.spotOf(frame_.pointOf(cursor_) + (Point{std::cos(angle), std::sin(angle)} * radius))));
  }
}

void PlotTool::eraseAlong(Point from, Point to) {
  for (const Scatter::Dot& dot : page_.app().scatter().dots) {
    const Point at = frame_.pointOf(dot.at);
    if ((LineInView{from, to}.nearestTo(at) - at).length() <= reach_ && isEditable(dot, page_.app()))
      changes_.push_back({dot.row});
  }
}

void PlotTool::flip(std::size_t row) {
  RowChange change = rowOf(*page_.app().setup().data, row);
  const std::vector<std::string> classes = editor_.classes();
  const std::size_t chosen = editor_.chosenClass();
  change.label = classes[change.label == classes[chosen] ? (chosen + 1) % classes.size() : chosen];
  changes_.push_back(std::move(change));
}

void PlotTool::draw(const ui::Element& plot) {
  const Palette& colors = ui::colors();
  Surface& screen = ui::screen();
  screen.clip(frame_.area);
  if (editor_.tool == Tool::line && lineObstacle(page_.app()) == nullptr) {
    const Slice line = watchedLine(page_.app());
    // Of more features the plot has no line of its own. This is the one where the others are at their means.
    if (page_.app().scatter().features.size() > 2)
      drawSegments(screen, frame_, lineOf(line, frame_.window), {colors.accent, 1.6F, 5});
    drawHandles(line, frame_, true);
  }
  const Point at = frame_.pointOf(cursor_);
  const bool pointed = !byKeyboard_ && (holding_ || (plot.hovered() && !ui::environment().touch));
  if (byKeyboard_ || pointed) {
    if (editor_.tool == Tool::spray) screen.ring(at, sprayRadius, {colors.ofClass(editor_.chosenClass())});
    if (editor_.tool == Tool::erase && pointed) screen.ring(at, reach_, {colors.muted, 1.5F});
  }
  if (byKeyboard_) {
    screen.ring(at, 11, {colors.accent, holding_ ? 3.5F : 2});
    for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
      screen.line(at + (way * 11), at + (way * 19), {colors.accent, 2});
  }
  screen.unclip();
}

}  // namespace perceptron::web::editing
