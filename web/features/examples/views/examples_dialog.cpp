#include <map>

#include "web/app/examples.hpp"
#include "web/features/examples/views/examples.hpp"
#include "web/features/examples/views/exercises.hpp"
#include "web/figures/thumbnails.hpp"
#include "web/ui/cards.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

namespace {

/// Enough for a small example to end, and few enough for a large one to take no time.
constexpr std::uint64_t thumbnailSteps = 10'000;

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
  std::map<std::string_view, Thumbnail> made;

  const Thumbnail& pictureOf(const Example& example) {
    if (!made.contains(example.name)) made[example.name] = thumbnailOf(example);
    return made[example.name];
  }
};

void listExamples(Page& page, ui::Flow& flow) {
  for (const ExampleSection& section : ideaSections()) {
    std::vector<ui::Card> cards;
    for (const Example& example : section.examples) {
      const auto draw = [&](Rect area) { page.feature<ExamplesDialog>().pictureOf(example).draw(ui::screen(), area); };
      cards.push_back({tr(example.title), tr(example.about), draw, [&] {
                         openExample(page, example.name);
                         ui::close("examples");
                       }});
    }
    ui::cards(flow, tr(section.title), cards);
  }
}

void drawDialog(Page& page, ui::Flow& flow) {
  std::size_t& tab = page.feature<ExamplesDialog>().tab;
  const ui::Choices choices{tr("Examples"), {tr("By idea"), tr("By course")}, tab};
  flow.row({item::segments("kind", choices, [&](std::size_t picked) { page.later([&tab, picked] { tab = picked; }); })
                .stretched(0, 260)},
           12);
  tab == 0 ? listExamples(page, flow) : exercises::courseList(page, flow);
}

}  // namespace

void examplesDialog(Page& page) {
  ui::dialog("examples", {tr("Examples"), 1280}, [&page](ui::Flow& flow) { drawDialog(page, flow); });
  exercises::fileDialog(page);
}

}  // namespace perceptron::web::views
