#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "perceptron/training/timeline.hpp"
#include "web/app/app.hpp"

namespace perceptron::web::sharing {

/// The moments of a run that an animation shows: its start, its updates and its end. Of many updates it shows the
/// first one by one and then ever fewer, since learning is quickest at first. A pocket's film follows its changes.
/// They are played in an app of their own, so the user's stays where it is.
class Film {
 public:
  static constexpr std::size_t mostFrames = 60;

  /// As far as the run is known. `shown` must have a session.
  explicit Film(const App& shown);

  [[nodiscard]] std::size_t frames() const { return frames_; }
  /// Works towards a frame for a few milliseconds. Returns the app once that shows it, and else null.
  [[nodiscard]] const App* windTo(std::size_t frame);

 private:
  bool planNext();

  App app_;
  Timeline timeline_;
  std::optional<std::size_t> model_;
  std::uint64_t end_;
  std::uint64_t updates_;
  std::size_t frames_;
  /// The frames' steps, as far as they have been found.
  std::vector<std::uint64_t> steps_{0};
  /// The updates made by the last of them.
  std::uint64_t planned_ = 0;
};

}  // namespace perceptron::web::sharing
