#include "web/features/transport/views/transport.hpp"

#include "web/shared/spotlight.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web::views {

namespace {

constexpr float speedWidth = 166;
constexpr float leastSliderWidth = 90;

float timeHeight() { return ui::environment().touch ? 44 : 32; }

std::string stepInWords(const Session& session) {
  const Run& furthest = session.furthest();
  if (furthest.step() == 0 && !furthest.finished()) return tr("step {0}", grouped(0));
  return tr((furthest.finished() ? Phrase("step {0} of {1}") : Phrase("step {0} of {1} or more"))(
      grouped(session.front().step()), grouped(furthest.step())));
}

void timeSlider(Page& page, const Session& session, Rect area) {
  const std::uint64_t end = session.furthest().step();
  ui::Slider spec{.name = tr("Time"),
                  .value = static_cast<double>(std::min(session.playback().destination(session.front()), end)),
                  .highest = static_cast<double>(end),
                  .spoken = stepInWords(session)};
  std::vector<std::uint64_t> changes = Subject(session).pocketChanges();
  if (session.rival() != nullptr) changes.append_range(Subject(*session.rival()).pocketChanges());
  std::ranges::sort(changes);
  spec.marks = changes;
  if (const auto step = ui::slider("time", area, spec)) page.send(command::Seek{static_cast<std::uint64_t>(*step)});
}

/// Names show as far as there is room, and the rarest buttons go first. They are cut from `area`.
void transportButtons(Page& page, Rect& area, float room) {
  using enum command::Transport;
  const Session* session = page.app().session();
  const bool moving = session != nullptr && session->playback().moving();
  const float gap = room < 300 ? 0 : 4;
  const float pitch = ui::controlHeight() + gap;
  const Spotlight& lesson = page.feature<Spotlight>();
  // Where there is room for only one of the two, a name that a lesson uses takes the icon's place.
  const auto button = [&](command::Transport action, const Phrase& name, ui::Icon icon, float namedFrom) {
    const bool named = room >= namedFrom || lesson.mentions(tr(name));
    return item::button(name.english(),
                        {tr(name), named && room < namedFrom ? ui::Icon::none : icon,
                         named ? ui::Emphasis::normal : ui::Emphasis::quiet, !named, session == nullptr},
                        [&page, action] { page.send(action); });
  };
  ui::Button main{tr(moving ? Phrase("Pause") : Phrase("Play")), moving ? ui::Icon::pause : ui::Icon::play,
                  ui::Emphasis::primary, room < (5 * pitch) + 96, session == nullptr};
  // As wide whichever it says, so that its neighbours keep still.
  float playWidth = main.iconOnly ? ui::controlHeight() : 96;
  if (main.iconOnly && lesson.mentions(tr("Play"))) {
    main.iconOnly = false;
    main.icon = ui::Icon::none;
    playWidth = 64;
  }
  const ui::Item playButton = item::control(playWidth, [&](Rect box) {
    if (ui::button("play", box, main)) page.send(moving ? pause : play);
  });
  ui::Items buttons{button(reset, Phrase("Reset"), ui::Icon::reset, 760),
                    button(back, Phrase("Back"), ui::Icon::back, 760),
                    playButton,
                    button(step, Phrase("Step"), ui::Icon::step, 440),
                    button(nextUpdate, Phrase("Next update"), ui::Icon::nextUpdate, 540).onlyIf(room >= 6 * pitch),
                    button(finish, Phrase("Finish"), ui::Icon::finish, 440)};
  const Point between{room >= 440 ? 6 : gap, 0};
  if (ui::rowWidth(buttons, between) > area.width) buttons.erase(buttons.end() - 2);
  ui::row(area.cutLeft(ui::rowWidth(buttons, between), between.x), buttons, between);
}

/// Steps are the one clock. The epoch joins them once there is a second.
void progressWords(const Session& session, Rect area) {
  const std::uint64_t step = session.front().step();
  const std::uint64_t rows = session.problem().epochLength();
  std::string words = stepInWords(session);
  if (textWidth(words) > area.width) words = tr("step {0}", grouped(step));
  ui::text(Rect(area).cutLeft(textWidth(words) + 1), words, {ui::colors().muted});
  if (rows == 1 || session.rival() != nullptr) return;
  const std::string epoch = tr("epoch {0}", grouped((step + rows - 1) / rows));
  if (step > rows && textWidth(words) + 16 + textWidth(epoch) <= area.width)
    ui::text(Rect(area).cutRight(textWidth(epoch) + 1), epoch, {ui::colors().muted, Align::right});
  if (ui::declare("clock", area, {}).set("data-hover", "").hovered())
    ui::tooltip(area.inset(0, -24), tr("A step visits one row. An epoch is one pass over all {0}.", grouped(rows)));
}

void speedChoice(Page& page, Rect area) {
  const Display& display = page.app().display();
  ui::Choices choices{tr("Speed"),
                      {},
                      static_cast<std::size_t>(std::ranges::lower_bound(speeds, display.speed) - speeds.begin()),
                      tr("How many updates Play makes in a second.")};
  for (const double speed : speeds) {
    const Phrase& pace = display.everyVisit ? Phrase("{0} {0:visit|visits}/s") : Phrase("{0} {0:update|updates}/s");
    choices.options.push_back(speed == speeds.back() ? tr("Flat out")
                                                     : tr(pace(grouped(static_cast<std::uint64_t>(speed)))));
  }
  if (const auto picked = ui::select("speed", area, choices))
    page.show([picked](Display& next) { next.speed = speeds[*picked]; });
}

}  // namespace

