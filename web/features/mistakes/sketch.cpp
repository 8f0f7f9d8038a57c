#include "web/features/mistakes/sketch.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron::web {

namespace {

constexpr double keyStride = 0.1;
/// Closer points add nothing to the picture.
constexpr double leastPenMove = 0.012;
/// Far more than a digit takes. It keeps a long scribble quick.
constexpr std::size_t mostPenPoints = 1500;

// Chosen by how well the digits example reads tests/fixtures/keyed-digits.json. Values near them do as well.
constexpr double cornerCut = 0.42;
constexpr double downstrokeLean = 0.35;
constexpr double handSlant = 0.05;

/// The ends, and the points where it turns.
perceptron::Stroke bendsOf(const perceptron::Stroke& stroke) {
  perceptron::Stroke corners;
  for (std::size_t i = 0; i < stroke.size(); ++i) {
    const bool straight = i > 0 && i + 1 < stroke.size() &&
                          std::hypot(stroke[i - 1].x + stroke[i + 1].x - (2 * stroke[i].x),
                                     stroke[i - 1].y + stroke[i + 1].y - (2 * stroke[i].y)) < keyStride / 2;
    if (!straight) corners.push_back(stroke[i]);
  }
  return corners;
}

/// One round of Chaikin's corner cutting.
perceptron::Stroke rounded(const perceptron::Stroke& stroke) {
  perceptron::Stroke cut{stroke.front()};
  for (std::size_t i = 1; i + 1 < stroke.size(); ++i) {
    for (const PenPoint towards : {stroke[i - 1], stroke[i + 1]})
      cut.push_back({std::lerp(stroke[i].x, towards.x, cornerCut), std::lerp(stroke[i].y, towards.y, cornerCut)});
  }
  cut.push_back(stroke.back());
  return cut;
}

/// A hand rounds a run of corners, keeps a single one sharp, and leans the downstroke that follows a bar.
perceptron::Stroke eased(const perceptron::Stroke& keyed) {
  perceptron::Stroke stroke = bendsOf(keyed);
  if (stroke.size() > 3) {
    stroke = rounded(rounded(rounded(stroke)));
  } else if (stroke.size() == 3 && stroke[1].x > stroke[0].x && stroke[2].y > stroke[1].y) {
    stroke[2].x -= downstrokeLean * (stroke[2].y - stroke[1].y);
  }
  for (PenPoint& point : stroke) point.x -= handSlant * point.y;
  return stroke;
}

}  // namespace

std::vector<perceptron::Stroke> Sketch::asWritten() const {
  std::vector<perceptron::Stroke> written = strokes_;
  for (std::size_t i = 0; i < written.size(); ++i) {
    if (keyed_[i]) written[i] = eased(written[i]);
  }
  return written;
}

void Sketch::putDown(PenPoint at) {
  if (!strokes_.empty() && strokes_.back().empty()) strokes_.pop_back();
  strokes_.emplace_back();
  keyed_.resize(strokes_.size());
  keyed_.back() = false;
  down_ = true;
  moveTo(at);
}

void Sketch::moveTo(PenPoint at) {
  pen_ = {std::clamp(at.x, 0.0, 1.0), std::clamp(at.y, 0.0, 1.0)};
  if (!down_) return;
  std::size_t points = 0;
  for (const auto& stroke : strokes_) points += stroke.size();
  auto& stroke = strokes_.back();
  const bool moved = stroke.empty() || std::hypot(stroke.back().x - pen_.x, stroke.back().y - pen_.y) >= leastPenMove;
  if (moved && points < mostPenPoints) stroke.push_back(pen_);
}

void Sketch::undo() {
  lift();
  if (!strokes_.empty()) strokes_.pop_back();
}

void Sketch::clear() {
  lift();
  strokes_.clear();
}

void Sketch::press(std::string_view key) {
  if (key == "ArrowLeft") moveTo({pen_.x - keyStride, pen_.y});
  if (key == "ArrowRight") moveTo({pen_.x + keyStride, pen_.y});
  if (key == "ArrowUp") moveTo({pen_.x, pen_.y - keyStride});
  if (key == "ArrowDown") moveTo({pen_.x, pen_.y + keyStride});
  if (key == "Backspace") undo();
  if (key == "Delete") clear();
  if (key != "Space" && key != "Enter") return;
  if (down_) {
    lift();
  } else {
    putDown(pen_);
    keyed_.back() = true;
  }
}

}  // namespace perceptron::web
