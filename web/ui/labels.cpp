#include "web/ui/widgets.hpp"

namespace perceptron::web::ui {

namespace {

/// Sets the twin's type like the drawing's, so that a selection lies over the right letters.
void matchType(const Element& twin, TextStyle style, float lineHeight) {
  constexpr std::array alignments{"left", "center", "right"};
  twin.set("font", (style.bold ? "600 " : "400 ") + std::to_string(std::lround(style.size)) + "px " +
                       std::to_string(std::lround(lineHeight)) + "px " +
                       alignments[static_cast<std::size_t>(style.align)]);
}

}  // namespace

void text(Rect area, std::string_view words, TextStyle style, const char* tag) {
  if (words.empty()) return;
  matchType(declare("text", area, {.tag = tag, .text = words}), style, area.height);
  screen().label(area, words, style);
}

Element paragraph(Rect area, std::string_view words, TextStyle style, const char* role, const char* tag) {
  const Element twin = declare(role != nullptr ? role : "paragraph", area, {.tag = tag, .role = role, .text = words});
  matchType(twin, style, style.lineHeight());
  twin.set("data-wrap", "");
  if (painting() && onScreen(area)) screen().paragraph(area, words, style);
  return twin;
}

void progressBar(Rect area, std::string_view name, double share) {
  declare("progress", area, {.role = "progressbar", .name = name})
      .set("aria-valuenow", std::to_string(std::lround(share * 100)));
  Rect track = area.withHeight(8);
  screen().box(track, colors().well, 4);
  screen().box(track.cutLeft(track.width * static_cast<float>(share)), colors().accent, 4);
}

Element picture(std::string_view key, Rect area, std::string_view summary) {
  return declare(key, area, {.role = "img", .name = summary});
}

Element pad(std::string_view key, Rect area, std::string_view summary, std::string_view keys) {
  const Element twin = declare(key, area, {.role = keys.empty() ? "img" : "application", .name = summary});
  twin.set("data-pointer", "");
  if (!keys.empty()) twin.set("tabindex", "0").set("data-keys", keys);
  return twin;
}

}  // namespace perceptron::web::ui
