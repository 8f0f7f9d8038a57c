#include "web/page/layout.hpp"

#include "web/features/blackboard/views/blackboard.hpp"
#include "web/features/boundary/views/editing.hpp"
#include "web/features/boundary/views/editor.hpp"
#include "web/features/checking/views/checking.hpp"
#include "web/features/curves/views/curves.hpp"
#include "web/features/data/views/data.hpp"
#include "web/features/examples/views/examples.hpp"
#include "web/features/importing/views/importing.hpp"
#include "web/features/learner/views/learner.hpp"
#include "web/features/lessons/views/lessons.hpp"
#include "web/features/opening/narrator.hpp"
#include "web/features/opening/views/narration.hpp"
#include "web/features/sharing/views/sharing.hpp"
#include "web/features/status/views/status.hpp"
#include "web/features/studies/views/compare.hpp"
#include "web/features/transport/views/transport.hpp"
#include "web/registry/views.hpp"
#include "web/shared/preferences.hpp"
#include "web/shared/spotlight.hpp"
#include "web/shared/status.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

namespace {

/// The Compare view has its own status, and takes the inspector's room. A study has no use for the transport.
bool comparing(const Page& page) { return page.app().display().view == compareView; }
float barHeight(const Page& page, bool stacked) {
  return studying(page.app().display()) ? 0 : transportHeight(stacked);
}
bool showsDetails(Page& page) { return page.feature<Spotlight>().details && !comparing(page); }

bool narrating(Page& page) { return page.feature<opening::Narrator>().telling(); }
float wordsHeight(Page& page, float width) {
  if (page.app().display().checked) return checking::diagnosisHeight(page, width);
  return narrating(page) ? opening::narrationHeight() : statusHeight(width);
}

/// The opening run's story takes the status's place, and so does the check of a program.
void storyOrStatus(Page& page, Rect area) {
  if (page.app().display().checked) {
    checking::diagnosis(page, area);
  } else if (narrating(page)) {
    opening::narration(page, area, [&page] { lessonItems(page).front().action(); });
    unseenStatus(page);
  } else {
    status(page, area);
  }
}

void transportBar(Page& page, Rect area) {
  if (area.height == 0) return;
  // The story sets its own pace.
  transport(page, area, !narrating(page));
  ruleAbove(area);
}

void settingsColumn(Page& page, Rect area) {
  const ui::Group region("settings", area, {.role = "region", .name = tr("Data and learner")});
  ui::screen().fill(area, ui::colors().page);
  ui::Scroll scroll("scroll", area, tr("Data and learner"), {16, 8});
  dataPanel(page, scroll.flow(), ownData);
  scroll.flow().divider();
  scroll.flow().heading(tr("Learner"));
  if (!studies::ownLearners(page, scroll.flow())) learnerPanel(page, scroll.flow(), area.bottom() - 2);
}

void learnerSheet(Page& page, ui::Flow& flow) {
  if (studies::ownLearners(page, flow)) return;
  if (smallPhone(page) || (page.feature<Preferences>().presenting && comparing(page))) modelField(page, flow);
  settingsFields(page, flow);
  flow.divider();
  textbookFields(page, flow);
  flow.divider();
  paceFields(page, flow);
}

void stageWithStatus(Page& page, Rect area, bool withHeadline) {
  const float margin = ui::compact() ? 12 : 20;
  const Rect words =
      area.cutBottom(comparing(page) || lessonCrowds(page) ? 0 : wordsHeight(page, area.width - (2 * margin)));
  stage(page, area, withHeadline);
  if (words.height > 0) storyOrStatus(page, words.inset(margin, 0));
}

void sheetButtons(Page& page, Rect area, bool withDetails) {
  // A lesson has taken the header's place.
  if (smallPhone(page) && lessonCrowds(page)) viewList(page, area.cutLeft(112, 6));
  std::size_t remaining = withDetails ? 3 : 2;
  const auto opener = [&](const std::string& key, const Phrase& name) {
    if (ui::button(key, area.cutShare(remaining--, 6), {.name = tr(name), .expanded = ui::isOpen(key)})) ui::open(key);
  };
  opener("dataSheet", Phrase("Data"));
  opener("learnerSheet", Phrase("Learner"));
  bool& details = page.feature<Spotlight>().details;
  if (withDetails && ui::button("details", area, {.name = tr("Details"), .on = details})) details = !details;
}

/// A lesson's card takes the panels' place, so that the picture keeps its size.
void leftColumn(Page& page, Rect area) {
  if (lessonOpen(page)) {
    const Rect sheets = area.cutBottom(ui::controlHeight() + 12);
    lessonColumn(page, area);
    ui::screen().fill(sheets, ui::colors().page);
    sheetButtons(page, sheets.inset(16, 6), false);
  } else {
    lessonCard(page, area, area.height);
    settingsColumn(page, area);
  }
}

void threeColumns(Page& page, Rect area) {
  const float whole = area.width;
  const Rect right = area.cutRight(comparing(page) ? 0 : std::clamp(whole * 0.275F, 330.F, 420.F));
  const Rect bar = area.cutBottom(barHeight(page, false));
  leftColumn(page, area.cutLeft(std::clamp(whole * 0.205F, 256.F, 310.F)));
  stageWithStatus(page, area, true);
  transportBar(page, bar);
  if (right.width > 0) inspector(page, right, true);
  ruleLeftOf(area);
  ruleLeftOf(right);
}

/// The picture and the arithmetic have the screen.
void presentation(Page& page, Rect area) {
  const ui::Group main("main", area, {.tag = "main"});
  ui::text({}, tr("Perceptron Playground"), {}, "h1");
  Rect right = area.cutRight(comparing(page) ? 0 : std::clamp(area.width * 0.34F, 340.F, 400.F));
  lessonCard(page, area, area.height / 2);
  Rect bar = area.cutBottom(ui::controlHeight() + 12);
  const Rect words = area.cutBottom(comparing(page) ? 0 : wordsHeight(page, area.width - 32));
  area.cutTop(8);
  chosenView(page, area.inset(16, 0));
  if (words.height > 0) storyOrStatus(page, words.inset(16, 0));
  ruleAbove(bar);
  Rect choices = comparing(page) ? bar.cutRight(340) : right.cutBottom(bar.height);
  if (!studying(page.app().display())) transport(page, bar);
  ruleLeftOf(right);
  if (right.width > 0) {
    if (modelList(page, Rect(right).cutBottom(ui::controlHeight()).inset(8, 0)))
      right.cutBottom(ui::controlHeight() + 6);
    inspector(page, right, false);
    ruleLeftOf(right);
  }
  ruleAbove({choices.x, comparing(page) ? choices.y : right.bottom(), choices.width, 1});
  choices = choices.inset(8, 6);
  const Rect menu = choices.cutRight(ui::controlHeight(), 4);
  viewList(page, choices.cutLeft(choices.width - 168, 6));
  sheetButtons(page, choices, false);
  menuOnly(page, menu);
}

void oneColumn(Page& page, Rect area) {
  const bool roomy = area.width >= 640 && area.height >= 840 && !comparing(page);
  const bool opened = !roomy && showsDetails(page);
  const Rect sheets = area.cutBottom(ui::controlHeight() + 12);
  // The card has the slider's room and the status's, and the buttons stay under the thumb.
  const Rect bar = area.cutBottom(barHeight(page, !opened && !lessonCrowds(page) && transportStacks(area.width)));
  const float usualDetails = roomy ? 340 : 0;
  // A lesson may leave room for only one of the picture and the details.
  const bool alone = lessonOpen(page) && area.height < 520;
  const float openedDetails = alone ? area.height : std::min(area.height * 0.56F, 400.F);
  const Rect details = area.cutBottom(opened ? openedDetails : usualDetails);
  if (opened) {
    if (!alone) stage(page, area);
    unseenStatus(page);
  } else {
    stageWithStatus(page, area, area.height >= 520);
  }
  if (details.height > 0) inspector(page, details, roomy);
  transportBar(page, bar);
  ui::screen().fill(sheets, ui::colors().page);
  ruleAbove(details);
  ruleAbove(sheets);
  sheetButtons(page, sheets.inset(smallPhone(page) && lessonCrowds(page) ? 4 : 12, 6), !roomy && !comparing(page));
}

/// A phone on its side: the picture takes the whole height.
void pictureAndRail(Page& page, Rect area) {
  const bool lesson = lessonOpen(page);
  const bool opened = showsDetails(page) && !lesson;
  Rect rail = area.cutRight(std::clamp(area.width * (opened || lesson ? 0.48F : 0.36F), 288.F, 380.F));
  if (!lessonCrowds(page) && !opened) header(page, rail.cutTop(ui::controlHeight() + 8));
  const ui::Group main("main", ui::environment().page, {.tag = "main"});
  // A lesson has the whole rail, and the controls go under the picture.
  Rect& controls = lesson ? area : rail;
  const Rect sheets = rail.cutBottom(ui::controlHeight() + 12);
  const Rect bar = controls.cutBottom(barHeight(page, !opened && !lesson));
  if (lesson && showsDetails(page)) {
    inspector(page, area, false);
  } else {
    stage(page, area);
  }
  lessonCard(page, rail, rail.height - 1);
  // A lesson may have taken the room.
  if (rail.height > 30 && comparing(page)) {
    studies::planPanel(page, rail.inset(0, 4));
  } else if (rail.height > 30 && opened) {
    inspector(page, rail, false);
    unseenStatus(page);
  } else if (rail.height > 30) {
    storyOrStatus(page, rail.inset(12, 4));
  }
  if (bar.height > 0) transport(page, bar);
  ruleLeftOf({rail.x, 0, 1, ui::environment().page.height});
  sheetButtons(page, sheets.inset(12, 6), !comparing(page));
}

std::vector<Picture> allPictures(const App& app) {
  std::vector<Picture> all;
  for (const View& view : allViews) {
    if (view.pictures != nullptr && !view.obstacleIn(app)) all.append_range(view.pictures(app));
  }
  return all;
}

}  // namespace

