#include "web/app/examples.hpp"
#include "web/features/lessons/messages.hpp"
#include "web/features/lessons/views/lessons.hpp"

namespace perceptron::web::views {

std::vector<ui::MenuItem> lessonItems(Page& page) {
  std::vector<ui::MenuItem> items;
  for (const Example& lesson : builtInLessons()) {
    items.push_back({std::to_string(items.size() + 1) + ". " + tr(lesson.title),
                     [&page, &lesson] { page.mail().post(lessons::ChooseLesson{lesson.name}); }, tr(lesson.about)});
  }
  items.push_back({.name = tr("Open a lesson file…"),
                   .action = [&page] { page.mail().post(lessons::PickLesson{}); },
                   .startsSection = true});
  return items;
}

}  // namespace perceptron::web::views
