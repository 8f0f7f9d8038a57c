#include "web/ui/font.hpp"

#include <emscripten/val.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <cmath>
#include <vector>

namespace perceptron::web::ui {

namespace {

using emscripten::val;

/// Glyphs are drawn twice as wide, so that they stay sharp between pixels.
constexpr int oversampling = 2;
/// Where the baseline lies in a line as high as the font's size.
constexpr float baseline = 0.86F;

std::array<ImFont*, 2> fonts;

bool initBaked(ImFontAtlas* /*atlas*/, ImFontConfig* /*source*/, ImFontBaked* baked, void* /*data*/) {
  baked->Ascent = std::round(baked->Size * baseline);
  baked->Descent = baked->Ascent - baked->Size;
  return true;
}

bool loadGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/, ImWchar codepoint,
               ImFontGlyph* glyph, float* advanceOnly) {
  const val drawn = val::module_property("drawGlyph")(codepoint, baked->Size, source->FontNo == 1, oversampling);
  if (advanceOnly != nullptr) {
    *advanceOnly = drawn["advance"].as<float>();
    return true;
  }
  glyph->Codepoint = codepoint;
  glyph->AdvanceX = drawn["advance"].as<float>();
  const int width = drawn["width"].as<int>();
  const int height = drawn["height"].as<int>();
  if (width == 0 || height == 0) return true;

  const ImFontAtlasRectId place = ImFontAtlasPackAddRect(atlas, width, height);
  if (place == ImFontAtlasRectId_Invalid) return false;
  const std::vector<unsigned char> coverage =
      emscripten::convertJSArrayToNumberVector<unsigned char>(drawn["coverage"]);
  glyph->X0 = drawn["left"].as<float>() / oversampling;
  glyph->X1 = glyph->X0 + (static_cast<float>(width) / oversampling);
  glyph->Y0 = drawn["top"].as<float>() + baked->Ascent;
  glyph->Y1 = glyph->Y0 + static_cast<float>(height);
  glyph->Visible = true;
  glyph->PackId = place;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, place), coverage.data(),
                                     ImTextureFormat_Alpha8, width);
  return true;
}

}  // namespace

void loadFonts() {
  static ImFontLoader loader;
  loader.Name = "canvas";
  loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
  loader.FontBakedInit = initBaked;
  loader.FontBakedLoadGlyph = loadGlyph;
  ImFontAtlas* atlas = ImGui::GetIO().Fonts;
  atlas->Flags |= ImFontAtlasFlags_NoMouseCursors;
  atlas->SetFontLoader(&loader);
  for (ImU32 weight = 0; weight < fonts.size(); ++weight) {
    ImFontConfig config;
    config.FontLoader = &loader;
    config.FontNo = weight;
    fonts[weight] = atlas->AddFont(&config);
  }
}

ImFont* font(bool bold) { return fonts[bold ? 1 : 0]; }

}  // namespace perceptron::web::ui