void ruleAbove(Rect area) { ui::screen().fill({area.x, area.y, area.width, 1}, ui::colors().rule); }
void ruleLeftOf(Rect area) { ui::screen().fill({area.x, area.y, 1, area.height}, ui::colors().rule); }

void unseenStatus(Page& page) {
  ui::declare("status", {0, 0, 1, 1},
              {.tag = "p", .role = "status", .text = tr(statusOf(page.app(), page.feature<Adviser>().advice()).words)});
}

bool smallPhone(Page& page) {
  const Rect whole = ui::environment().page;
  return whole.width < 440 && whole.height < 760 && !sharing::embedded(page);
}

void layout(Page& page) {
  page.feature<editing::Editor>().offered = sharing::offersDataTools(page);
  Rect area = ui::environment().page;
  if (sharing::embedded(page)) {
    area.cutTop(noticeRoom(page, area));
    sharing::embedLayout(page, area);
  } else if (page.feature<Preferences>().presenting && area.width >= 700) {
    presentation(page, area);
  } else if (ui::compact() && area.height < 520 && area.width >= 560) {
    pictureAndRail(page, area);
  } else {
    if (!lessonCrowds(page)) header(page, area.cutTop(ui::compact() ? ui::controlHeight() + 8 : 52));
    const ui::Group main("main", area, {.tag = "main"});
    if (ui::compact()) lessonCard(page, area, area.height / 2);
    (ui::compact() ? oneColumn : threeColumns)(page, area);
  }
  dataDialogs(page, ownData);
  ui::dialog("learnerSheet", ui::sideSheet(tr("Learner"), 344), [&page](ui::Flow& flow) { learnerSheet(page, flow); });
  examplesDialog(page);
  sharing::shareDialog(page);
  sharing::earlierWorkDialog(page);
  sharing::exportingDialog(page);
  sharing::picturesDialog(page, allPictures);
  editing::dialogs(page);
  blackboardDialog(page);
  checking::dialog(page, importing::chooseFile);
  importing::dialogs(page);
  shortcuts(page);
  ui::drawOverlays();
  (sharing::embedded(page) ? noticeAbove : notice)(page, ui::environment().page);
}

}  // namespace perceptron::web::views
