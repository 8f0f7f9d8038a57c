#include "web/figures/boundary/motion.hpp"

#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr double beatsSeconds = 1.5;
constexpr double glideSeconds = 0.25;
/// More points than this jump, since a crowd is thinned anew wherever it stands.
constexpr std::size_t mostGliding = 2500;

float smoothed(double time, double from, double to) {
  const double share = std::clamp((time - from) / (to - from), 0.0, 1.0);
  return static_cast<float>(share * share * (3 - (2 * share)));
}

/// Weights that move evenly are w plus a growing share of the update, so this is the line's true swing.
std::vector<Slice> between(const std::vector<Slice>& from, std::vector<Slice> to, double share) {
  if (share == 1 || (!from.empty() && from.size() != to.size())) return to;
  if (from.empty()) return share > 0 ? to : from;
  for (std::size_t i = 0; i < to.size(); ++i) {
    to[i] = {std::lerp(from[i].x, to[i].x, share), std::lerp(from[i].y, to[i].y, share),
             std::lerp(from[i].bias, to[i].bias, share)};
  }
  return to;
}

/// Whether one scene can turn into the other.
bool alike(const Scene& one, const Scene& other) {
  return one.run && other.run && one.spots.size() == other.spots.size() && one.model == other.model &&
         ofAllFeatures(one.projection) == ofAllFeatures(other.projection) &&
         &one.run->problem().source(Part::training) == &other.run->problem().source(Part::training);
}

bool oneUpdateOn(const Scene& from, const Scene& to) {
  return to.visited && to.visited->updated && to.run->step() > from.run->step() &&
         to.run->updates(to.visited->model) == from.run->updates(to.visited->model) + 1;
}

}  // namespace

const Shown& BoundaryMotion::follow(const Scatter& scatter, const Session* session, const Display& display,
                                    const Frame& frame, Timing timing) {
  const bool still = timing == Timing::still;
  // At rest, half of each frame is free, also where slow graphics make the frames long.
  const bool busy = session != nullptr && session->playback().moving();
  const double milliseconds = busy ? 3 : std::clamp(500 * ui::environment().seconds, 10.0, 100.0);
  const Deadline deadline = still ? Deadline::never() : Deadline::after(milliseconds);
  if (!builder_.follow({scatter, session, display, frame.window}, deadline)) ui::animate();

  if (const std::shared_ptr<const Scene>& next = builder_.latest(); next != shown_.scene) {
    const bool moves = !still && !ui::environment().reducedMotion && next && shown_.scene && axes_ == scatter.axes &&
                       alike(*shown_.scene, *next);
    if (moves) {
      setOut(next, *session, display);
    } else {
      duration_ = 0;
    }
    shown_.scene = next;
    session_ = session != nullptr ? session->serial() : 0;
    axes_ = scatter.axes;
  } else {
    // A pass can come after a long rest.
    elapsed_ += std::min(ui::environment().seconds, 0.1);
  }
  if (shown_.scene) place(frame);
  return shown_;
}

void BoundaryMotion::setOut(const std::shared_ptr<const Scene>& next, const Session& session, const Display& display) {
  const Scene& last = *shown_.scene;
  const bool sameRun = session_ == session.serial();
  // A curve was only sampled anew, or the run came to rest.
  if (sameRun && last.run->step() == next->run->step() && last.whole == next->whole) return;
  inBeats_ = oneUpdateOn(last, *next) && slowEnoughToFollow(session, display);
  duration_ = inBeats_ ? beatsSeconds : glideSeconds;
  // Each motion ends before the next update, so that the line never lags behind its rings.
  if (session.playback().playing() && !session.playback().lingering())
    duration_ = std::min(duration_, (inBeats_ ? 0.95 : 0.5) / display.speed);
  // Only hidden neurons move points from one run to the next in a way that the eye can follow.
  const bool hops = next->trained && !session.problem().settings().hidden.empty();
  if (!sameRun && !inBeats_ && !hops) duration_ = 0;
  elapsed_ = 0.016;

  start_ = inBeats_ ? Shown{.scene = shown_.scene, .answer = last.answer, .current = last.current} : shown_;
  if (next->spots.size() > mostGliding || (next->spots == last.spots && start_.moving.empty())) return;
  if (start_.moving.empty()) start_.moving = last.spots;
  for (Spot& spot : start_.moving) {
    spot = next->whole.at(
        {(spot.x - last.whole.left) / last.whole.width(), (spot.y - last.whole.bottom) / last.whole.height()});
  }
}

void BoundaryMotion::place(const Frame& frame) {
  const Scene& scene = *shown_.scene;
  const double time = elapsed_ < duration_ ? elapsed_ / duration_ : 1;
  if (time < 1) {
    ui::animate();
  } else {
    start_ = {};
  }
  const bool beating = inBeats_ && time < 1;
  const bool ofAll = ofAllFeatures(scene.projection);
  shown_.beats = {};
  if (beating) {
    // Only a plot of the features has an arrow to add.
    const double swing = scene.visited && !scene.visited->before.empty() ? 0.68 : 0.5;
    shown_.beats = {smoothed(time, 0, 0.18), smoothed(time, 0.18, 0.36), smoothed(time, 0.44, 0.64),
                    smoothed(time, swing, 1)};
  }
  const double share = beating ? shown_.beats.swung : time * (2 - time);
  shown_.judged = beating && share < 0.5 ? start_.scene : shown_.scene;
  shown_.answer = ofAll ? scene.answer : between(start_.answer, scene.answer, share);
  shown_.current = between(start_.current, scene.current, share);
  shown_.moving = start_.moving;
  for (std::size_t index = 0; index < shown_.moving.size(); ++index) {
    Spot& spot = shown_.moving[index];
    spot = {std::lerp(spot.x, scene.spots[index].x, share), std::lerp(spot.y, scene.spots[index].y, share)};
  }
  shown_.frame = frame;
  if (!ofAll) return;
  const Spot low = scene.whole.at({frame.window.left, frame.window.bottom});
  const Spot high = scene.whole.at({frame.window.right, frame.window.top});
  shown_.frame.window = {low.x, high.x, low.y, high.y};
}

}  // namespace perceptron::web
