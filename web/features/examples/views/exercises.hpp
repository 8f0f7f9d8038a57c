#pragma once

#include "web/app/page.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::exercises {

void listen(Page& page);

/// Every course with its exercises, in as many columns as fit.
void courseList(Page& page, ui::Flow& flow);

/// Asks for a course's file, while an exercise waits for one. Once in each pass.
void fileDialog(Page& page);

}  // namespace perceptron::web::exercises
