#include "web/features/sharing/views/pictures.hpp"

#include "perceptron/training/setting_table.hpp"
#include "web/features/sharing/views/parts.hpp"
#include "web/figures/downloads.hpp"
#include "web/shared/title.hpp"

namespace perceptron::web::sharing {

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

void download(Page& page, const Picture& picture, FigureFormat format) {
  const App& app = page.app();
  const Drawing drawing = picture.drawing(app);
  downloadFigure(page, fileStem(app.setup(), "-") + picture.name, format, drawing.size, drawing.draw,
                 titleOf(picture, app));
}

void pictureRows(Page& page, ui::Flow& flow, const std::vector<Picture>& pictures) {
  const Session* session = page.app().session();
  // On large data the counts come a few frames after the step.
  const bool counted =
      session == nullptr || (session->evaluation() != nullptr && session->evaluation()->step == session->now().step());
  flow.note(tr("SVG and PNG are of the step on screen. A GIF plays the whole run, for slides."));
  for (const Picture& picture : pictures) {
    const std::string name = tr(picture.title);
    const auto button = [&](const char* kind, bool ready, const item::Action& save) {
      return item::button(picture.name + std::string(kind),
                          {.name = kind, .disabled = !ready, .spoken = name + " " + kind}, save);
    };
    flow.row({item::words(name).stretched(),
              button("SVG", counted, [&] { download(page, picture, FigureFormat::svg); }),
              button("PNG", counted, [&] { download(page, picture, FigureFormat::png); }),
              button("GIF", session != nullptr, [&] { exportFilm(page, picture); })});
  }
}

}  // namespace

std::string svgOf(const Picture& picture, const App& app) {
  const Drawing drawing = picture.drawing(app);
  return figureSvg(drawing.size, drawing.draw, titleOf(picture, app), tr(shownCaption(app.display())));
}

Drawing frameDrawing(const Picture& picture, const App& app) {
  return (picture.filmed != nullptr ? picture.filmed : picture.drawing)(app);
}

std::string frameSvg(const Picture& picture, const App& app, Point size) {
  // On a line of its own, a growing step cannot make the title wrap.
  return figureSvg(size, frameDrawing(picture, app).draw, titleOf(picture, app, "\n"), tr(shownCaption(app.display())));
}

void picturesDialog(Page& page, std::vector<Picture> (*offered)(const App&)) {
  ui::dialog("pictures", {tr("Pictures (SVG, PNG, GIF)"), 460},
             [&page, offered](ui::Flow& flow) { pictureRows(page, flow, offered(page.app())); });
}

}  // namespace perceptron::web::sharing
