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

std::optional<std::array<Point, 2>> handlesOf(const Slice& line, const Frame& frame) {
  return lineInView(line, frame).transform([](LineInView seen) { return std::array{seen.at(0.2F), seen.at(0.8F)}; });
}

/// They are oblong, so that none passes for a point.
void drawHandles(const Slice& line, const Frame& frame, bool large) {
  const auto handles = handlesOf(line, frame);
  if (!handles) return;
  const Point way = handles->back() - handles->front();
  const Point half = way * (6 / std::max(way.length(), 1.F));
  const float radius = large ? 6 : 4;
  for (const Point at : *handles) {
    for (const auto& [size, color] : {std::pair{radius, ui::colors().accent}, {radius - 1.8F, ui::colors().paper}}) {
      ui::screen().line(at - half, at + half, {color, 2 * size});
      for (const Point end : {at - half, at + half}) ui::screen().disc(end, size, color);
    }
  }
}

Point wayOf(std::string_view key) {
  const auto is = [&](std::string_view name) { return key.ends_with(name) ? 1.F : 0.F; };
  return {is("Right") - is("Left"), is("Down") - is("Up")};
}

LineDrag::LineDrag(const App& app, const Slice& line, const Frame& frame, Spot at, float reach)
    : line_(line), anchor_(at) {
  const auto handles = handlesOf(line_, frame);
  if (!handles || std::abs(line_.at(at)) > reach * slopeOf(line_, frame)) return;
  const float first = (handles->front() - frame.pointOf(at)).length();
  const float second = (handles->back() - frame.pointOf(at)).length();
  const bool slides = app.scatter().flat() || std::max(first, second) < 3 * std::min(first, second);
  hold_ = slides ? Hold::sliding : Hold::turning;
  if (hold_ == Hold::sliding) return;
  anchor_ = frame.spotOf(first < second ? handles->back() : handles->front());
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
