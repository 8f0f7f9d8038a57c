#pragma once

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

[[nodiscard]] float statusHeight(float width);
void status(Page& page, Rect area);
/// Floats over the page, below its header.
void notice(Page& page, Rect over);
/// For a figure, which has nothing but its picture to cover: the height to leave for `noticeAbove`, or 0.
[[nodiscard]] float noticeRoom(Page& page, Rect figure);
void noticeAbove(Page& page, Rect figure);

}  // namespace perceptron::web::views
