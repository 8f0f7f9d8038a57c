#pragma once

#include "web/figures/boundary/motion.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web {

/// What the plots of a figure have on them that needs explaining.
struct Drawn {
  /// Strips name their classes themselves.
  bool classes = false;
  bool mistakes = false;
  bool verdicts = false;
  bool visited = false;
  bool summed = false;
  bool margins = false;
  bool answer = false;
  bool rival = false;
  bool ghost = false;
  /// In a picture of all features, where the visited point was.
  bool was = false;
  bool ownLine = false;
  bool target = false;
  bool logged = false;
  /// The analysis, and whether its lines are in the picture.
  const Analysis* found = nullptr;
  bool foundLine = false;
  bool band = false;
};

/// `brief` leaves out what the picture says well enough by itself.
[[nodiscard]] std::vector<LegendEntry> legendOf(const Palette& colors, const Scatter& scatter, const Session* session,
                                                const Drawn& drawn, bool brief);

}  // namespace perceptron::web
