#pragma once

#include <functional>

#include "web/features/studies/studies.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::studies {

// A study, which is the experiment or the learning curves, and Side by side each have learners to set up,
// a picture on screen, the same for export, and a table.
void studyPlan(Page& page, ui::Flow& flow);
void studyPicture(Page& page, Rect area);
void studyFigure(Page& page, Surface& surface, Rect area);
void studyTable(Page& page, ui::Flow& flow);

void sideBySidePlan(Page& page, ui::Flow& flow);
void sideBySidePicture(Page& page, Rect area);
void sideBySideFigure(Page& page, Surface& surface, Rect area);
void sideBySideTable(Page& page, ui::Flow& flow);
[[nodiscard]] std::string sideBySideCsv(Page& page);

/// What a study asks, in plain words and as a sentence of controls.
struct Question {
  std::string words;
  ui::Items items;

  void draw(ui::Flow& flow) const;
};
[[nodiscard]] Question questionOf(Page& page);

/// The learners of a study, each of which opens on its settings.
void learnerList(Page& page, ui::Flow& flow);
/// The controls of a learner that differs from `base`. A change goes to `put` as the new variant.
void variantFields(Page& page, ui::Flow& flow, const Settings& settings, const Settings& base,
                   const std::function<void(StudyChoices&, const std::string&)>& put);

/// Words in the middle of an empty plot.
void plotMessage(Rect area, const std::string& words);

}  // namespace perceptron::web::studies
