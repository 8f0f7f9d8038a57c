#include "web/features/boundary/views/tools.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::editing {

void drawToolIcon(Tool tool, Point centre, bool lit) {
  const Color color = lit ? ui::colors().accent : ui::colors().ink;
  // In pixels from the centre, x and y in turn.
  const auto stroke = [&](std::initializer_list<std::int8_t> places) {
    std::vector<Point> points;
    for (const auto* at = places.begin(); at != places.end(); at += 2)
      points.push_back(centre + Point{static_cast<float>(at[0]), static_cast<float>(at[1])});
    ui::screen().path(points, {color, 1.7F}, false);
  };
  const auto dot = [&](float x, float y, float radius) { ui::screen().disc(centre + Point{x, y}, radius, color); };
  switch (tool) {
    case Tool::add:
      dot(-4, 4, 3.8F);
      stroke({0, -4, 8, -4});
      stroke({4, -8, 4, 0});
      break;
    case Tool::move:
      dot(-4.5F, 4.5F, 3.5F);
      stroke({0, 0, 7, -7});
      stroke({1, -7, 7, -7, 7, -1});
      break;
    case Tool::spray:
      for (const Point at : {Point{0, 0}, {-6, -3}, {1, -7}, {6.5F, -2}, {4, 6}, {-4, 5}}) dot(at.x, at.y, 1.9F);
      break;
    case Tool::erase:
      stroke({8, 7, -3, 7, -8, 2, 2, -8, 8, -2, -1, 7});
      stroke({-4, -2, 2, 4});
      break;
    case Tool::flip:
      stroke({-7, -4, 7, -4, 3, -8});
      stroke({7, 4, -7, 4, -3, 8});
      break;
    case Tool::line:
      stroke({-8, 8, 8, -8});
      dot(-4, 4, 2.8F);
      dot(4, -4, 2.8F);
      break;
    case Tool::pan:
      stroke({-8, 0, 8, 0});
      stroke({0, -8, 0, 8});
      stroke({-5, -3, -8, 0, -5, 3});
      stroke({5, -3, 8, 0, 5, 3});
      stroke({-3, -5, 0, -8, 3, -5});
      stroke({-3, 5, 0, 8, 3, 5});
      break;
  }
}

}  // namespace perceptron::web::editing
