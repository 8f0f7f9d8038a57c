#pragma once

#include <optional>
#include <tuple>

#include "web/figures/boundary/motion.hpp"
#include "web/shared/alphas.hpp"

namespace perceptron::web {

/// More points than this hide each other.
inline constexpr std::size_t crowd = 2500;

/// Smaller, the more there are.
[[nodiscard]] float dotRadius(const Shown& shown);
/// Larger, the more of its class lie on it.
[[nodiscard]] float dotRadius(const Shown& shown, std::size_t index);

/// Whether a scene's mistakes get rings. In a crowd, the rings would hide the regions that already tell them.
[[nodiscard]] bool ringsMistakes(const Scene& scene);
/// Whether each point lies on a patch in the colour of its verdict.
[[nodiscard]] bool showsVerdicts(const Scene& scene);
/// The colour of a verdict's region, at full strength.
[[nodiscard]] Color colorOfVerdict(const Palette& colors, const Scene& scene, int verdict);

/// The points of one plot. It keeps what would be slow to work out in each frame.
class Dots {
 public:
  /// With rings around the mistakes. On the screen a crowd is thinned, and `still` draws all of it.
  /// `described` gives each mark its row and class, for programs that read an exported picture.
  void draw(Surface& surface, const Shown& shown, const Scatter& scatter, const Session* session,
            BoundaryMotion::Timing timing, bool described);
  /// The index of the dot nearest to a point, within `reach` of it.
  [[nodiscard]] std::optional<std::size_t> nearest(const Shown& shown, Point point, float reach);

 private:
  /// The mistakes come last. Of a crowd, one for each few pixels: the rest would be hidden under it.
  const std::vector<std::uint32_t>& inView(const Shown& shown);

  std::tuple<std::shared_ptr<const Scene>, Rect, Window> known_;
  std::vector<std::uint32_t> inView_;
  AlphaCache alphas_;
};

}  // namespace perceptron::web
