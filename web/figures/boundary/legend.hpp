#pragma once

#include "web/figures/boundary/motion.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web {

/// What a plot has on it that needs explaining.
struct Drawn {
  /// Strips name their classes themselves.
  bool classes = true;
  bool mistakes = false;
  bool verdicts = false;
  bool visited = false;
  bool answer = false;
  bool rival = false;
  bool ghost = false;
  /// In a picture of all features, where the visited point was.
  bool was = false;
  bool ownLine = false;
  bool target = false;
};

/// All that may come in the course of a run. The legend keeps room for that, so that the plot never jumps.
[[nodiscard]] Drawn mostDrawn(Projection projection, const Session* session);

/// `brief` leaves out what the picture says well enough by itself.
[[nodiscard]] std::vector<LegendEntry> legendOf(const Palette& colors, const Scatter& scatter, const Session* session,
                                                const Drawn& drawn, bool brief);

}  // namespace perceptron::web
