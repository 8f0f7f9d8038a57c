#pragma once

#include <string>

#include "web/views/page.hpp"

namespace perceptron::web {

/// How this reader wants the page. The shell keeps it, and tells the page of each change.
struct Preferences : Feature {
  explicit Preferences(Page& page) {
    page.mail().on("preferences", [this](const Message& message) {
      theme = message.body.at("theme");
      presenting = message.body.at("presenting");
    });
  }

  /// "system", "light" or "dark".
  std::string theme = "system";
  bool presenting = false;
};

/// Asks the shell to change "theme", "language" or "presenting".
inline void prefer(Page& page, const std::string& name, const Json& value) {
  page.mail().post({"prefer", {{name, value}}});
}

}  // namespace perceptron::web
