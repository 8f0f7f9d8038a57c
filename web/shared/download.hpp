#pragma once

#include <string>
#include <string_view>

#include "web/app/page.hpp"

namespace perceptron::web {

/// `fileName` has its extension.
void downloadText(Page& page, const std::string& fileName, const char* mimeType, std::string_view text);

}  // namespace perceptron::web
