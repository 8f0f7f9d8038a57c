#include "perceptron/rules/list.hpp"
#include "web/features/sharing/views/sharing.hpp"
#include "web/figures/names.hpp"
#include "web/page/layout.hpp"
#include "web/registry/views.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web::views {

namespace {

constexpr auto modelHint = Phrase("Each class has a model of its own. Watch one, or all together.");

const View& shownView(const Page& page) {
  return *std::ranges::find_if(allViews, [&](const View& view) { return page.app().display().view == view.name; });
}

void modelChoice(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  ui::Choices choices{tr("Model"), {tr("All classes")}, session.model() ? *session.model() + 1 : 0, tr(modelHint)};
  for (std::size_t model = 0; model < problem.modelCount(); ++model)
    choices.options.push_back(nameOfModel(problem, model));
  const auto picked = ui::select("model", area, choices);
  if (!picked) return;
  const auto name = *picked == 0 ? std::nullopt : std::optional(problem.classes()[problem.positiveClass(*picked - 1)]);
  page.show([name](Display& display) { watchModel(display, name); });
}

/// The view on screen keeps its tab, whatever it has to show.
std::vector<const View*> offeredViews(const Page& page) {
  std::vector<const View*> offered;
  for (const View& view : allViews) {
    if (page.app().display().view == view.name || view.offeredIn(page.app())) offered.push_back(&view);
  }
  return offered;
}

ui::Choices viewChoices(const Page& page) {
  ui::Choices choices{tr("View"), {}};
  for (const View* view : offeredViews(page)) {
    if (page.app().display().view == view->name) choices.chosen = choices.options.size();
    choices.options.push_back(tr(view->title));
  }
  return choices;
}

void showView(Page& page, std::optional<std::size_t> picked) {
  if (picked) page.show([name = offeredViews(page).at(*picked)->name](Display& display) { display.view = name; });
}

bool offersModels(const Page& page) {
  const Session* session = page.app().session();
  return session != nullptr && session->problem().modelCount() > 1 && !studying(page.app().display());
}

/// Cuts its room off the top. A model's list stands beside the tabs.
void viewTabs(Page& page, Rect& area, bool underHeadline) {
  Rect top = area.cutTop(ui::controlHeight() + (underHeadline ? 0 : 4));
  ruleAbove({top.x, top.bottom() - 1, top.width, 1});
  top = top.inset(ui::compact() ? 8 : 10, 0);
  const ui::Choices choices = viewChoices(page);
  const bool withModels = !underHeadline && offersModels(page);
  const Rect model = withModels ? top.cutRight(std::min(220.F, top.width - ui::tabsWidth(choices) - 4), 4) : Rect{};
  showView(page, ui::tabs("views", top, choices));
  if (withModels) modelChoice(page, model.withHeight(ui::controlHeight()));
}

/// In place of both the headline and the tabs, where those do not fit.
void viewLists(Page& page, Rect row) {
  viewList(page, offersModels(page) ? row.cutLeft(row.width * 0.42F, 8) : row);
  modelList(page, row);
}

Text headlineOf(const App& app) {
  if (app.display().view == compareView) return msg("Compare runs and learners");
  const std::size_t models = app.session() != nullptr ? app.session()->problem().modelCount() : 1;
  if (models > 1) return msg("Watch {0} neurons learn, one for each class", models);
  // The others also learn from rows that they get right.
  return ruleOf(app.setup().settings).converges ? msg("Watch one neuron learn from its mistakes")
                                                : msg("Watch one neuron learn");
}

void headline(Page& page, Rect& area, float margin) {
  const ui::Item models = item::control(184, [&](Rect box) { modelChoice(page, box); }).onlyIf(offersModels(page));
  const std::string words = tr(headlineOf(page.app()));
  TextStyle style{.bold = true, .size = 22};
  if (textWidth(words, style) + models.width + 8 > area.width - (2 * margin)) style.size = 17;
  const ui::Items items{item::words(words, style, "h2").stretched(), models};
  area.cutTop(8);
  ui::row(area.cutTop(std::max(ui::controlHeight(), ui::rowHeight(items, area.width - (2 * margin)))).inset(margin, 0),
          items);
}

}  // namespace

void viewList(Page& page, Rect area) { showView(page, ui::select("views", area, viewChoices(page))); }

bool modelList(Page& page, Rect area) {
  if (offersModels(page)) modelChoice(page, area);
  return offersModels(page);
}

void modelField(Page& page, ui::Flow& flow) {
  if (offersModels(page)) modelChoice(page, flow.field(tr("Model"), tr(modelHint), 200));
}

void chosenView(Page& page, Rect area) {
  sharing::titleAndCaption(page, area);
  const View& view = shownView(page);
  const ui::Group panel(view.title.english(), area, {.role = "tabpanel", .name = tr(view.title)});
  if (const auto obstacle = view.obstacleIn(page.app())) {
    ui::paragraph(area.inset(8, 24), tr(*obstacle), {ui::colors().muted, Align::centre});
  } else {
    view.draw(page, area);
  }
}

void stage(Page& page, Rect area, bool withHeadline) {
  const float margin = ui::compact() ? 12 : 20;
  withHeadline &= page.app().display().title.empty() && area.height >= 400;
  const float models = !withHeadline && offersModels(page) ? 190 : 0;
  // A small phone has the list of views in its header.
  if (!smallPhone(page) && ui::tabsWidth(viewChoices(page)) + models + 20 > area.width) {
    area.cutTop(6);
    viewLists(page, area.cutTop(ui::controlHeight()).inset(margin, 0));
  } else if (!smallPhone(page)) {
    if (withHeadline) headline(page, area, margin);
    viewTabs(page, area, withHeadline);
  }
  area.cutTop(ui::compact() ? 6 : 10);
  chosenView(page, area.inset(margin, 0));
}

}  // namespace perceptron::web::views
