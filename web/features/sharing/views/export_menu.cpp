#include "perceptron/training/setting_table.hpp"
#include "web/features/sharing/moments.hpp"
#include "web/features/sharing/views/sharing.hpp"

namespace perceptron::web::sharing {

/// A worker writes the file. For a run's, it replays the run first.
struct ExportText {
  /// What the module's `export` takes. Or, of the `rows`: "csv", "libsvm", or "classes" for what the run predicts.
  std::string kind;
  Attachment rows = Attachment::data;
  std::string name;
  Json settings;
  bool tested = false;
  std::uint64_t step = 0;
  std::string textbook;
  TO_SHELL(ExportText, kind, rows, name, settings, tested, step, textbook);
};

/// Of an export that takes long. It has no share once it is over.
struct ExportProgress {
  std::optional<double> share;
  FROM_SHELL(ExportProgress, share);
};

struct SavePlayground {
  std::string stem;
  bool asDemo = false;
  TO_SHELL(SavePlayground, stem, asDemo);
};

struct CancelExport {
  TO_SHELL(CancelExport);
};

namespace {

struct ExportState : Feature {
  explicit ExportState(Page& page) {
    page.mail().on<ExportProgress>([this](ExportProgress progress) { share = progress.share; });
  }

  std::optional<double> share;
};

ui::MenuItem textItem(Page& page, const std::string& label, const char* kind, const std::string& name,
                      Attachment rows = Attachment::data) {
  return {label, [=, &page] {
            const Setup& setup = page.app().setup();
            const Session* session = page.app().session();
            page.mail().post(ExportText{kind, rows, name, toJson(setup.settings), setup.test != nullptr,
                                        session != nullptr ? session->now().step() : 0, setup.textbook});
          }};
}

}  // namespace

std::string fileStem(const Setup& setup, const char* what) {
  const std::string name = setup.name.substr(0, setup.name.rfind('.'));
  return (name.empty() ? "points" : name) + what;
}

void savePlayground(Page& page, bool asDemo) {
  page.mail().post(SavePlayground{fileStem(page.app().setup(), ""), asDemo});
}

std::vector<ui::MenuItem> exportItems(Page& page, std::vector<ui::MenuItem> items) {
  items.push_back({tr("Pictures (SVG, PNG, GIF)"), [&page] {
                     page.send(command::Transport::pause);
                     ui::open("pictures");
                   }});
  items.back().startsSection = items.size() > 1;
  const Setup& setup = page.app().setup();
  const auto add = [&](const Phrase& label, const char* kind, const char* ending, Attachment rows = Attachment::data) {
    items.push_back(textItem(page, tr(label), kind, fileStem(setup, ending), rows));
  };
  const auto asPairs = [](const DatasetPtr& data) { return data->values.sparse() && data->sentences.empty(); };
  asPairs(setup.data) ? add(Phrase("Data (LIBSVM)"), "libsvm", "-data.libsvm")
                      : add(Phrase("Data (CSV)"), "csv", "-data.csv");
  items.back().startsSection = true;
  if (setup.test && asPairs(setup.test)) add(Phrase("Test data (LIBSVM)"), "libsvm", "-test.libsvm", Attachment::test);
  if (setup.test && !asPairs(setup.test)) add(Phrase("Test data (CSV)"), "csv", "-test.csv", Attachment::test);
  if (page.app().session() != nullptr) {
    add(Phrase("Updates (CSV)"), "updates", "-updates.csv");
    add(Phrase("All steps (CSV)"), "steps", "-steps.csv");
    add(Phrase("Predictions (CSV)"), "predictions", "-predictions.csv");
    if (const std::string& file = setup.unlabelled.name; !file.empty())
      items.push_back(textItem(page, tr("Predictions for {0} (CSV)", shortened(file, 30)), "classes",
                               file.substr(0, file.rfind('.')) + "-predictions.csv", Attachment::unlabelled));
    add(Phrase("Model (JSON)"), "model", "-model.json");
    add(Phrase("NumPy script"), "script", "-script.py");
  }
  items.push_back({tr("Save as a file"),
                   [&page] { savePlayground(page, false); },
                   tr("Data, settings and step, to open here later"),
                   {},
                   true});
  items.push_back(
      {tr("Download this demo"), [&page] { savePlayground(page, true); }, tr("One web page that works offline")});
  return items;
}

void exportingDialog(Page& page) {
  if (!page.feature<ExportState>().share) return;
  const auto cancel = [&page] { page.mail().post(CancelExport{}); };
  if (!ui::isOpen("exporting")) ui::open("exporting");
  ui::dialog("exporting", {.title = tr("Exporting"), .width = 380, .dismissed = cancel},
             [&page, cancel](ui::Flow& flow) {
               ui::progressBar(flow.take(16, 12), tr("Exporting"), page.feature<ExportState>().share.value_or(0));
               flow.row({item::button("cancel", {tr("Cancel")}, cancel)});
             });
}

}  // namespace perceptron::web::sharing
