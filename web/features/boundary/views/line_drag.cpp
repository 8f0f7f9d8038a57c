#include "web/features/boundary/views/line_drag.hpp"

#include "web/plot/regions.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::editing {

namespace {

constexpr auto lineNeedsPlane =
    Phrase("A line needs two classes, two features, and no kernel, products or hidden neurons.");
constexpr auto lineNeedsModel = Phrase("First choose one class's model, above the plot.");

/// Whether a line has more training points on their own side than its opposite has.
bool facesRightWay(const Slice& line, const App& app) {
  const std::size_t positive = app.session()->problem().positiveClass(*app.session()->model());
  int lead = 0;
  for (const Scatter::Dot& dot : app.scatter().dots) {
    if (!dot.test) lead += (line.at(dot.at) > 0) == (dot.label == positive) ? 1 : -1;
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

Slice watchedLine(const App& app) {
  const Session& session = *app.session();
  return sliceOf(session.now().plane(*session.model(), Weights::answer), session.problem(), app.scatter().axes);
}

std::optional<std::array<Spot, 2>> handlesOf(const Slice& line, const Window& window) {
  const auto ends = crossing(line, window);
  if (!ends) return std::nullopt;
  const Window between{ends->front().x, ends->back().x, ends->front().y, ends->back().y};
  return std::array{between.at({0.2, 0.2}), between.at({0.8, 0.8})};
}

/// They are oblong, so that none passes for a point.
void drawHandles(const Slice& line, const Frame& frame, bool large) {
  const auto handles = handlesOf(line, frame.window);
  if (!handles) return;
  const Point way = frame.pointOf(handles->back()) - frame.pointOf(handles->front());
  const Point half = way * (6 / std::max(way.length(), 1.F));
  const float radius = large ? 6 : 4;
  for (const Spot handle : *handles) {
    const Point at = frame.pointOf(handle);
    for (const auto& [size, color] : {std::pair{radius, ui::colors().accent}, {radius - 1.8F, ui::colors().paper}}) {
      ui::screen().line(at - half, at + half, {color, 2 * size});
      for (const Point end : {at - half, at + half}) ui::screen().disc(end, size, color);
    }
  }
}

double pixelsFrom(const Slice& line, const Frame& frame, Spot at) {
  return std::abs(line.at(at)) / std::hypot(line.x * frame.window.width() / frame.area.width,
                                            line.y * frame.window.height() / frame.area.height);
}

Point wayOf(std::string_view key) {
  const auto is = [&](std::string_view name) { return key.ends_with(name) ? 1.F : 0.F; };
  return {is("Right") - is("Left"), is("Down") - is("Up")};
}

LineDrag::LineDrag(const App& app, const Slice& line, const Frame& frame, Spot at, float reach)
    : line_(line), anchor_(at) {
  const auto handles = handlesOf(line_, frame.window);
  if (!handles || pixelsFrom(line_, frame, at) > reach) return;
  const auto distanceTo = [&](Spot spot) { return (frame.pointOf(spot) - frame.pointOf(at)).length(); };
  const float first = distanceTo((*handles)[0]);
  const float second = distanceTo((*handles)[1]);
  const bool slides = app.scatter().flat() || std::max(first, second) < 3 * std::min(first, second);
  hold_ = slides ? Hold::sliding : Hold::turning;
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

}  // namespace perceptron::web::editing
