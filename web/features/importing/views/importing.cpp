#include "web/features/importing/views/importing.hpp"

#include "web/features/blackboard/views/blackboard.hpp"
#include "web/features/boundary/views/editing.hpp"
#include "web/features/importing/importer.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::importing {

namespace {

constexpr auto openTestFileHint = Phrase("A second file to test on, in place of a share.");

void chooseTestFile(Page& page) { page.mail().post(PickFiles{.test = true}); }

void listAllNotes(const Setup& setup, ui::Flow& flow) {
  const auto list = [&](const std::string& name, const DatasetPtr& data) {
    if (data == nullptr || data->notes.empty()) return;
    flow.heading(name);
    for (const Text& note : data->notes) listNote(flow, tr(note));
    flow.skip(8);
  };
  list(setup.name, setup.data);
  list(setup.testName, setup.test);
  list(setup.unlabelled.name, setup.unlabelled.rows);
}

void unlabelledControls(Page& page, ui::Flow& flow) {
  const auto& [name, rows] = page.app().setup().unlabelled;
  if (rows == nullptr) return;
  flow.note(tr("To predict: {0} ({1} {1:row|rows})", name, grouped(rows->rows())));
  if (!ui::button("unlabelled", flow.row(), {tr("Remove the rows to predict")})) return;
  Setup next = page.app().setup();
  next.unlabelled = {};
  page.send(command::Edit{std::move(next)});
}

void drawDropTarget() {
  const Rect page = ui::environment().page;
  ui::screen().fill(page, ui::colors().accentWash.faded(0.9F));
  ui::screen().outline(page.inset(16), {ui::colors().accent, 2.5F}, 16);
  ui::screen().label(page, tr("Drop a file to open it"), {ui::colors().accent, Align::centre, true, 24});
}

}  // namespace

void listen(Page& page) {
  page.feature<Importer>().onTaken = [] { ui::close("dataSheet"); };
}

void chooseFile(Page& page) { page.mail().post(PickFiles{}); }

std::vector<ui::MenuItem> ownDataItems(Page& page) {
  std::vector<ui::MenuItem> items{
      {tr("Open a file"), [&page] { chooseFile(page); },
       tr("CSV, Excel, MATLAB, NumPy and more. It stays on this device.")},
      {tr("Paste cells"), [&page] { page.mail().post(PasteCells{}); }, tr("Copy them in a spreadsheet first.")},
      {tr("Type an example"), [&page] { views::openBlackboard(page); },
       tr("A few points from a book or a blackboard.")},
      {tr("Draw on a blank plane"), [&page] { editing::drawOnBlankPlane(page); },
       tr("Click to place your own points.")}};
  if (page.app().setup().data->rows() > 0)
    items.push_back({tr("Add a test file"), [&page] { chooseTestFile(page); }, tr(openTestFileHint)});
  return items;
}

void ownDataControls(Page& page, ui::Flow& flow) {
  const Setup& setup = page.app().setup();
  Rect row = flow.row();
  const ui::Button own{.name = tr("Your data"), .trailing = ui::Icon::down};
  const ui::Button table{.name = tr("Data table"), .expanded = ui::isOpen("dataTable")};
  const float spare = (row.width - 6 - ui::widthOf(own) - ui::widthOf(table)) / 2;
  ui::menuButton("ownData", row.cutLeft(ui::widthOf(own) + spare, 6), own, [&] { return ownDataItems(page); });
  if (ui::button("dataTable", row, table)) editing::openDataTable();

  const auto hasNotes = [](const DatasetPtr& data) { return data != nullptr && !data->notes.empty(); };
  if (hasNotes(setup.data) || hasNotes(setup.test) || hasNotes(setup.unlabelled.rows)) {
    if (ui::button("notes", flow.row(), {.name = tr("How it was read"), .expanded = ui::isOpen("readingNotes")}))
      ui::open("readingNotes");
  }
  if (const Session* session = page.app().session(); session != nullptr && session->problem().gapCount() > 0)
    flow.note(tr("Missing values take the training rows' mean."));
  if (const auto& source = setup.data->source; source && source->scalesDiffer) {
    const bool on = setup.settings.scale == Scale::standard;
    if (ui::checkbox("standardise", flow.row(), tr("Standardise the features"), on,
                     tr("They differ hugely in scale, so the largest would drown the rest.")))
      page.send(command::Set{"scale", on ? "none" : "standard"});
  }
}

void testFileControls(Page& page, ui::Flow& flow) {
  unlabelledControls(page, flow);
  const Setup& setup = page.app().setup();
  if (setup.test == nullptr) {
    if (setup.origin != Origin::imported) return;
    if (ui::button("testFile", flow.row(), {.name = tr("Add a test file"), .hint = tr(openTestFileHint)}))
      chooseTestFile(page);
    return;
  }
  flow.note(tr("Tested on {0} ({1} {1:row|rows})", setup.testName, grouped(setup.test->rows())));
  if (!ui::button("testFile", flow.row(), {tr("Remove the test file")})) return;
  Setup next = setup;
  next.test = nullptr;
  next.testName.clear();
  page.send(command::Edit{std::move(next)});
}

void dialogs(Page& page) {
  importSheet(page);
  ui::dialog("readingNotes", {tr("How it was read"), 600},
             [&page](ui::Flow& flow) { listAllNotes(page.app().setup(), flow); });
  if (page.feature<Importer>().dragging()) drawDropTarget();
}

}  // namespace perceptron::web::importing
