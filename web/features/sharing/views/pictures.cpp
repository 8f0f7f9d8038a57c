#include "perceptron/training/setting_table.hpp"
#include "web/features/sharing/film.hpp"
#include "web/features/sharing/views/sharing.hpp"
#include "web/figures/downloads.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/title.hpp"

namespace perceptron::web::sharing {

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

namespace {

/// "Boundary · Iris · Pocket · step 120", under the user's own title.
std::string titleOf(const Picture& picture, const App& app, const char* beforeStep = " · ") {
  const Setup& setup = app.setup();
  std::string words = tr(shownTitle(app.display()));
  if (!words.empty()) words += '\n';
  words += tr(picture.title);
  const auto add = [&](const std::string& part) { words += part.empty() ? "" : " · " + part; };
  add(setup.origin == Origin::builtIn ? tr(builtIn(setup.name).title) : setup.name);
  if (app.session() == nullptr) return words;
  add(tr(ruleOf(setup.settings).label));
  return words + beforeStep + tr("step {0}", grouped(app.session()->now().step()));
}

/// The picture through the whole run, frame by frame.
struct Filming : Feature {
  explicit Filming(Page& page) {
    page.mail().on<FilmFrame>([this](FilmFrame wanted) { return job ? job->svgOfFrame(wanted.index) : std::nullopt; });
    page.mail().on<FilmEnded>([this](FilmEnded) { job.reset(); });
  }

  struct Job {
    Film film;
    Picture picture;
    std::size_t measured = 0;
    Point size = {};

    /// Before the first is drawn, the whole film is played once to find the size that holds every frame.
    std::optional<std::string> svgOfFrame(std::size_t index) {
      const bool measuring = measured < film.frames();
      const App* app = film.windTo(measuring ? measured : index);
      if (app == nullptr) return std::nullopt;
      const Drawing drawing = (picture.filmed != nullptr ? picture.filmed : picture.drawing)(*app);
      // On a line of its own, a growing step cannot make the title wrap.
      if (!measuring) return figureSvg({size, drawing.draw}, titleOf(picture, *app, "\n"), *app);
      size = {std::max(size.x, drawing.size.x), std::max(size.y, drawing.size.y)};
      ++measured;
      return std::nullopt;
    }
  };
  std::unique_ptr<Job> job;
};

void exportFilm(Page& page, const Picture& picture) {
  std::unique_ptr<Filming::Job>& job = page.feature<Filming>().job;
  if (job) return;
  job = std::make_unique<Filming::Job>(Film(page.app()), picture);
  page.mail().post(ExportFilm{fileStem(page.app().setup(), "-") + picture.name, job->film.frames()});
}

void pictureRows(Page& page, ui::Flow& flow, const std::vector<Picture>& pictures) {
  const App& app = page.app();
  const Session* session = app.session();
  // On large data the counts come a few frames after the step.
  const bool counted = session == nullptr || Subject(*session).counted();
  flow.note(tr("SVG and PNG are of the step on screen. A GIF plays the whole run, for slides."));
  for (const Picture& picture : pictures) {
    const std::string name = tr(picture.title);
    const auto button = [&](const char* kind, bool ready, const item::Action& save) {
      return item::button(picture.name + std::string(kind),
                          {.name = kind, .disabled = !ready, .spoken = name + " " + kind}, save);
    };
    const auto download = [&](FigureFormat format) {
      downloadFigure(page, fileStem(app.setup(), "-") + picture.name, format, picture.drawing(app),
                     titleOf(picture, app));
    };
    flow.row({item::words(name).stretched(), button("SVG", counted, [&] { download(FigureFormat::svg); }),
              button("PNG", counted, [&] { download(FigureFormat::png); }),
              button("GIF", session != nullptr, [&] { page.later([&page, picture] { exportFilm(page, picture); }); })});
  }
}

}  // namespace

std::string svgOf(const Picture& picture, const App& app) {
  return figureSvg(picture.drawing(app), titleOf(picture, app), app);
}

void picturesDialog(Page& page, std::vector<Picture> (*offered)(const App&)) {
  ui::dialog("pictures", {tr("Pictures (SVG, PNG, GIF)"), 460},
             [&page, offered](ui::Flow& flow) { pictureRows(page, flow, offered(page.app())); });
}

}  // namespace perceptron::web::sharing
