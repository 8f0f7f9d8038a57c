#include "perceptron/training/setting_table.hpp"
#include "web/features/sharing/film.hpp"
#include "web/features/sharing/predictor.hpp"
#include "web/features/sharing/views/parts.hpp"
#include "web/features/sharing/views/pictures.hpp"

namespace perceptron::web::sharing {

enum class ExportKind : std::uint8_t { data, test, sparseData, sparseTest, updates, steps, predictions, model, script };

/// Texts are written by a worker, which replays the run.
struct ExportText {
  ExportKind kind = ExportKind::data;
  std::string stem;
  Json settings;
  bool tested = false;
  std::uint64_t step = 0;
  std::string textbook;
  TO_SHELL(ExportText, kind, stem, settings, tested, step, textbook);
};

/// The shell asks for each frame, and joins them into a GIF.
struct ExportFilm {
  std::string stem;
  std::size_t frames = 0;
  TO_SHELL(ExportFilm, stem, frames);
};

/// As SVG, of the same size as the others, or null while the run is still on its way there.
struct FilmFrame {
  std::size_t index = 0;
  using Reply = std::optional<std::string>;
  FROM_SHELL(FilmFrame, index);
};

struct FilmEnded {
  FROM_SHELL(FilmEnded);
};

/// Of an export that takes long. It has no share once it is over.
struct ExportProgress {
  std::optional<double> share;
  FROM_SHELL(ExportProgress, share);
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

void exportText(Page& page, ExportKind kind) {
  page.feature<ExportState>();
  const Setup& setup = page.app().setup();
  const Session* session = page.app().session();
  page.mail().post(ExportText{kind, fileStem(setup, ""), toJson(setup.settings), setup.test != nullptr,
                              session != nullptr ? session->now().step() : 0, setup.textbook});
}

struct Filming : Feature {
  explicit Filming(Page& page) {
    page.mail().on<FilmFrame>([this](FilmFrame wanted) { return film ? svgOfFrame(wanted.index) : std::nullopt; });
    page.mail().on<FilmEnded>([this](FilmEnded) { film.reset(); });
  }

  /// Before the first is drawn, the whole film is played once to find the size that holds every frame.
  std::optional<std::string> svgOfFrame(std::size_t index) {
    const bool measuring = measured < film->frames();
    const App* app = film->windTo(measuring ? measured : index);
    if (app == nullptr) return std::nullopt;
    if (!measuring) return frameSvg(*picture, *app, size);
    const Point needed = frameDrawing(*picture, *app).size;
    size = {std::max(size.x, needed.x), std::max(size.y, needed.y)};
    ++measured;
    return std::nullopt;
  }

  std::optional<Film> film;
  std::optional<Picture> picture;
  std::size_t measured = 0;
  Point size;
};

}  // namespace

void exportFilm(Page& page, const Picture& picture) {
  page.feature<ExportState>();
  Filming& filming = page.feature<Filming>();
  if (filming.film) return;
  filming.picture = picture;
  filming.measured = 0;
  filming.size = {};
  page.later([&page, &filming] {
    const std::size_t frames = filming.film.emplace(page.app()).frames();
    page.mail().post(ExportFilm{fileStem(page.app().setup(), "-") + filming.picture->name, frames});
  });
}

std::vector<ui::MenuItem> exportItems(Page& page, std::vector<ui::MenuItem> items) {
  const std::size_t ofStudy = items.size();
  items.push_back({tr("Pictures (SVG, PNG, GIF)"), [&page] {
                     page.send(command::Transport::pause);
                     ui::open("pictures");
                   }});
  items.back().startsSection = ofStudy > 0;
  const auto add = [&](const Phrase& name, ExportKind kind) {
    items.push_back({.name = tr(name),
                     .action = [&page, kind] { exportText(page, kind); },
                     .startsSection = items.size() == ofStudy + 1});
  };
  const Setup& setup = page.app().setup();
  const auto asPairs = [](const DatasetPtr& data) { return data->values.sparse() && data->sentences.empty(); };
  asPairs(setup.data) ? add(Phrase("Data (LIBSVM)"), ExportKind::sparseData)
                      : add(Phrase("Data (CSV)"), ExportKind::data);
  if (setup.test && asPairs(setup.test)) add(Phrase("Test data (LIBSVM)"), ExportKind::sparseTest);
  if (setup.test && !asPairs(setup.test)) add(Phrase("Test data (CSV)"), ExportKind::test);
  if (page.app().session() != nullptr) {
    add(Phrase("Updates (CSV)"), ExportKind::updates);
    add(Phrase("All steps (CSV)"), ExportKind::steps);
    add(Phrase("Predictions (CSV)"), ExportKind::predictions);
    if (const std::string file = page.feature<Predictor>().fileName(); !file.empty())
      items.push_back({tr("Predictions for {0} (CSV)", shortened(file, 30)),
                       [&page] { page.later([&page] { page.feature<Predictor>().start(); }); }});
    add(Phrase("Model (JSON)"), ExportKind::model);
    add(Phrase("NumPy script"), ExportKind::script);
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

void exportDialogs(Page& page) {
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
