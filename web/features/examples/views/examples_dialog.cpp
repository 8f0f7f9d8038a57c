#include <algorithm>
#include <map>

#include "web/app/examples.hpp"
#include "web/features/examples/views/examples.hpp"
#include "web/figures/thumbnails.hpp"
#include "web/ui/cards.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

namespace {

/// Enough for a small example to end, and few enough for a large one to take no time.
constexpr std::uint64_t thumbnailSteps = 10'000;
constexpr float leastColumnWidth = 370;
constexpr float columnGap = 40;

Thumbnail thumbnailOf(const Example& example) {
  if (valueOf(example.address, "study")) return Thumbnail::ofStudy();
  const auto set = valueOf(example.address, "dataset");
  if (set && builtIn(*set).generate == nullptr) return Thumbnail::ofBuiltIn(*set);
  const Setup setup = fromAddress(example.address).setup;
  Run run(std::make_shared<const Problem>(setup.data, setup.settings, nullptr));
  run.advance(thumbnailSteps);
  return Thumbnail::ofRun(run);
}

struct ExamplesDialog : Feature {
  std::size_t tab = 0;
};

void drawExample(const Example& example, Rect area) {
  static std::map<std::string_view, Thumbnail> made;
  if (!made.contains(example.name)) made[example.name] = thumbnailOf(example);
  made[example.name].draw(ui::screen(), area);
}

void chooseExample(Page& page, const Example& example) {
  openExample(page, example.name);
  ui::close("examples");
}

void listExamples(Page& page, ui::Flow& flow) {
  for (const ExampleSection& section : ideaSections()) {
    std::vector<ui::Card> cards;
    cards.reserve(section.examples.size());
    for (const Example& example : section.examples) {
      cards.push_back({tr(example.title), tr(example.about), [&](Rect area) { drawExample(example, area); },
                       [&] { chooseExample(page, example); }});
    }
    ui::cards(flow, tr(section.title), cards);
  }
}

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
  if (twin.event(ui::EventType::click) != nullptr) chooseExample(page, exercise);
  if (twin.hovered()) ui::screen().box(area.inset(-8, 0), ui::colors().accentWash, ui::cornerRadius);
  area.cutTop(padding);
  ui::screen().label(area.cutRight(noteWidth).cutTop(22), note, noteStyle);
  ui::screen().paragraph(area, title, {ui::colors().accent});
}

std::size_t linesOf(const ExampleSection& course) { return course.examples.size() + 2; }

/// Every course with its exercises, in as many columns as fit.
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

void examplesBody(Page& page, ui::Flow& flow) {
  std::size_t& tab = page.feature<ExamplesDialog>().tab;
  const ui::Choices choices{tr("Examples"), {tr("By idea"), tr("By course")}, tab};
  flow.row({item::segments("kind", choices, [&](std::size_t picked) { page.later([&tab, picked] { tab = picked; }); })
                .stretched(0, 260)},
           12);
  tab == 0 ? listExamples(page, flow) : courseList(page, flow);
}

}  // namespace

void examplesDialog(Page& page) {
  ui::dialog("examples", {tr("Examples"), 1280}, [&page](ui::Flow& flow) { examplesBody(page, flow); });
  courseFileDialog(page);
}

}  // namespace perceptron::web::views
