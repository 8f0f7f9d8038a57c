#include "web/features/opening/views/narration.hpp"

#include "web/app/examples.hpp"
#include "web/features/opening/narrator.hpp"
#include "web/ui/row.hpp"

namespace perceptron::web::opening {

namespace {

constexpr Point invitationGap{6, 4};

ui::Items invitations(Page& page, const std::function<void()>& openFirstLesson, bool brief) {
  const auto example = [&](const char* name, const Phrase& label, ui::Emphasis emphasis) {
    return item::button(name, {.name = tr(label), .emphasis = emphasis}, [&page, name] { openExample(page, name); });
  };
  return {example("noisy", brief ? Phrase("Noisy points") : Phrase("Try noisy points and the pocket"),
                  ui::Emphasis::primary),
          example("digits", brief ? Phrase("Digits") : Phrase("Read handwritten digits"), ui::Emphasis::normal),
          item::button("lesson", {.name = tr(brief ? Phrase("Lesson 1") : Phrase("Start lesson 1"))}, openFirstLesson)};
}

}  // namespace

float narrationHeight() { return ui::compact() ? 86 : ui::controlHeight() + 64; }

void narration(Page& page, Rect area, const std::function<void()>& openFirstLesson) {
  area.cutTop(ui::compact() ? 0 : 4);
  area.cutBottom(ui::compact() ? 4 : 8);
  ui::screen().box(area, ui::colors().accentWash, 12);
  area = area.inset(ui::compact() ? 10 : 20, ui::compact() ? 5 : 10);
  Rect choices;
  ui::Items buttons;
  if (page.app().session()->atResult()) {
    buttons = invitations(page, openFirstLesson, false);
    if (ui::rowWidth(buttons, invitationGap) > area.width) buttons = invitations(page, openFirstLesson, true);
    for (ui::Item& button : buttons) button.most = area.width;
    const float height = ui::rowHeight(buttons, area.width, invitationGap);
    choices = area.cutBottom(height, 3).centred(std::min(ui::rowWidth(buttons, invitationGap), area.width), height);
  }
  const std::string words = tr(page.feature<Narrator>().words());
  TextStyle style{.align = Align::centre, .size = 18};
  if (paragraphHeight(words, area.width, style) > area.height + 1) style.size = TextStyle{}.size;
  ui::paragraph(wordsBox(area, words, style), words, style, "note").set("aria-live", "polite");
  ui::row(choices, buttons, invitationGap);
}

}  // namespace perceptron::web::opening
