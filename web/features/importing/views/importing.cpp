#include "web/features/importing/views/importing.hpp"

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
  if (!flow.button("unlabelled", {tr("Remove the rows to predict")})) return;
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

ui::MenuItem testFileItem(Page& page) {
  return {tr("Add a test file"), [&page] { chooseTestFile(page); }, tr(openTestFileHint)};
}

void testFileControls(Page& page, ui::Flow& flow) {
  unlabelledControls(page, flow);
  const Setup& setup = page.app().setup();
  if (setup.test == nullptr) {
    if (setup.origin != Origin::imported) return;
    if (flow.button("testFile", {.name = tr("Add a test file"), .hint = tr(openTestFileHint)})) chooseTestFile(page);
    return;
  }
  flow.note(tr("Tested on {0} ({1} {1:row|rows})", setup.testName, grouped(setup.test->rows())));
  if (!flow.button("testFile", {tr("Remove the test file")})) return;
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
