#include "perceptron/training/setting_table.hpp"
#include "web/lab/lab.hpp"
#include "web/sharing/parts.hpp"
#include "web/words/sharing.hpp"

namespace perceptron::web::sharing {

namespace {

/// Texts are written by a worker, which replays the run. The shell reports on one that takes long.
struct ExportState : Feature {
  explicit ExportState(Page& page) {
    page.mail().on("exportProgress", [this](const Message& message) {
      underWay = !message.body.is_null();
      if (underWay) share = message.body;
    });
  }

  bool underWay = false;
  double share = 0;
};

void exportText(Page& page, const char* kind) {
  page.feature<ExportState>();
  const App& app = page.app();
  Json body;
  body["kind"] = kind;
  body["stem"] = fileStem(app.experiment(), "");
  body["settings"] = toJson(app.experiment().settings);
  body["tested"] = app.experiment().test != nullptr;
  body["step"] = static_cast<double>(app.session() != nullptr ? app.session()->now().step() : 0);
  page.mail().post({"exportText", std::move(body)});
}

}  // namespace

std::vector<ui::MenuItem> exportItems(Page& page) {
  std::vector<ui::MenuItem> items = lab::savingItems(page);
  const std::size_t ofStudy = items.size();
  items.push_back({tr(phrases::exportPictures), [&page] {
                     page.send(command::Transport::pause);
                     ui::open("pictures");
                   }});
  items.back().startsSection = ofStudy > 0;
  const auto add = [&](const Phrase& name, const char* kind) {
    items.push_back({.name = tr(name),
                     .action = [&page, kind] { exportText(page, kind); },
                     .startsSection = items.size() == ofStudy + 1});
  };
  add(phrases::exportData, "data");
  if (page.app().experiment().test) add(phrases::exportTestData, "test");
  if (page.app().session() != nullptr) {
    add(phrases::exportUpdates, "updates");
    add(phrases::exportPredictions, "predictions");
    add(phrases::exportModel, "model");
    add(phrases::exportScript, "script");
  }
  items.push_back(
      {tr(phrases::saveAsFile), [&page] { savePlayground(page, false); }, tr(phrases::saveAsFileAbout), {}, true});
  items.push_back({tr(phrases::downloadDemo), [&page] { savePlayground(page, true); }, tr(phrases::downloadDemoAbout)});
  return items;
}

void exportDialogs(Page& page) {
  picturesDialog(page);
  if (!page.feature<ExportState>().underWay) return;
  const auto cancel = [&page] { page.mail().post({"cancelExport"}); };
  if (!ui::isOpen("exporting")) ui::open("exporting");
  ui::dialog("exporting", {.title = tr(phrases::exportUnderWay), .width = 380, .dismissed = cancel},
             [&page, cancel](ui::Flow& flow) {
               ui::progressBar(flow.take(16, 12), tr(phrases::exportUnderWay), page.feature<ExportState>().share);
               if (flow.buttons("cancel", {{tr(phrases::cancelExport)}})) cancel();
             });
}

}  // namespace perceptron::web::sharing
