#include "web/features/curves/views/curves.hpp"
#include "web/features/data/views/data.hpp"
#include "web/features/learner/views/learner.hpp"
#include "web/features/sharing/embedding.hpp"
#include "web/features/sharing/views/sharing.hpp"
#include "web/features/status/views/status.hpp"
#include "web/features/step/views/step.hpp"
#include "web/features/transport/views/transport.hpp"
#include "web/page/layout.hpp"

namespace perceptron::web::sharing {

struct OpenInNewTab {
  TO_SHELL(OpenInNewTab);
};

namespace {

void chosenPanels(Page& page, ui::Flow& flow) {
  const Embedding& embedding = page.feature<Embedded>().options();
  bool first = true;
  const auto starts = [&](bool chosen) {
    if (chosen && !std::exchange(first, false)) flow.divider();
    return chosen;
  };
  const bool running = page.app().session() != nullptr;
  // The step card comes last, since its height changes with each step.
  if (starts(embedding.data)) views::dataPanel(page, flow, views::ownData);
  if (starts(embedding.learner)) {
    flow.heading(tr("Learner"));
    views::learnerPanel(page, flow);
  }
  if (running && starts(embedding.curves)) views::curvesCard(page, flow.take(200), false);
  if (running && starts(embedding.step)) {
    if (embedding.curves || embedding.data || embedding.learner) flow.heading(tr("This step"));
    views::stepCard(page, flow);
  }
}

/// From the right of `row`. Returns the width that they took.
float cornerButtons(Page& page, Rect row, bool withDetails) {
  const bool named = row.width >= (withDetails ? 760 : 640) || !page.feature<Embedded>().options().transport;
  const ui::Button full{.name = named ? tr("Playground ↗") : "↗",
                        .emphasis = ui::Emphasis::quiet,
                        .hint = tr("Open in the full playground"),
                        .spoken = tr("Open in the full playground")};
  const ui::Button details{tr("Details"), named ? ui::Icon::none : ui::Icon::more, ui::Emphasis::quiet, !named};
  const ui::Items buttons{item::button("panels", details, [] { ui::open("panels"); }).atRight().onlyIf(withDetails),
                          item::button("full", full, [&] { page.mail().post(OpenInNewTab{}); })};
  ui::row(row, buttons, {});
  if (withDetails)
    ui::dialog("panels", {tr("Details"), 320, 0.6F}, [&page](ui::Flow& flow) { chosenPanels(page, flow); });
  return ui::rowWidth(buttons, {});
}

}  // namespace

bool embedded(Page& page) { return page.feature<Embedded>().options().on; }

bool offersDataTools(Page& page) { return !embedded(page) || page.feature<Embedded>().options().data; }

void embedLayout(Page& page, Rect area) {
  const Embedding& embedding = page.feature<Embedded>().options();
  const ui::Group main("embed", area, {.tag = "main"});
  const bool withPanels = embedding.hasSidePanels();
  // In a small figure the arithmetic stays by the picture, and the other panels wait behind a button.
  const bool others = embedding.curves || embedding.data || embedding.learner;
  const bool beside = withPanels && area.width >= (others ? 700 : 440);
  const bool below = withPanels && !beside && area.height >= (others ? 620 : 440);
  const bool small = area.height < 400;
  const bool stacked = !small && views::transportStacks(area.width - ui::controlHeight());
  Rect bar = area.cutBottom(embedding.transport ? views::transportHeight(stacked) : ui::controlHeight() + 8);
  const Rect side =
      beside ? area.cutRight(std::min(300.F, area.width * 0.46F)) : area.cutBottom(below ? area.height * 0.45F : 0);
  const float statusHeight = small && !beside ? 46 : views::statusHeight(area.width - 24);
  const Rect words = area.cutBottom(embedding.status ? statusHeight : 0);

  if (embedding.views) {
    views::stage(page, area);
  } else {
    area.cutTop(6);
    views::chosenView(page, area.inset(12, 0));
  }
  if (embedding.status) {
    views::status(page, words.inset(12, 0));
  } else {
    views::unseenStatus(page);
  }
  if (beside || below) {
    ui::screen().fill(side, ui::colors().page);
    ui::Scroll scroll("side", side, tr("Details"), {small ? 8.F : 16.F, small ? 4.F : 12.F});
    chosenPanels(page, scroll.flow());
  }
  const Rect row = Rect(bar).cutBottom(stacked && embedding.transport ? ui::controlHeight() + 6 : bar.height);
  bar.cutRight(cornerButtons(page, row.inset(6, 0).withHeight(ui::controlHeight()), withPanels && !beside && !below));
  if (embedding.transport) views::transport(page, bar);
}

}  // namespace perceptron::web::sharing
