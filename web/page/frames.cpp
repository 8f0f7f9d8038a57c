#include "web/features/status/views/status.hpp"
#include "web/page/layout.hpp"
#include "web/page/messages.hpp"
#include "web/shared/preferences.hpp"
#include "web/ui/screen.hpp"

namespace perceptron::web {

/// The browser's part of `ui::Environment`.
struct Viewport {
  float width = 0;
  float height = 0;
  float density = 1;
  bool dark = false;
  bool touch = false;
  bool reducedMotion = false;
  double seconds = 0;
  FIELDS(width, height, density, dark, touch, reducedMotion, seconds);
};

/// Becomes a `ui::Event`.
struct PageEvent {
  std::uint32_t id = 0;
  ui::EventType type = ui::EventType::click;
  std::string text;
  float x = 0;
  float y = 0;
  float factor = 1;
  float shiftX = 0;
  float shiftY = 0;
  FIELDS(id, type, text, x, y, factor, shiftX, shiftY);
};

struct AnswerEvents {
  Viewport viewport;
  std::vector<PageEvent> events;
  using Reply = bool;
  FROM_SHELL(AnswerEvents, viewport, events);
};

/// This and `PaintFrame` reply whether they want another frame.
struct WorkFor {
  double seconds = 0;
  double milliseconds = 0;
  using Reply = bool;
  FROM_SHELL(WorkFor, seconds, milliseconds);
};

struct PaintFrame {
  Viewport viewport;
  using Reply = bool;
  FROM_SHELL(PaintFrame, viewport);
};

/// As bytes, since JSON would escape every separator in each frame.
struct TwinRecords {
  using Reply = Bytes;
  FROM_SHELL(TwinRecords);
};

/// There is a WebGL context to draw in: at the start, and when the browser has given a lost one back.
struct StartScreen {
  FROM_SHELL(StartScreen);
};

namespace {

/// Returns whether it sent any command.
bool runPass(Page& page, const Viewport& viewport, std::vector<ui::Event> events, bool paint) {
  const ui::Environment environment{.page = {0, 0, viewport.width, viewport.height},
                                    .density = viewport.density,
                                    .dark = viewport.dark,
                                    .touch = viewport.touch,
                                    .reducedMotion = viewport.reducedMotion,
                                    .language = page.feature<Preferences>().language,
                                    .seconds = viewport.seconds};
  ui::pass(environment, std::move(events), paint, [&page] {
    // No exception may leave a pass half done.
    try {
      views::layout(page);
    } catch (...) {
      page.notify({caughtError().text()});
      views::notice(page, ui::environment().page);
    }
  });
  return page.settle();
}

}  // namespace

void listenForFrames(Page& page) {
  Mailbox& mail = page.mail();
  mail.on<StartScreen>([](StartScreen) { ui::startScreen(); });
  mail.on<AnswerEvents>([&page](const AnswerEvents& input) {
    std::vector<ui::Event> events;
    events.reserve(input.events.size());
    for (const PageEvent& event : input.events)
      events.push_back(
          {event.id, event.type, event.text, {event.x, event.y}, event.factor, {event.shiftX, event.shiftY}});
    return runPass(page, input.viewport, std::move(events), false);
  });
  mail.on<WorkFor>([&page](WorkFor time) { return page.work(time.seconds, time.milliseconds); });
  mail.on<PaintFrame>([&page](PaintFrame frame) { return runPass(page, frame.viewport, {}, true) || ui::animating(); });
  mail.on<TwinRecords>([](TwinRecords) {
    const std::string records = ui::twinRecords();
    return Bytes(records.begin(), records.end());
  });
}

}  // namespace perceptron::web
