#include "web/features/boundary/views/editing.hpp"

#include "web/app/examples.hpp"
#include "web/features/boundary/views/data_table.hpp"
#include "web/features/boundary/views/plot_tool.hpp"
#include "web/features/boundary/views/point_query.hpp"
#include "web/features/boundary/views/tools.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::editing {

namespace {

Mode modeOf(Page& page) { return page.feature<Editor>().checkedMode(); }

/// The tools work on two features, so the mode follows once those are on the plot.
void enterOnTwoFeatures(Page& page, Mode mode) {
  showTwoFeatures(page);
  page.later([&editor = page.feature<Editor>(), mode] { editor.enter(mode); });
}

void startEditing(Page& page) {
  if (page.feature<Editor>().drawable()) {
    enterOnTwoFeatures(page, Mode::editing);
    return;
  }
  page.notify({page.app().setup().settings.derive != Derive::none
                   ? msg("These features are measured from pictures, so they cannot be edited on the plot.")
                   : msg("This data is too large to edit on the plot. Change its values in the table."),
               Tone::neutral});
  openDataTable();
}

}  // namespace

bool offered(Page& page) { return page.feature<Editor>().offered; }

bool viewing(Page& page) { return modeOf(page) == Mode::viewing; }

void showTwoFeatures(Page& page) {
  const Scatter& scatter = page.app().scatter();
  if (scatter.features.size() <= 2) return;
  page.show([names = std::array{scatter.features[scatter.axes[0]], scatter.features[scatter.axes[1]]}](
                Display& display) { display.axes = names; });
}

void bar(Page& page, Rect& area) {
  const Mode mode = modeOf(page);
  if (mode == Mode::editing) toolbar(page, area);
  if (mode == Mode::asking && page.feature<PointQuery>().bar(area)) page.feature<Editor>().enter(Mode::viewing);
}

ui::Items modeButtons(Page& page) {
  if (!offered(page) || !viewing(page)) return {};
  const ui::Button edit{.name = tr("Edit"), .low = true};
  const auto drawEdit = [&page, edit](Rect area) {
    if (ui::button("edit", area, edit)) startEditing(page);
    page.feature<Editor>().offerFocus();
  };
  return {
      item::button("predict", {.name = tr("Predict"), .low = true}, [&page] { enterOnTwoFeatures(page, Mode::asking); })
          .onlyIf(page.app().session() != nullptr),
      item::control(ui::widthOf(edit), drawEdit)};
}

const char* plotKeys(Page& page) {
  if (modeOf(page) != Mode::editing) return "";
  return " Shift+ArrowLeft Shift+ArrowRight Shift+ArrowUp Shift+ArrowDown Enter Delete Backspace n p c a m s e f l h";
}

bool onlyPans(Page& page) {
  const Mode mode = modeOf(page);
  return mode == Mode::viewing || (mode == Mode::editing && page.feature<Editor>().tool == Tool::pan);
}

std::vector<ui::Event> usePlot(Page& page, const ui::Element& plot, const Frame& frame) {
  const Mode mode = modeOf(page);
  if (mode == Mode::editing) {
    page.feature<Editor>().offerFocus();
    return page.feature<PlotTool>().use(plot, frame);
  }
  if (mode == Mode::asking) page.feature<PointQuery>().use(plot, frame);
  return plot.events();
}

bool drawOverPlot(Page& page, const ui::Element& plot, const Frame& frame) {
  const Mode mode = modeOf(page);
  if (mode == Mode::asking) page.feature<PointQuery>().draw(plot, frame);
  if (mode != Mode::editing) return mode == Mode::viewing;
  auto& plotTool = page.feature<PlotTool>();
  plotTool.draw(plot);
  // A tip would cover the place for the next point.
  const Tool tool = page.feature<Editor>().tool;
  return tool == Tool::pan || tool == Tool::move || (tool == Tool::flip && !ui::environment().touch);
}

void drawOnBlankPlane(Page& page) {
  Moment moment{blankPlane()};
  keepLearner(page.app().setup().settings, moment.setup.settings);
  keepTextbook(page.app().setup(), moment.setup);
  page.send(command::Open{std::move(moment)});
  page.later([&editor = page.feature<Editor>()] {
    editor.enter(Mode::editing);
    editor.tool = Tool::add;
    editor.chooseClass("-1");
  });
  ui::close("dataSheet");
}

void dialogs(Page& page) {
  newClassDialog(page);
  page.feature<DataTable>().dialog();
}

}  // namespace perceptron::web::editing
