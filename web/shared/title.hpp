#pragma once

#include "perceptron/text/text.hpp"
#include "web/app/moment.hpp"

// A title and a caption as they are shown. Once the setup is not the one that they were written for, they say so.
namespace perceptron::web {

[[nodiscard]] inline Text shownTitle(const Display& display) {
  const bool marked = display.titleOutdated && !display.title.empty();
  return marked ? msg("{0} (setup changed)", display.title) : Text{display.title};
}

[[nodiscard]] inline Text shownCaption(const Display& display) {
  const bool marked = display.titleOutdated && !display.caption.empty();
  return marked ? msg("Written for an earlier setup: {0}", display.caption) : Text{display.caption};
}

}  // namespace perceptron::web
