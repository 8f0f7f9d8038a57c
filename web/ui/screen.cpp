#include "web/ui/screen.hpp"

#include <GLES3/gl3.h>
#include <GLFW/glfw3.h>
#include <emscripten/em_asm.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "web/ui/context.hpp"
#include "web/ui/font.hpp"

static_assert(IMGUI_VERSION_NUM >= 19222, "Dear ImGui 1.92.2b to 1.92.9b is supported.");

namespace perceptron::web::ui {

namespace {

// ImGui works in device pixels here, so that edges and glyphs land on them at any zoom.
float device(float pixels) { return pixels * environment().density; }
ImVec2 device(Point at) { return {device(at.x), device(at.y)}; }
ImVec2 snapped(Point at) { return {std::round(device(at.x)), std::round(device(at.y))}; }
ImVec2 farCorner(Rect area) { return snapped({area.right(), area.bottom()}); }
ImU32 packed(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }

class Screen final : public Surface {
 public:
  ImDrawList* list = nullptr;

  [[nodiscard]] const Palette& palette() const override { return colors(); }

  void box(Rect area, Color color, float radius) override {
    if (!painting()) return;
    const ImVec2 from = snapped(area.corner());
    list->AddRectFilled(from, farCorner(area), packed(color), device(radius));
  }

  void outline(Rect area, Stroke stroke, float radius) override {
    if (!painting()) return;
    const float width = std::max(1.F, std::floor(device(stroke.width)));
    const float in = width / 2;
    const ImVec2 from = snapped(area.corner());
    const ImVec2 to = farCorner(area);
    list->PathRect({from.x + in, from.y + in}, {to.x - in, to.y - in}, device(radius));
    strokePath(stroke.color, width, true);
  }

  void polygon(std::span<const Point> corners, Color color, Edge edge) override {
    if (!painting() || corners.size() < 3) return;
    for (const Point corner : corners) list->PathLineTo(device(corner));
    const ImDrawListFlags flags = list->Flags;
    if (edge == Edge::hard) {
      list->Flags &= ~ImDrawListFlags_AntiAliasedFill;
    } else if (const Point first = corners[1] - corners[0], second = corners[2] - corners[1];
               first.x * second.y < first.y * second.x) {
      // ImGui smooths outwards only if the corners go clockwise.
      std::ranges::reverse(list->_Path);
    }
    list->PathFillConvex(packed(color));
    list->Flags = flags;
  }

  void path(std::span<const Point> points, Stroke stroke, bool closed) override {
    if (!painting()) return;
    if (stroke.dash > 0) {
      dashed(points, stroke);
      return;
    }
    for (const Point point : points) list->PathLineToMergeDuplicate(device(point));
    strokePath(stroke.color, device(stroke.width), closed);
  }

  void disc(Point centre, float radius, Color color) override {
    if (painting()) list->AddCircleFilled(device(centre), device(radius), packed(color));
  }

  void ring(Point centre, float radius, Stroke stroke) override {
    if (painting()) list->AddCircle(device(centre), device(radius), packed(stroke.color), 0, device(stroke.width));
  }

  void text(Point at, std::string_view words, TextStyle style) override {
    if (!painting() || words.empty()) return;
    const float width = textWidth(words, style);
    at.x -= width * static_cast<float>(style.align) / 2;
    if (clips({at.x, at.y - (style.size / 2), width, style.size})) cutWords.append(words).append("\n");
    const ImU32 color = packed(style.color.alpha == 0 ? colors().ink : style.color);
    list->AddText(font(style.bold), std::round(device(style.size)), snapped({at.x, at.y - (style.size / 2)}), color,
                  words.data(), words.data() + words.size());
  }

  void clip(Rect area) override { list->PushClipRect(snapped(area.corner()), farCorner(area), true); }
  void unclip() override { list->PopClipRect(); }

 private:
  /// Whether some of these words show, and some do not. The top or bottom of a box that scrolls may well cross a line.
  [[nodiscard]] bool clips(Rect words) const {
    const Rect page = environment().page;
    words = words.inset(1);
    if (list->_ClipRectStack.Size <= 1 && (words.y < page.y || words.bottom() > page.bottom())) return true;
    return onScreen(words) &&
           (device(words.x) < list->GetClipRectMin().x || device(words.right()) > list->GetClipRectMax().x);
  }

  /// Dear ImGui 1.92.8 swapped these two arguments.
  void strokePath(Color color, float width, bool closed) const {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list->PathStroke(packed(color), width, flags);
#else
    list->PathStroke(packed(color), flags, width);
#endif
  }

  void dashed(std::span<const Point> points, Stroke stroke) {
    const float period = stroke.dash * 1.7F;
    float phase = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Point along = points[i] - points[i - 1];
      const float length = along.length();
      const auto at = [&](float distance) {
        return points[i - 1] + (along * (std::clamp(distance, 0.F, length) / length));
      };
      const int dashes = length > 0 ? static_cast<int>(std::min((length + phase) / period, 2000.F)) + 1 : 0;
      for (int dash = 0; dash < dashes; ++dash) {
        const float start = (static_cast<float>(dash) * period) - phase;
        if (start + stroke.dash > 0) line(at(start), at(start + stroke.dash), {stroke.color, stroke.width});
      }
      phase = std::fmod(phase + length, period);
    }
  }
};

Screen theScreen;

void makeWebGlContext() {
  glfwInit();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
  for (const int unused : {GLFW_ALPHA_BITS, GLFW_DEPTH_BITS, GLFW_STENCIL_BITS}) glfwWindowHint(unused, 0);
  glfwMakeContextCurrent(glfwCreateWindow(1, 1, nullptr, nullptr, nullptr));
  // Input comes through the twins. GLFW's own listener would swallow Tab and Backspace for the whole page.
  EM_ASM(window.removeEventListener('keydown', GLFW.onKeydown, true));
}

}  // namespace

Surface& screen() { return theScreen; }

bool onScreen(Rect area) {
  const ImVec2 from = theScreen.list->GetClipRectMin();
  const ImVec2 to = theScreen.list->GetClipRectMax();
  return Rect{device(area.x), device(area.y), device(area.width), device(area.height)}.overlaps(
      {from.x, from.y, to.x - from.x, to.y - from.y});
}

void startScreen() {
  if (ImGui::GetCurrentContext() == nullptr) {
    makeWebGlContext();
  } else {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
  }
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().CircleTessellationMaxError = 0.1F;
  ImGui_ImplOpenGL3_Init("#version 300 es");
  loadFonts();
}

void beginScreenPass() {
  ImGui::GetIO().DisplaySize = farCorner(environment().page);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  theScreen.list = ImGui::GetBackgroundDrawList();
}

void endScreenPass(bool present) {
  if (!present) {
    ImGui::EndFrame();
    return;
  }
  ImGui::Render();
  uploadGlyphs();
  const auto [red, green, blue, alpha] = ImGui::ColorConvertU32ToFloat4(packed(colors().paper));
  glClearColor(red, green, blue, alpha);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace perceptron::web::ui

float perceptron::web::textWidth(std::string_view text, TextStyle style) {
  if (text.empty()) return 0;
  const float density = ui::environment().density;
  return ui::font(style.bold)
             ->CalcTextSizeA(std::round(style.size * density), FLT_MAX, 0, text.data(), text.data() + text.size())
             .x /
         density;
}
