#pragma once

#include "web/figures/view.hpp"

namespace perceptron::web {

/// `fileName` has its extension.
void downloadText(Page& page, const std::string& fileName, const char* mimeType, std::string_view text);

enum class FigureFormat : std::uint8_t { svg, png };

/// In the light palette, with a margin around it, the title above and the moment's caption below.
[[nodiscard]] std::string figureSvg(const Drawing& drawing, std::string_view title, const App& app);

/// Saves that. `fileName` gets the format's extension.
void downloadFigure(Page& page, const std::string& fileName, FigureFormat format, const Drawing& drawing,
                    std::string_view title = {});

}  // namespace perceptron::web
