#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "web/app/page.hpp"
#include "web/plot/geometry.hpp"

namespace perceptron::web {

/// A part of the page that a small screen may hide, or scroll out of sight.
enum class Landmark : std::uint8_t { picture, truthTable, step, analysis, bound, proof };

/// What passes between a lesson and the views: the part of the page that its card speaks of, which the layout and the
/// scrolling boxes bring into sight, and what the reader did there.
class Spotlight : public Feature {
 public:
  /// On a small screen, whether the inspector is open.
  bool details = false;
  /// By name and value, the deeds that neither the address nor the run shows. A new card or setup clears them.
  std::map<std::string, std::string> deeds;
  /// What the open card says, in the reader's language.
  std::string words;

  /// A button that the card names must show its name, however little room there is.
  [[nodiscard]] bool mentions(const std::string& name) const { return words.contains(name); }

  void turnTo(Landmark landmark) {
    landmark_ = landmark;
    details = landmark >= Landmark::step;
    ++turns_;
  }

  /// A view says where it has drawn a part.
  void mark(Landmark landmark, Rect area) {
    if (landmark == landmark_) marked_ = area;
  }

  /// After its content, a `ui::Scroll` goes to the part. It does so again if the lesson's card takes more room.
  template <class Scroll>
  void reveal(Scroll& scroll, Rect box) {
    std::optional<Rect> part = std::exchange(marked_, std::nullopt);
    if (!part) return;
    part->height = std::min(part->height, box.height);
    scroll.reveal(*part, (turns_ << 12U) + static_cast<std::size_t>(box.height));
  }

 private:
  Landmark landmark_ = Landmark::picture;
  std::size_t turns_ = 0;
  std::optional<Rect> marked_;
};

}  // namespace perceptron::web
