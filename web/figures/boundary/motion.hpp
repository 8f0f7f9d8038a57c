#pragma once

#include <memory>
#include <vector>

#include "web/plot/axes.hpp"
#include "web/shared/scene.hpp"

namespace perceptron::web {

/// How far each beat of an update has come, from 0 to 1. At rest, all are 1.
struct Beats {
  float picked = 1;
  float scored = 1;
  float added = 1;
  float swung = 1;
};

/// A scene as it is in this frame, on its way from the last.
struct Shown {
  /// Null while there is none.
  std::shared_ptr<const Scene> scene = nullptr;
  /// Whose rings and curves are drawn: the last scene's, until the line has swung.
  std::shared_ptr<const Scene> judged = nullptr;
  Frame frame = {};
  std::vector<Slice> answer = {};
  std::vector<Slice> current = {};
  /// Empty once the points have arrived.
  std::vector<Spot> moving = {};
  Beats beats = {};

  [[nodiscard]] std::span<const Spot> spots() const { return moving.empty() ? scene->spots : moving; }
  [[nodiscard]] Point pointOf(std::size_t index) const { return frame.pointOf(spots()[index]); }
};

/// Takes a picture from scene to scene: in beats for one update, and otherwise in a short glide.
class BoundaryMotion {
 public:
  enum class Timing : std::uint8_t { live, still };

  /// For a picture of all features, the frame's window is in shares of the whole.
  const Shown& follow(const Scatter& scatter, const Session* session, const Display& display, const Frame& frame,
                      Timing timing);
  [[nodiscard]] const Shown& shown() const { return shown_; }

 private:
  void setOut(const std::shared_ptr<const Scene>& next, const Session& session, const Display& display);
  void place(const Frame& frame);

  SceneBuilder builder_;
  Shown shown_;
  /// Where the motion began. Its points are in the new scene's units.
  Shown start_;
  std::uint64_t session_ = 0;
  std::array<std::size_t, 2> axes_ = {};
  bool inBeats_ = false;
  double duration_ = 0;
  double elapsed_ = 0;
};

}  // namespace perceptron::web
