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

}  // namespace

bool offered(Page& page) { return page.feature<Editor>().offered; }

bool viewing(Page& page) { return modeOf(page) == Mode::viewing; }

void showTwoFeatures(Page& page) {
  const Scatter& scatter = page.app().scatter();
  if (scatter.features.size() <= 2) return;
  page.show([names = std::array{scatter.features[scatter.axes[0]], scatter.features[scatter.axes[1]]}](
                Display& display) { display.axes = names; });
}

ui::Element lowButton(std::string_view key, Rect area, const std::string& name, ui::Icon icon) {
  const ui::Element twin = ui::hotspot(key, area, name);
  const Rect box{area.x, area.y + 3, area.width, 27};
  ui::screen().box(box, twin.hovered() ? ui::colors().well : ui::colors().paper, ui::cornerRadius);
  ui::screen().outline(box, {ui::colors().rule.towards(ui::colors().edge, 0.4F)}, ui::cornerRadius);
  if (icon == ui::Icon::none) {
    ui::screen().label(box, name, {.align = Align::centre});
  } else {
    ui::drawIcon(icon, box.centre(), ui::colors().ink);
    ui::hint(twin, area, {}, name);
  }
  return twin;
}

void bar(Page& page, Rect& area) {
  const Mode mode = modeOf(page);
  if (mode == Mode::editing) toolbar(page, area);
  if (mode == Mode::asking && page.feature<PointQuery>().bar(area)) page.feature<Editor>().enter(Mode::viewing);
}

void barButtons(Page& page, Rect& row) {
  auto& editor = page.feature<Editor>();
  if (!editor.offered || !viewing(page)) return;
  const std::string edit = tr("Edit");
  const std::string predict = tr("Predict");
  const Rect last = row.cutRight(textWidth(edit) + 24, 4);
  const auto clicked = [](const ui::Element& twin) { return twin.event(ui::EventType::click) != nullptr; };
  if (page.app().session() != nullptr &&
      clicked(lowButton("predict", row.cutRight(textWidth(predict) + 20, 4), predict)))
    enterOnTwoFeatures(page, Mode::asking);
  const bool edits = clicked(lowButton("edit", last, edit));
  editor.offerFocus();
  if (edits && editor.drawable()) {
    enterOnTwoFeatures(page, Mode::editing);
  } else if (edits) {
    page.notify({page.app().setup().settings.derive != Derive::none
                     ? msg("These features are measured from pictures, so they cannot be edited on the plot.")
                     : msg("This data is too large to edit on the plot. Change its values in the table."),
                 Tone::neutral});
    openDataTable();
  }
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
