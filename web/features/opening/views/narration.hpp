#pragma once

#include <functional>

#include "web/app/page.hpp"
#include "web/plot/geometry.hpp"

namespace perceptron::web::opening {

/// The same for every sentence, or the picture would jump as they change.
[[nodiscard]] float narrationHeight();
/// The narrator's sentence, and at the end the ways to go on.
void narration(Page& page, Rect area, const std::function<void()>& openFirstLesson);

}  // namespace perceptron::web::opening
