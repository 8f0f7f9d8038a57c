#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>

#include "perceptron/training/curves.hpp"
#include "perceptron/training/timeline.hpp"
#include "web/app/evaluation.hpp"
#include "web/app/playback.hpp"
#include "web/app/space.hpp"

namespace perceptron::web {

class Session;
class Spread;

/// A run that has been asked for. It is under way, or is still finding its start, or has been refused.
struct Launch {
  Launch() = default;
  Launch(const Setup& setup, const Settings& settings);
  /// Finds more of the start, and makes the session once that is known.
  void prepare(const Display& display, std::uint64_t serial, Deadline deadline);

  /// Null unless its start is still being found.
  std::shared_ptr<Problem> waiting;
  std::unique_ptr<Session> session;
  /// Without a session: how far the start has come, or the refusal.
  std::optional<Error> obstacle;
};

/// The run on screen, and what is worked out from it a little in each frame.
class Session {
 public:
  Session(const ProblemPtr& problem, const Display& display, std::uint64_t serial);

  /// Takes the watched model and the pace.
  void follow(const Display& display);
  /// Starts, replaces or ends the second run of Side by side, as the display asks.
  /// While `preparingRival()`, each call finds a little more of its start.
  void pair(const Setup& setup, const Display& display, std::uint64_t rivalSerial);
  void press(command::Transport button);
  void seek(std::uint64_t step);
  void linger(double seconds) { playback_.linger(seconds); }
  /// They come from a worker, and end with this run, so that none is ever stale.
  void setFindings(const Findings& findings) { findings_ = findings; }
  /// One frame's share of work, `seconds` after the last. Returns whether more is left.
  bool work(double seconds, double milliseconds);

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const ProblemPtr& sharedProblem() const { return problem_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Run& now() const { return timeline_.now(); }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] const Curves& curves() const { return curves_; }
  /// Null until it has come.
  [[nodiscard]] const Analysis* analysis(std::size_t model) const {
    return model < findings_.size() ? findings_[model].get() : nullptr;
  }
  /// Null at first, and on large data a few frames behind `now()`.
  [[nodiscard]] const Evaluation* evaluation() const { return evaluator_.latest(); }
  /// A cache, which the pictures of this run fill and share.
  [[nodiscard]] Spread& spread(Space space) const;
  /// The watched model: the only one for two classes, and empty for all.
  [[nodiscard]] std::optional<std::size_t> model() const { return pace_.model; }
  /// Whether the run has ended, and shows its result. Its last step is a stop of its own, one Back before that.
  [[nodiscard]] bool atResult() const { return now().finished() && !stepping_; }
  /// The watched model, or else the one that the last step says most about.
  [[nodiscard]] std::size_t modelInFocus() const;
  /// Tells one run from another, for caches.
  [[nodiscard]] std::uint64_t serial() const { return serial_; }

  /// The second run of Side by side, which this one's playback moves too. Null without one, or if it was refused.
  [[nodiscard]] const Session* rival() const { return rival_.session.get(); }
  [[nodiscard]] const std::optional<Error>& rivalObstacle() const { return rival_.obstacle; }
  [[nodiscard]] bool preparingRival() const { return rival_.waiting != nullptr; }
  /// Where the slider stands: `now()`, or the rival once that has gone on past this run's end.
  [[nodiscard]] const Run& front() const { return rivalLeads() ? rival()->now() : now(); }
  /// Where the slider ends: the longer of the two, as far as it is known.
  [[nodiscard]] const Run& furthest() const;

 private:
  [[nodiscard]] bool rivalLeads() const;
  bool keepRivalUp(Deadline training, Deadline watching);

  ProblemPtr problem_;
  Timeline timeline_;
  Playback playback_;
  Findings findings_;
  Playback::Pace pace_;
  Curves curves_{std::nullopt};
  Evaluator evaluator_{std::nullopt};
  /// By space.
  mutable std::array<std::shared_ptr<Spread>, 3> spreads_;
  int framesAhead_ = 0;
  /// Whether the cursor was last moved by a single step or update.
  bool stepping_ = false;
  std::uint64_t serial_;
  Launch rival_;
  std::optional<Settings> rivalSettings_;
};

}  // namespace perceptron::web
