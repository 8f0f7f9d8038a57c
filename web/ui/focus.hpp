#pragma once

#include "web/ui/context.hpp"

namespace perceptron::web::ui {

/// Moves the focus to the control that was just declared, unless the last painted pass asked for that too.
void focusLastDeclared();

}  // namespace perceptron::web::ui
