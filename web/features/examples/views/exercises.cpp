#include "web/features/examples/views/exercises.hpp"

#include <algorithm>
#include <utility>

#include "web/features/examples/messages.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::exercises {

namespace {

constexpr float leastColumnWidth = 370;
constexpr float columnGap = 24;
constexpr float placeGap = 12;
constexpr float markWidth = 24;
constexpr auto needsFileHint = Phrase("Needs your copy of the course's file.");

struct Exercises : Feature {
  explicit Exercises(Page& page) {
    page.mail().on<FilesNeededBy>([](const FilesNeededBy& address) -> std::optional<NeededFiles> {
      const Example* exercise = exerciseIn(address.pairs);
      if (exercise == nullptr || exercise->files.empty()) return std::nullopt;
      return NeededFiles{exercise->title, exercise->files};
    });
    page.mail().on<AskForFile>([this](AskForFile ask) { request = std::move(ask.request); });
  }

  std::optional<FileRequest> request;
};

/// A sheet of paper.
void markFile(Rect area) {
  const Rect sheet{area.centre().x - 6, area.centre().y - 7, 12, 15};
  ui::screen().outline(sheet, {ui::colors().muted}, 2);
  for (const float down : {4.F, 7.F, 10.F}) ui::screen().fill({sheet.x + 3, sheet.y + down, 6, 1}, ui::colors().muted);
}

bool exerciseButton(ui::Flow& flow, const Example& exercise, float placeWidth) {
  const std::string title = tr(exercise.title);
  const bool needsFile = !exercise.files.empty();
  const float width = flow.width() - placeWidth - placeGap - (needsFile ? markWidth : 0);
  const float padding = ui::environment().touch ? 11 : 2;
  Rect area = flow.take(paragraphHeight(title, width) + (2 * padding), 0);
  const Rect target = area.inset(-8, 0);
  const ui::Element twin = ui::declare(exercise.name, target, {.tag = "button", .text = title});
  twin.set("aria-description", tr(exercise.place) + (needsFile ? ". " + tr(needsFileHint) : ""));
  if (ui::painting() && ui::onScreen(target)) {
    if (twin.hovered()) ui::screen().box(target, ui::colors().accentWash, ui::cornerRadius);
    area.cutTop(padding);
    ui::screen().label(area.cutLeft(placeWidth, placeGap).cutTop(22), tr(exercise.place), {ui::colors().muted});
    Rect rest;
    for (const auto line : wrapped(title, width)) {
      rest = area.cutTop(22);
      ui::screen().label(rest.cutLeft(textWidth(line) + 1), line, {ui::colors().accent});
    }
    if (needsFile) markFile(rest.cutLeft(markWidth));
  }
  return twin.event(ui::EventType::click) != nullptr;
}

bool listCourse(Page& page, ui::Flow& flow, const ExampleSection& course) {
  flow.heading(tr(course.title));
  flow.skip(-6);
  float placeWidth = 0;
  for (const Example& exercise : course.examples) placeWidth = std::max(placeWidth, textWidth(tr(exercise.place)) + 1);
  bool chosen = false;
  for (const Example& exercise : course.examples) {
    if (!exerciseButton(flow, exercise, placeWidth)) continue;
    openExample(page, exercise.name);
    chosen = true;
  }
  flow.skip(14);
  return chosen;
}

std::size_t linesOf(const ExampleSection& course) { return course.examples.size() + 2; }

void answer(Page& page, FileAnswer given) {
  // At once, or the dialog would open again before the shell has heard.
  if (given == FileAnswer::cancel) page.later([&page] { page.feature<Exercises>().request.reset(); });
  page.mail().post(AnswerFileRequest{given});
}

void drawRequest(Page& page, ui::Flow& flow, const FileRequest& request) {
  flow.paragraph(tr(request.words));
  flow.note(tr("Choose it, or drop it here. It stays on this device."));
  if (request.problem) flow.warning(tr(*request.problem));
  const ui::Button choose{.name = request.reading ? tr("Reading the file…") : tr("Choose the file"),
                          .emphasis = ui::Emphasis::primary,
                          .disabled = request.reading};
  flow.row({item::button("choose", choose, [&] { answer(page, FileAnswer::pick); }),
            item::button("use", {tr("Use it anyway")}, [&] {
              answer(page, FileAnswer::useAnyway);
            }).onlyIf(request.usable)});
}

}  // namespace

void listen(Page& page) { page.feature<Exercises>(); }

bool courseList(Page& page, ui::Flow& flow) {
  const std::span<const ExampleSection> courses = courseSections();
  const auto columns = static_cast<std::size_t>(std::max(1.F, flow.width() / leastColumnWidth));
  Rect top = flow.take(0, 0);
  std::vector<ui::Flow> flows;
  for (std::size_t left = columns; left > 0; --left) flows.emplace_back(top.cutShare(left, columnGap));
  std::size_t lines = 0;
  for (const ExampleSection& course : courses) lines += linesOf(course);
  std::size_t above = 0;
  bool chosen = false;
  for (const ExampleSection& course : courses) {
    // A course goes whole into the column that holds its middle.
    chosen |= listCourse(page, flows[(above + (linesOf(course) / 2)) * columns / lines], course);
    above += linesOf(course);
  }
  Rect legend = flows.front().take(22);
  markFile(legend.cutLeft(markWidth, 6));
  ui::screen().label(legend, tr(needsFileHint), {ui::colors().muted});
  flow.skip(std::ranges::max(flows, {}, &ui::Flow::y).y() - flow.y());
  return chosen;
}

void fileDialog(Page& page) {
  const std::optional<FileRequest>& request = page.feature<Exercises>().request;
  if (!request) return;
  if (!ui::isOpen("courseFile")) ui::open("courseFile");
  ui::dialog("courseFile",
             {.title = tr(request->title), .width = 520, .dismissed = [&page] { answer(page, FileAnswer::cancel); }},
             [&page, &request](ui::Flow& flow) { drawRequest(page, flow, *request); });
}

}  // namespace perceptron::web::exercises
