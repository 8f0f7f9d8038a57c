#include "web/app/setting_labels.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/study_csv.hpp"
#include "web/features/studies/views/parts.hpp"
#include "web/figures/boundary/figure.hpp"

namespace perceptron::web::studies {

namespace {

using Caches = std::array<BoundaryCache, 2>;

struct SideBySideState : Feature {
  Caches caches;
};

struct Pane {
  /// Null if it was refused.
  const Session* session;
  std::string name;
  /// Step, updates, training errors and test errors.
  std::array<std::uint64_t, 4> counts = {};
  Rect caption = {};
  Rect plot = {};
};

std::array<Pane, 2> panesOf(const App& app, const Language& language = ui::environment().language) {
  const Settings& present = app.setup().settings;
  const std::vector<std::string> names = namesOf(std::array{present, rivalOf(present, app.display().study)}, language);
  std::array panes{Pane{app.session(), names[0]}, Pane{app.session()->rival(), names[1]}};
  for (Pane& pane : panes) {
    if (pane.session == nullptr) continue;
    pane.counts = {pane.session->now().step(), pane.session->now().updates()};
    if (const Evaluation* evaluation = pane.session->evaluation()) {
      pane.counts[2] = evaluation->of(Part::training).wrongAsWatched.size();
      pane.counts[3] = evaluation->of(Part::test).wrongAsWatched.size();
    }
  }
  return panes;
}

std::string errorsOf(const Pane& pane) {
  if (pane.session == nullptr || pane.session->evaluation() == nullptr) return {};
  const std::size_t testRows = pane.session->problem().rows(Part::test).size();
  std::string errors = tr("{0} {0:error|errors}", grouped(pane.counts[2]));
  if (testRows == 0) return errors;
  std::string test = tr("test {0}", percent(pane.counts[3], testRows));
  return pane.caption.width < 190 ? test : errors + " · " + test;
}

std::string updatesOf(const Pane& pane) {
  if (pane.session == nullptr) return {};
  const std::string updates = tr("{0} {0:update|updates}", grouped(pane.counts[1]));
  return !pane.session->now().finished() ? updates : updates + " · " + tr("ended at step {0}", grouped(pane.counts[0]));
}

void drawCaption(Surface& surface, const Pane& pane) {
  Rect area = pane.caption;
  const bool narrow = area.width < 380;
  const std::string errors = errorsOf(pane);
  const TextStyle strong{.bold = true, .size = narrow ? 15.F : 18.F};
  Rect first = area.cutTop(narrow ? 22 : 26);
  surface.label(narrow ? area : first.cutRight(textWidth(errors, strong) + 1, 12), errors,
                {surface.palette().accent, Align::left, true, strong.size});
  surface.label(first, pane.name, strong);
  if (!narrow) surface.label(area, updatesOf(pane), {surface.palette().muted});
}

/// Returns the panes, with the boxes of their plots. Both have the same frame, so that the eye can compare them.
std::array<Pane, 2> drawPanes(Surface& surface, Rect area, const App& app, Caches& caches,
                              BoundaryMotion::Timing timing) {
  std::array<Pane, 2> panes = panesOf(app);
  const bool stacked = area.height > 560 && area.height > area.width;
  const float gap = area.width < 600 ? 8 : 28;
  panes[0].plot = stacked ? area.cutTop((area.height - 12) / 2, 12) : area.cutShare(2, gap);
  panes[1].plot = area;
  const auto figureOf = [&](const Pane& pane) {
    return BoundaryFigure(pane.plot, surface.palette(), app.scatter(), pane.session, app.display());
  };
  for (Pane& pane : panes) pane.caption = pane.plot.cutTop(pane.plot.width < 380 ? 44 : 50, 2);
  const float taller = figureOf(panes[0]).frame().area.height - figureOf(panes[1]).frame().area.height;
  float& height = panes[taller > 0 ? 0 : 1].plot.height;
  height -= std::abs(taller);
  if (taller != 0 && height < BoundaryFigure::leastHeightWithLegend)
    panes[0].plot.height = panes[1].plot.height = BoundaryFigure::leastHeightWithLegend - 1;
  for (std::size_t side = 0; side < panes.size(); ++side) {
    Pane& pane = panes[side];
    drawCaption(surface, pane);
    const BoundaryFigure figure = figureOf(pane);
    pane.plot = figure.frame().area;
    const bool wanted = ui::painting() || timing == BoundaryMotion::Timing::still;
    if (pane.session != nullptr && wanted && pane.plot.width > 20 && pane.plot.height > 20)
      figure.draw(surface, caches[side], timing);
  }
  return panes;
}

std::size_t countsShown(const App& app) { return app.session()->problem().rows(Part::test).empty() ? 3 : 4; }

}  // namespace

void sideBySidePicture(Page& page, Rect area) {
  const App& app = page.app();
  if (app.session() == nullptr) {
    ui::paragraph(area.inset(8, 24), tr(withLabels(app.obstacle()->text())), {ui::colors().muted, Align::centre},
                  "status");
    return;
  }
  area.cutBottom(6);
  std::string status;
  const bool moving = app.session()->playback().moving();
  for (const Pane& pane :
       drawPanes(ui::screen(), area, app, page.feature<SideBySideState>().caches, BoundaryMotion::Timing::live)) {
    const std::string words =
        pane.session != nullptr ? errorsOf(pane) + " · " + updatesOf(pane) : tr(app.session()->rivalObstacle()->text());
    const std::string summary = tr("{0}: {1}", pane.name, words);
    ui::picture(status.empty() ? "left" : "right", pane.plot, moving ? pane.name : summary);
    if (pane.session == nullptr) plotMessage(pane.plot, words);
    status += (status.empty() ? "" : "; ") + summary;
  }
  if (moving) status = tr("Training. Each mistake moves the boundary.");
  ui::declare("status", {area.x, area.y, 0, 0}, {.tag = "p", .role = "status", .text = status});
}

void sideBySidePlan(Page& page, ui::Flow& flow) {
  const Settings& present = page.app().setup().settings;
  flow.note(tr("The left side has the present settings. The right side follows them, but for what you change here."));
  flow.heading(tr("The right side"));
  variantFields(page, flow, rivalOf(present, page.app().display().study), present,
                [](StudyChoices& plan, const std::string& variant) { plan.rival = variant; });
  if (!flow.button("usual", {tr("Back to classic and pocket")})) return;
  page.send(command::Set{"algorithm", "classic"});
  page.show([](Display& display) { display.study.rival.clear(); });
}

void sideBySideTable(Page& page, ui::Flow& flow) {
  const std::array<Pane, 2> panes = panesOf(page.app());
  constexpr std::array rows{Phrase("column", "Step"), Phrase("Updates"), Phrase("Training errors"),
                            Phrase("Test errors")};
  ui::Table table{tr("Side by side"), {ui::wordsColumn(tr("Measure"))}, countsShown(page.app())};
  for (const Pane& pane : panes) table.columns.push_back({pane.name});
  table.cell = [&](std::size_t row, std::size_t column) {
    return column == 0 ? tr(rows.at(row)) : grouped(panes.at(column - 1).counts.at(row));
  };
  ui::table("table", flow, table);
}

std::string sideBySideCsv(Page& page) {
  constexpr std::array headings{"step", "updates", "train_errors", "test_errors"};
  NamedCells csv;
  for (const Pane& pane : panesOf(page.app(), Language())) {
    csv.add("learner", pane.name);
    csv.add("settings", variantOf(pane.session->problem().settings(), {}));
    for (std::size_t i = 0; i < countsShown(page.app()); ++i)
      csv.add(headings.at(i), static_cast<double>(pane.counts[i]));
    csv.endRow();
  }
  return csv.file();
}

void sideBySideFigure(Page& page, Surface& surface, Rect area) {
  Caches caches;
  drawPanes(surface, area, page.app(), caches, BoundaryMotion::Timing::still);
}

}  // namespace perceptron::web::studies
