#include "web/features/status/views/status.hpp"
#include "web/page/layout.hpp"
#include "web/page/messages.hpp"
#include "web/shared/preferences.hpp"
#include "web/ui/screen.hpp"

namespace perceptron::web {

struct AnswerEvents {
  ui::Environment environment;
  std::vector<ui::Event> events;
  using Reply = bool;
  FROM_SHELL(AnswerEvents, environment, events);
};

/// This and `PaintFrame` reply whether they want another frame.
struct WorkFor {
  double seconds = 0;
  double milliseconds = 0;
  using Reply = bool;
  FROM_SHELL(WorkFor, seconds, milliseconds);
};

struct PaintFrame {
  ui::Environment environment;
  using Reply = bool;
  FROM_SHELL(PaintFrame, environment);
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
bool runPass(Page& page, ui::Environment environment, std::vector<ui::Event> events, bool paint) {
  environment.language = page.feature<Preferences>().language;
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
  mail.on<AnswerEvents>(
      [&page](AnswerEvents input) { return runPass(page, input.environment, std::move(input.events), false); });
  mail.on<WorkFor>([&page](WorkFor time) { return page.work(time.seconds, time.milliseconds); });
  mail.on<PaintFrame>(
      [&page](const PaintFrame& frame) { return runPass(page, frame.environment, {}, true) || ui::animating(); });
  mail.on<TwinRecords>([](TwinRecords) {
    const std::string records = ui::twinRecords();
    return Bytes(records.begin(), records.end());
  });
}

}  // namespace perceptron::web
