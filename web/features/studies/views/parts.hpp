#pragma once

#include <functional>

#include "web/features/studies/studies.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::studies {

/// What one part of the Compare view has. The view lays these out, and adds the menu of results.
struct PartView {
  Phrase name;
  /// The name of its files.
  const char* fileName;
  /// Its learners, in a dialog. A study's question stands above its picture.
  void (*plan)(Page&, ui::Flow&);
  /// The picture on screen, with what takes the pointer.
  void (*picture)(Page&, Rect);
  /// The picture alone, for export.
  void (*figure)(Page&, Surface&, Rect);
  void (*table)(Page&, ui::Flow&);
  std::string (*csv)(Page&);
};

extern const PartView experimentPart;
extern const PartView curvesPart;
extern const PartView sideBySidePart;

/// The controls of a learner that differs from `base`. A change goes to `put` as the new variant.
void variantFields(Page& page, ui::Flow& flow, const Settings& settings, const Settings& base,
                   const std::function<void(StudyChoices&, const std::string&)>& put);

/// Words in the middle of an empty plot.
void plotMessage(Rect area, const std::string& words);

}  // namespace perceptron::web::studies
