#pragma once

#include "web/app/page.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::views {

void textbookField(Page& page, ui::Flow& flow);

}  // namespace perceptron::web::views
