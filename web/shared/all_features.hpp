#pragma once

#include "web/shared/scene.hpp"

namespace perceptron::web {

/// Gives a scene of all features its points, its window and its lines. With a `guide`, the distance picture turns so
/// that this plane is a line of it too, which goes into `guideLine`. Returns false if it must be called again.
bool placeAllFeatures(Scene& scene, const Session& session, const Scatter& scatter, const Plane* guide,
                      std::optional<Slice>& guideLine, Deadline deadline);

/// Whether a cloud is shown as the box that its three features span, seen from a little above and aside.
[[nodiscard]] bool isBox(const Scatter& scatter, const Problem& problem);

/// One for each class, and one more if some test rows are of other classes. The first is on top.
[[nodiscard]] std::size_t stripCount(const Problem& problem);

}  // namespace perceptron::web
