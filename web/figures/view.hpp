#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "web/app/page.hpp"
#include "web/app/setting_labels.hpp"
#include "web/plot/surface.hpp"

namespace perceptron::web {

/// A figure laid out for a report, and not for the screen.
struct Drawing {
  static constexpr float usualWidth = 760;
  /// The height of a line of words above it.
  static constexpr float keyLine = 26;
  /// Each pixel of an image is a shape, and programs that read SVG give up on many more.
  static constexpr std::size_t mostPixels = 400'000;

  Point size;
  std::function<void(Surface&, Rect)> draw;
};

/// An entry of Export's list of pictures.
struct Picture {
  /// The end of its file's name.
  const char* name;
  Phrase title;
  Drawing (*drawing)(const App&);
  /// What a film shows in its place, for a picture that can outgrow a slide. Null for the same.
  Drawing (*filmed)(const App&) = nullptr;
};

[[nodiscard]] inline std::optional<Text> withoutRun(const App& app) {
  if (app.session() != nullptr) return std::nullopt;
  return withLabels(app.obstacle()->text());
}

/// A tab of the stage. Its feature declares it, and web/registry/views.hpp lists it.
struct View {
  /// In an address, `view=NAME`.
  const char* name;
  Phrase title;
  void (*draw)(Page&, Rect);
  /// What it offers for export at present, while it has no obstacle. Null for nothing.
  std::vector<Picture> (*pictures)(const App&) = nullptr;
  /// Why it does not apply at present, which is then shown in its place. Null if it always applies.
  std::optional<Text> (*obstacle)(const App&) = withoutRun;
  /// Whether it shows more of this run than the plot and the neuron do. Null if it always does.
  bool (*addsTo)(const Session&) = nullptr;

  [[nodiscard]] std::optional<Text> obstacleIn(const App& app) const {
    return obstacle != nullptr ? obstacle(app) : std::nullopt;
  }
  /// Whether it gets a tab. An address can choose it all the same.
  [[nodiscard]] bool offeredIn(const App& app) const {
    return !obstacleIn(app) && (addsTo == nullptr || app.session() == nullptr || addsTo(*app.session()));
  }
};

}  // namespace perceptron::web