float transportHeight(bool stacked) {
  if (stacked) return timeHeight() + ui::controlHeight() + 6;
  return ui::compact() ? ui::controlHeight() + 8 : 60;
}

bool transportStacks(float width) { return width < 24 + (7 * ui::controlHeight()) + leastSliderWidth; }

void transport(Page& page, Rect area, bool offersSpeed) {
  const ui::Group group("transport", area, {.role = "group", .name = tr("Transport")});
  const Session* session = page.app().session();
  area = area.inset(ui::compact() ? 8 : 12, 0);
  Rect time;
  if (area.height >= transportHeight(true)) time = area.cutTop(timeHeight());
  const bool roomForSpeed = !ui::compact() && area.width >= 800;
  const bool withSpeed = offersSpeed && roomForSpeed;
  Rect row = area.withHeight(ui::controlHeight());
  float room = time.width > 0 ? area.width : std::max(area.width - leastSliderWidth - 8, 5 * ui::controlHeight());
  // The buttons stay as they are when the speed comes or goes.
  if (area.width >= 640) room = area.width - 240 - (roomForSpeed ? speedWidth + 16 : 0);
  transportButtons(page, row, room);
  if (session == nullptr) return;
  const Rect speed = row.cutRight(withSpeed ? speedWidth : 0, withSpeed ? 12 : 0);
  if (time.width == 0) {
    time = {row.x + 4, area.y, row.width - 4, area.height};
    if (area.height >= 56) progressWords(*session, time.cutBottom(27).cutTop(22).inset(10, 0));
    time = area.height >= 56 ? time.cutBottom(24).inset(0, ui::environment().touch ? -10 : 0)
                             : time.withHeight(timeHeight());
  }
  if (time.width >= 60) timeSlider(page, *session, time);
  if (withSpeed) speedChoice(page, speed);
}

void paceFields(Page& page, ui::Flow& flow) {
  flow.heading(tr("Playing"));
  speedChoice(page, flow.field(tr("Speed"), tr("How many updates Play makes in a second."), 170));
  flow.row({item::checkbox("everyVisit", tr("Also show rows that are right"), page.app().display().everyVisit,
                           tr("Play otherwise jumps from one update to the next."),
                           [&] { page.show([](Display& display) { display.everyVisit = !display.everyVisit; }); })});
}

}  // namespace perceptron::web::views
