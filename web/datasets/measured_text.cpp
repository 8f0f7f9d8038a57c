// In place of the core's own. The shell holds the texts, so that the site sends them once, after its first picture.
#include <emscripten/val.h>

#include "perceptron/data/measured.hpp"

std::string perceptron::measuredText(std::string_view name) {
  const emscripten::val text = emscripten::val::module_property("measuredTexts")[std::string(name)];
  return text.isString() ? text.as<std::string>() : "";
}
