#include "web/features/boundary/views/line_drag.hpp"

#include "web/plot/regions.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::editing {

namespace {

constexpr auto lineNeedsPlane = Phrase("A line needs two classes, two features, and no kernel or products.");
constexpr auto lineNeedsModel = Phrase("First choose one class's model, above the plot.");

Slice watchedLine(const App& app) {
  const Session& session = *app.session();
  return sliceOf(session.now().plane(*session.model(), Weights::answer), session.problem(), app.scatter().axes);
}

/// A fifth of the way in from each end of what shows of a line.
std::optional<std::array<Spot, 2>> handlesOf(const Slice& line, const Window& window) {
  const auto ends = crossing(line, window);
  if (!ends) return std::nullopt;
  const auto [first, last] = *ends;
  const Spot fifth{(last.x - first.x) / 5, (last.y - first.y) / 5};
  return std::array{Spot{first.x + fifth.x, first.y + fifth.y}, Spot{last.x - fifth.x, last.y - fifth.y}};
}

/// Whether a line has more training points on their own side than its opposite has.
bool facesRightWay(const Slice& line, const App& app) {
  const std::size_t positive = app.session()->problem().positiveClass(*app.session()->model());
  int lead = 0;
  for (const Scatter::Dot& dot : app.scatter().dots) {
    if (!dot.test) lead += (line.at({dot.x, dot.y}) > 0) == (dot.label == positive) ? 1 : -1;
  }
  return lead >= 0;
}

Slice opposite(const Slice& line) { return {-line.x, -line.y, -line.bias}; }

}  // namespace

const Phrase* lineObstacle(const App& app) {
  const Session* session = app.session();
  if (session == nullptr || !straight(session->now()) || app.scatter().flat() ||
      session->now().form(Weights::current).ownInputs)
    return &lineNeedsPlane;
  return session->model() ? nullptr : &lineNeedsModel;
}

LineDrag::LineDrag(const App& app, const Frame& frame, Spot at, float reach) : line_(watchedLine(app)), anchor_(at) {
  const auto handles = handlesOf(line_, frame.window);
  const double slope = std::hypot(line_.x * frame.window.width() / frame.area.width,
                                  line_.y * frame.window.height() / frame.area.height);
  if (!handles || std::abs(line_.at(at)) > reach * slope) return;
  const auto distanceTo = [&](Spot spot) { return (frame.pointOf(spot) - frame.pointOf(at)).length(); };
  const float first = distanceTo((*handles)[0]);
  const float second = distanceTo((*handles)[1]);
  hold_ = std::max(first, second) < 3 * std::min(first, second) ? Hold::sliding : Hold::turning;
  if (hold_ == Hold::sliding) return;
  anchor_ = (*handles)[first < second ? 1 : 0];
  handedness_ = (line_.y * (at.x - anchor_.x)) - (line_.x * (at.y - anchor_.y)) > 0 ? 1 : -1;
}

std::optional<Slice> LineDrag::draggedTo(Spot at, const App& app, const Frame& frame) const {
  if (hold_ == Hold::sliding) return Slice{line_.x, line_.y, line_.bias + line_.at(anchor_) - line_.at(at)};
  if ((frame.pointOf(at) - frame.pointOf(anchor_)).length() < 6) return std::nullopt;
  // The weights keep their length, on which it depends how far the next update turns them.
  const double length = std::hypot(line_.x, line_.y);
  const double scale = handedness_ * (length > 0 ? length : 1) / std::hypot(at.x - anchor_.x, at.y - anchor_.y);
  Slice line{(anchor_.y - at.y) * scale, (at.x - anchor_.x) * scale};
  line.bias = -line.at(anchor_);
  return hold_ == Hold::turning || facesRightWay(line, app) ? line : opposite(line);
}

std::optional<Slice> LineDrag::swapped() const {
  return line_.x == 0 && line_.y == 0 ? std::nullopt : std::optional(opposite(line_));
}

void drawLineHandles(const App& app, const Frame& frame) {
  const auto handles = handlesOf(watchedLine(app), frame.window);
  if (!handles) return;
  // Of more features the plot has no line of its own. This is the one where the others are at their means.
  if (app.scatter().features.size() > 2) {
    const auto [first, last] = *crossing(watchedLine(app), frame.window);
    ui::screen().line(frame.pointOf(first), frame.pointOf(last), {ui::colors().accent, 1.6F, 5});
  }
  for (const Spot handle : *handles) {
    ui::screen().disc(frame.pointOf(handle), 9, ui::colors().accent);
    ui::screen().disc(frame.pointOf(handle), 6, ui::colors().paper);
  }
}

}  // namespace perceptron::web::editing
