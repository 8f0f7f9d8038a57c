#include "web/features/examples/views/exercises.hpp"

#include <algorithm>
#include <utility>

#include "web/features/examples/messages.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::exercises {

namespace {

constexpr float leastColumnWidth = 370;
constexpr float columnGap = 40;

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

/// Its title, and after that its place in the book, or that it needs a file.
void exerciseButton(Page& page, ui::Flow& flow, const Example& exercise) {
  const std::string title = tr(exercise.title);
  const std::string note = exercise.files.empty() ? tr(exercise.place) : tr("needs your file");
  const TextStyle noteStyle{.color = ui::colors().muted, .align = Align::right, .size = 13};
  const float noteWidth = textWidth(note, noteStyle) + 8;
  const float padding = ui::environment().touch ? 11 : 1;
  Rect area = flow.take(paragraphHeight(title, flow.width() - noteWidth) + (2 * padding), 0);
  const ui::Element twin = ui::declare(exercise.name, area.inset(-8, 0), {.tag = "button", .text = title});
  twin.set("aria-description", note);
  if (twin.event(ui::EventType::click) != nullptr) {
    openExample(page, exercise.name);
    ui::close("examples");
  }
  if (twin.hovered()) ui::screen().box(area.inset(-8, 0), ui::colors().accentWash, ui::cornerRadius);
  area.cutTop(padding);
  ui::screen().label(area.cutRight(noteWidth).cutTop(22), note, noteStyle);
  ui::screen().paragraph(area, title, {ui::colors().accent});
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

void courseList(Page& page, ui::Flow& flow) {
  const std::span<const ExampleSection> courses = courseSections();
  const auto columns = static_cast<std::size_t>(std::max(1.F, flow.width() / leastColumnWidth));
  Rect top = flow.take(0, 0);
  std::vector<ui::Flow> flows;
  for (std::size_t left = columns; left > 0; --left) flows.emplace_back(top.cutShare(left, columnGap));
  std::size_t lines = 0;
  for (const ExampleSection& course : courses) lines += linesOf(course);
  std::size_t above = 0;
  for (const ExampleSection& course : courses) {
    // A course goes whole into the column that holds its middle.
    ui::Flow& column = flows[(above + (linesOf(course) / 2)) * columns / lines];
    column.heading(tr(course.title));
    column.skip(-6);
    for (const Example& exercise : course.examples) exerciseButton(page, column, exercise);
    column.skip(12);
    above += linesOf(course);
  }
  flow.skip(std::ranges::max(flows, {}, &ui::Flow::y).y() - flow.y());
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
