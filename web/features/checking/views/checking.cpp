#include "web/features/checking/views/checking.hpp"

#include "perceptron/data/packing.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/features/checking/messages.hpp"
#include "web/shared/data_names.hpp"
#include "web/shared/spotlight.hpp"
#include "web/shared/tone.hpp"

namespace perceptron::web::checking {

namespace {

constexpr const char* checkKey = "check";

/// Goes to the step of the fault as a step, so that its arithmetic shows even where it ends the run.
void showFault(Page& page) {
  const std::uint64_t step = page.app().display().checked->step;
  page.send(command::Seek{step == 0 ? 0 : step - 1});
  if (step > 0) page.send(command::Transport::step);
}

class Checker : public Feature {
 public:
  explicit Checker(Page& page) : page_(page) {
    Mailbox& mail = page.mail();
    mail.on<WantsWeights>([](WantsWeights) { return ui::isOpen(checkKey); });
    mail.on<WeightsOffered>([this](WeightsOffered) { ask(std::nullopt); });
    mail.on<WeightsChecked>([this](const WeightsChecked& found) {
      if (awaits(found.ticket)) attempt([&] { show(found); });
    });
    mail.on<CheckFailed>([this](const CheckFailed& failed) {
      if (awaits(failed.ticket)) refuse(failed.why);
    });
  }

  void dialog(void (*chooseFile)(Page&)) {
    const auto footer = [this, chooseFile] {
      const ui::Button check{.name = asked_ ? tr("Checking…") : tr("Check"),
                             .emphasis = ui::Emphasis::primary,
                             .disabled = text_.empty() || asked_.has_value()};
      return ui::Items{item::button("file", {tr("Open a file")}, [this, chooseFile] { chooseFile(page_); }),
                       item::button("check", check, [this] { page_.later([this] { ask(text_); }); }).atRight()};
    };
    const auto dismissed = [this] {
      asked_.reset();
      problem_ = {};
    };
    ui::dialog(checkKey, {.title = tr("Check my code"), .width = 620, .footer = footer, .dismissed = dismissed},
               [this](ui::Flow& flow) { body(flow); });
  }

 private:
  void body(ui::Flow& flow) {
    if (!problem_.empty()) flow.warning(tr(problem_));
    flow.paragraph(tr(
        "Run your own perceptron on the data that is shown, and print its weights at the start and after every update. Any language will do. In Python:"));
    flow.callout("print(*w, b)", ui::colors().accentWash, {.bold = true});
    flow.skip(6);
    flow.paragraph(tr("Then paste what it printed."));
    const ui::TextField field{
        .name = tr("What your program printed"), .value = text_, .placeholder = "0 0 0\n3 3 1\n2 2 0"};
    if (auto typed = ui::textArea("weights", flow.take(ui::compact() ? 120 : 180), field)) text_ = *std::move(typed);
    ui::focusLastDeclared();
    flow.note(tr(
        "Export has this data as CSV. An .npz or .mat file with X, y and history brings your own data too. Nothing leaves this device."));
  }

  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (...) {
      refuse(caughtError().text());
    }
  }

  void ask(std::optional<std::string> text) {
    attempt([&] {
      const App& app = page_.app();
      if (app.session() == nullptr) throw Error(*app.obstacle());
      page_.mail().post(CheckWeights{++ticket_, std::move(text), toJson(app.setup().settings),
                                     app.session()->problem().terms().size(), pack(*app.setup().data)});
      asked_ = app.setup();
      problem_ = {};
    });
  }

  /// An answer is dropped if the dialog was dismissed, or the setup has changed meanwhile.
  bool awaits(int ticket) { return ticket == ticket_ && std::exchange(asked_, std::nullopt) == page_.app().setup(); }

  void refuse(const Text& why) {
    problem_ = why;
    ui::open(checkKey);
  }

  void show(const WeightsChecked& found) {
    Moment moment{page_.app().setup(), page_.app().display(), lastStep};
    moment.setup.settings = settingsFromJson(found.settings);
    moment.setup.textbook.clear();
    const Dataset& data = *moment.setup.data;
    Checked checked{{withDataNames(found.finding, data), found.tone}, withDataNames(found.notes, data)};
    if (!found.weights.empty()) checked.line = Plane{found.weights, found.bias};
    checked.step = moment.setup.settings.visits.size();
    moment.display = {.axes = moment.display.axes,
                      .speed = moment.display.speed,
                      .checked = std::make_shared<const Checked>(std::move(checked))};
    page_.apply(command::Open{moment});
    if (!found.weights.empty()) showFault(page_);
    page_.feature<Spotlight>().details = false;
    ui::close(checkKey);
    ui::close("dataSheet");
  }

  Page& page_;
  std::string text_;
  Text problem_;
  /// The setup that an answer is on its way for.
  std::optional<Setup> asked_;
  int ticket_ = 0;
};

/// The room beside the words, for a button. A phone has the menu and the slider instead.
float buttonRoom(float width) { return width < 520 ? 0 : 152; }

}  // namespace

ui::MenuItem menuItem() {
  return {tr("Check my code"), [] { ui::open(checkKey); }, tr("Finds the bug in your own perceptron.")};
}

void listen(Page& page) { page.feature<Checker>(); }

void dialog(Page& page, void (*chooseFile)(Page&)) { page.feature<Checker>().dialog(chooseFile); }

float diagnosisHeight(const Page& page, float width) {
  const Checked& checked = *page.app().display().checked;
  const float room = width - buttonRoom(width) - 24;
  const float finding = paragraphHeight(tr(checked.finding.words), room, {.bold = true}) + 24;
  // The picture keeps most of a small screen, and the notes then scroll.
  return std::max(finding + 30, std::min(finding + paragraphHeight(tr(checked.notes), room) + 12,
                                         ui::environment().page.height / 4.5F));
}

void diagnosis(Page& page, Rect area) {
  const Checked& checked = *page.app().display().checked;
  const Palette& colors = ui::colors();
  const Session* session = page.app().session();
  const bool away = checked.line && session != nullptr && session->now().step() != checked.step;
  const ui::Item button = away ? item::button("fault", {tr("Show the fault")}, [&page] { showFault(page); })
                               : item::button("again", {tr("Check again")}, [] { ui::open(checkKey); });
  const float room = buttonRoom(area.width);
  area = area.inset(0, 6);
  const Color color = colorOf(checked.finding.tone, colors);
  ui::screen().box(area, colors.paper.towards(color, 0.1F), ui::cornerRadius);
  if (room > 0) ui::row(area.cutRight(room).inset(8, 0), {ui::Item(button).atRight()});
  ui::Scroll scroll("diagnosis", area, tr("What the check found"), {12, 8});
  const std::string finding = tr(checked.finding.words);
  ui::Flow& flow = scroll.flow();
  ui::paragraph(flow.take(paragraphHeight(finding, flow.width(), {.bold = true}), 4), finding, {.bold = true},
                "status");
  flow.paragraph(tr(checked.notes), {}, 0);
}

}  // namespace perceptron::web::checking
