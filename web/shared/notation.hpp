#pragma once

#include "perceptron/training/textbooks.hpp"
#include "web/app/app.hpp"

namespace perceptron::web {

/// Sets a book's notation and conventions, or for an empty name the usual ones.
[[nodiscard]] inline command::Edit chooseTextbook(Setup setup, std::string_view name) {
  setup.settings = withTextbook(std::move(setup.settings), name);
  setup.textbook = name;
  return {std::move(setup)};
}

/// Of the run on screen.
[[nodiscard]] inline Notation notationOf(const App& app) {
  return notationFor(app.setup().textbook, app.session()->now());
}

}  // namespace perceptron::web
