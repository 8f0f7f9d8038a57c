#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "perceptron/training/timeline.hpp"
#include "web/app/command.hpp"

namespace perceptron::web {

/// Moves a timeline's cursor: at a pace while playing, or towards a goal that may take many frames.
class Playback {
 public:
  struct Pace {
    double speed = 1;
    bool everyVisit = false;
    /// Whose updates count. Empty for all models together.
    std::optional<std::size_t> model = std::nullopt;
  };

  void press(command::Transport button, const Timeline& timeline, std::optional<std::size_t> model);
  void seek(std::uint64_t step);
  /// Play makes its next move only after this time, unless a button is pressed.
  void linger(double seconds) { lingering_ = seconds; }
  /// `companion` may be null. It is taken to the same step, and a goal is reached once both are there.
  void advance(Timeline& timeline, Timeline* companion, const Pace& pace, double seconds, Deadline deadline);

  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] bool lingering() const { return lingering_ > 0; }
  [[nodiscard]] bool moving() const { return playing_ || goal_.has_value(); }
  /// The step that the cursor is on its way to, or else is at.
  [[nodiscard]] std::uint64_t destination(const Run& now) const;

 private:
  struct Goal {
    std::uint64_t count = 0;
    bool countsUpdates = false;
    std::optional<std::size_t> model = std::nullopt;
  };

  void setPacedGoal(const Run& now, const Pace& pace, double seconds);

  std::optional<Goal> goal_;
  bool playing_ = false;
  /// The part of an update that has come due.
  double credit_ = 0;
  double lingering_ = 0;
};

}  // namespace perceptron::web
