#pragma once

#include "web/app/page.hpp"

namespace perceptron::web::views {

/// The dialog with the key "examples". Once in each pass.
void examplesDialog(Page& page);

void listenForCourseFiles(Page& page);
/// Asks for a course's file, while an exercise waits for one. Once in each pass.
void courseFileDialog(Page& page);

}  // namespace perceptron::web::views
