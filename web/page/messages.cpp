#include "web/page/messages.hpp"

#include "perceptron/training/result_json.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/features/analysis/analyst.hpp"
#include "web/features/checking/views/checking.hpp"
#include "web/features/examples/views/examples.hpp"
#include "web/features/importing/views/importing.hpp"
#include "web/features/lessons/lessons.hpp"
#include "web/features/opening/narrator.hpp"
#include "web/features/sharing/embedding.hpp"
#include "web/features/sharing/moments.hpp"
#include "web/features/sharing/views/sharing.hpp"
#include "web/features/studies/studies.hpp"
#include "web/registry/views.hpp"
#include "web/shared/preferences.hpp"

namespace perceptron::web {

/// The cover is gone, and what is on screen is the user's own.
struct Uncovered {
  FROM_SHELL(Uncovered);
};

struct ShowNotice {
  Text words;
  Tone tone = Tone::warning;
  FROM_SHELL(ShowNotice, words, tone);
};

/// For `window.playground.result()`.
struct RunResult {
  using Reply = Json;
  FROM_SHELL(RunResult);
};

/// Those of the run on screen and then of its rival, as the module takes them, so that a test can repeat the runs.
/// Null while a start is still being found.
struct RunSettings {
  using Reply = Json;
  FROM_SHELL(RunSettings);
};

/// For `window.playground.picture()`. Null while the rows are being counted, and empty if the view has no picture.
struct PictureOnScreen {
  using Reply = std::optional<std::string>;
  FROM_SHELL(PictureOnScreen);
};

struct IsSeeking {
  using Reply = bool;
  FROM_SHELL(IsSeeking);
};

namespace {

std::optional<std::string> pictureOnScreen(Page& page) {
  const App& app = page.app();
  for (const Session* session = app.session(); session != nullptr; session = session->rival()) {
    const Evaluation* evaluation = session->evaluation();
    if (evaluation == nullptr || (evaluation->step != session->now().step() && !app.session()->playback().playing()))
      return std::nullopt;
  }
  if (app.display().view == compareView) return studies::plotSvg(page);
  const View& view = *std::ranges::find(allViews, app.display().view, &View::name);
  if (view.pictures == nullptr || view.obstacleIn(app)) return "";
  const std::vector<Picture> pictures = view.pictures(app);
  return pictures.empty() ? "" : sharing::svgOf(pictures.front(), app);
}

}  // namespace

void listen(Page& page) {
  page.feature<Preferences>();
  page.feature<studies::Studies>();
  page.feature<sharing::Embedded>();
  sharing::listenForMoments(page);
  importing::listen(page);
  checking::listen(page);
  views::listenForCourseFiles(page);
  page.feature<Analyst>();
  page.feature<lessons::Lessons>();
  page.feature<opening::Narrator>();

  page.send(command::StandIn{true});
  page.settle();

  Mailbox& mail = page.mail();
  mail.on<Uncovered>([&page](Uncovered) { page.apply(command::StandIn{false}); });
  mail.on<ShowNotice>([&page](const ShowNotice& notice) { page.notify({notice.words, notice.tone}); });
  mail.on<RunResult>([&page](RunResult) {
    const Session* session = page.app().session();
    return session != nullptr ? toJson(session->now().result()) : Json();
  });
  mail.on<RunSettings>([&page](RunSettings) {
    if (page.app().preparing()) return Json();
    Json all = Json::array();
    for (const Session* session = page.app().session(); session != nullptr; session = session->rival())
      all.push_back(toJson(session->problem().settings()));
    return all;
  });
  mail.on<PictureOnScreen>([&page](PictureOnScreen) { return pictureOnScreen(page); });
  mail.on<IsSeeking>([&page](IsSeeking) {
    const Session* session = page.app().session();
    return page.app().preparing() ||
           (session != nullptr && session->playback().moving() && !session->playback().playing());
  });
}

}  // namespace perceptron::web
