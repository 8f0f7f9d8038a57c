#include "web/features/analysis/views/analysis.hpp"
#include "web/features/curves/views/curves.hpp"
#include "web/features/neuron/views/neuron.hpp"
#include "web/features/step/views/step.hpp"
#include "web/page/layout.hpp"
#include "web/shared/spotlight.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web::views {

namespace {

/// What the step card of a plain update takes.
constexpr float usualStepHeight = 220;
constexpr float leastStepHeight = 180;
constexpr float leastCurvesHeight = 130;

/// The most that a step card of this run has needed. It only grows, so that the curves keep still from step to step.
struct CardRoom : Feature {
  std::tuple<std::uint64_t, std::optional<std::size_t>, bool, float> of;
  float height = 0;

  float in(const Session& session, float width) {
    const std::tuple wanted{session.serial(), session.model(), Subject(session).phase() == Subject::Phase::step, width};
    if (std::exchange(of, wanted) != wanted) height = usualStepHeight;
    return height;
  }
};

void stepInSight(Page& page, ui::Scroll& scroll, Rect area) {
  Spotlight& spotlight = page.feature<Spotlight>();
  spotlight.mark(Landmark::step, scroll.flow().take(0, 0));
  stepCard(page, scroll.flow());
  spotlight.reveal(scroll, area);
}

/// Where the arithmetic alone fills the room, all the rest scrolls in after it.
void crampedStep(Page& page, Rect area) {
  ui::Scroll scroll("step", area, tr("This step"), {12, 6});
  stepInSight(page, scroll, area);
  if (const float height = neuronCardHeight(page); height > 0) {
    scroll.flow().divider();
    neuronCard(page, scroll.flow().take(height));
  }
  cardTabs(page, scroll.flow().row().inset(-8, 0));
}

void neuronAndStep(Page& page, Rect area) {
  if (const float height = neuronCardHeight(page); height > 0 && area.height - height >= leastStepHeight) {
    neuronCard(page, area.cutTop(height + 8).inset(ui::compact() ? 12 : 16, 4));
    ruleAbove(area);
  }
  ui::Scroll scroll("step", area, tr("This step"), {ui::compact() ? 12.F : 16.F, 8});
  stepInSight(page, scroll, area);
  if (float& room = page.feature<CardRoom>().height; scroll.contentHeight() > room) {
    room = scroll.contentHeight();
    ui::layOutAgain();
  }
}

}  // namespace

void inspector(Page& page, Rect area, bool withCurves) {
  const ui::Group region("inspector", area, {.role = "region", .name = tr("Step and curves")});
  ui::screen().fill(area, ui::colors().page);
  if (page.app().session() == nullptr) {
    ui::paragraph(area.inset(16, 20), tr("Each step and the curves show here once there is a run."),
                  {ui::colors().muted});
    return;
  }
  if (area.height < 320 && !page.app().display().analysis) {
    crampedStep(page, area);
    return;
  }
  const Rect tabs = area.cutTop(ui::controlHeight() + (ui::compact() ? 0 : 4));
  ruleAbove({tabs.x, tabs.bottom() - 1, tabs.width, 1});
  cardTabs(page, tabs.inset(4, 0));
  if (page.app().display().analysis) {
    ui::Scroll scroll("analysis", area, tr("Analysis"), {16, 12});
    analysisCard(page, scroll.flow());
    page.feature<Spotlight>().reveal(scroll, area);
    return;
  }
  const bool wide = area.width >= 640;
  const float spare =
      area.height - page.feature<CardRoom>().in(*page.app().session(), area.width) - neuronCardHeight(page) - 8;
  Rect curves;
  if (withCurves && wide) curves = area.cutRight(area.width / 2);
  if (withCurves && !wide && spare >= leastCurvesHeight) curves = area.cutBottom(std::min(spare, 300.F));
  neuronAndStep(page, area);
  if (curves.width == 0) return;
  (wide ? ruleLeftOf : ruleAbove)(curves);
  curvesCard(page, curves.inset(16, 4), true);
}

}  // namespace perceptron::web::views
