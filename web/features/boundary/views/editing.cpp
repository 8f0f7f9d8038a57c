#include "web/features/boundary/views/editing.hpp"

#include "web/app/examples.hpp"
#include "web/features/boundary/views/data_table.hpp"
#include "web/features/boundary/views/tools.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::editing {

namespace {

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

void showTwoFeatures(Page& page) {
  const Scatter& scatter = page.app().scatter();
  if (scatter.features.size() <= 2) return;
  page.show([names = std::array{scatter.features[scatter.axes[0]], scatter.features[scatter.axes[1]]}](
                Display& display) { display.axes = names; });
}

ui::Items modeButtons(Page& page) {
  if (auto& editor = page.feature<Editor>(); !editor.offered || editor.checkedMode() != Mode::viewing) return {};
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
