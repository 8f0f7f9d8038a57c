#include "web/app/playback.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron::web {

namespace {

/// A model that has finished makes no more updates, so the others' count instead.
std::optional<std::size_t> whileRunning(const Run& now, std::optional<std::size_t> model) {
  return model && now.stop(*model) == Stop::running ? model : std::nullopt;
}

}  // namespace

void Playback::press(command::Transport button, const Timeline& timeline, std::optional<std::size_t> model) {
  using enum command::Transport;
  const Run& now = timeline.now();
  const std::uint64_t from = destination(now) == lastStep ? now.step() : destination(now);
  playing_ = false;
  goal_.reset();
  lingering_ = 0;
  switch (button) {
    case play:
      if (now.finished()) seek(0);
      playing_ = true;
      credit_ = 0.5;
      break;
    case pause:
      break;
    case step:
      seek(from + 1);
      break;
    case back:
      seek(std::max<std::uint64_t>(from, 1) - 1);
      break;
    case nextUpdate:
      model = whileRunning(now, model);
      goal_ = Goal{now.updates(model) + 1, true, model};
      break;
    case previousUpdate:
      goal_ = Goal{timeline.updatesOneStepAgo(model), true, model};
      break;
    case finish:
      seek(lastStep);
      break;
    case reset:
      seek(0);
      break;
  }
}

void Playback::seek(std::uint64_t step) {
  playing_ = false;
  goal_ = Goal{std::min(step, lastStep)};
}

std::uint64_t Playback::destination(const Run& now) const {
  return goal_ && !goal_->countsUpdates && !playing_ ? goal_->count : now.step();
}

void Playback::setPacedGoal(const Run& now, const Pace& pace, double seconds) {
  if (pace.speed >= speeds.back()) {
    goal_ = Goal{lastStep};
    return;
  }
  if (lingering()) {
    lingering_ -= seconds;
    credit_ = 1;
    return;
  }
  credit_ += seconds * pace.speed;
  const auto due = static_cast<std::uint64_t>(credit_);
  credit_ -= std::floor(credit_);
  if (due == 0) return;
  const auto model = whileRunning(now, pace.model);
  goal_ = pace.everyVisit ? Goal{now.step() + due} : Goal{now.updates(model) + due, true, model};
}

void Playback::advance(Timeline& timeline, Timeline* companion, const Pace& pace, double seconds, Deadline deadline) {
  // Flat out has no goal of its own to keep: the speed may have been lowered since.
  if (playing_ && (!goal_ || goal_->count == lastStep)) {
    goal_.reset();
    setPacedGoal(timeline.now(), pace, seconds);
  }
  if (!goal_) return;
  const bool arrived = goal_->countsUpdates ? timeline.seekUpdate(goal_->count, goal_->model, deadline)
                                            : timeline.seek(goal_->count, deadline);
  if (arrived && goal_->countsUpdates) goal_ = Goal{timeline.now().step()};
  const bool together =
      companion == nullptr || companion->seek(arrived ? goal_->count : timeline.now().step(), deadline);
  if (!arrived || !together) return;
  goal_.reset();
  if (timeline.now().finished() && (companion == nullptr || companion->now().finished())) playing_ = false;
}

}  // namespace perceptron::web
