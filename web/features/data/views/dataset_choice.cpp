#include <map>

#include "web/features/data/views/data.hpp"
#include "web/figures/thumbnails.hpp"
#include "web/ui/cards.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::array featuredSets{"blobs", "line",          "semicircles", "xor",    "and",
                                  "iris",  "breast-cancer", "digits",      "reviews"};
constexpr std::size_t thumbnailsInRow = 5;
constexpr float thumbnailGap = 6;

void drawSet(const BuiltIn& set, Rect area) {
  static std::map<std::string_view, Thumbnail> made;
  if (!made.contains(set.name)) made[set.name] = Thumbnail::ofBuiltIn(set.name);
  made[set.name].draw(ui::screen(), area);
}

bool isOnScreen(const Page& page, const BuiltIn& set) {
  return page.app().setup().origin == Origin::builtIn && page.app().setup().name == set.name;
}

void thumbnailGrid(Page& page, ui::Flow& flow) {
  const float pitch = std::min(66.F, std::floor((flow.width() + thumbnailGap) / thumbnailsInRow));
  const Rect area = flow.take((2 * pitch) - thumbnailGap, 10);
  const auto place = [&](std::size_t i) {
    const std::size_t row = i / thumbnailsInRow;
    return Rect{area.x + (pitch * static_cast<float>(i % thumbnailsInRow)), area.y + (pitch * static_cast<float>(row)),
                pitch - thumbnailGap, pitch - thumbnailGap};
  };
  const ui::Group group("datasets", area, {.role = "radiogroup", .name = tr("Dataset")});
  bool featured = false;
  for (std::size_t i = 0; i < featuredSets.size(); ++i) {
    const BuiltIn& set = builtIn(featuredSets[i]);
    const bool chosen = isOnScreen(page, set);
    featured |= chosen;
    const ui::Element twin = ui::radio(group, set.name, place(i), tr(set.title), chosen);
    twin.set("aria-description", tr(set.description));
    ui::hint(twin, place(i), {}, tr(set.title));
    drawSet(set, ui::thumbnailFrame(place(i), twin.hovered(), chosen));
    if (twin.event(ui::EventType::change) != nullptr) page.send(command::ChooseBuiltIn{std::string(set.name)});
  }
  const Rect last = place(featuredSets.size());
  const ui::Element more = ui::hotspot("more", last, tr("More data"));
  ui::hint(more, last, tr("All the datasets, or your own."), tr("More data"));
  ui::drawIcon(ui::Icon::plus, ui::thumbnailFrame(last, more.hovered(), !featured).centre(), ui::colors().accent);
  if (more.event(ui::EventType::click) != nullptr) ui::open("datasets");
}

void leaveDatasets() {
  ui::close("datasets");
  ui::close("dataSheet");
}

void setCards(Page& page, ui::Flow& flow, const Phrase& heading, bool (*belongs)(const BuiltIn&)) {
  std::vector<ui::Card> cards;
  for (const BuiltIn& set : builtIns()) {
    if (!belongs(set)) continue;
    const auto choose = [&] {
      page.send(command::ChooseBuiltIn{std::string(set.name)});
      leaveDatasets();
    };
    cards.push_back(
        {tr(set.title), tr(set.description), [&](Rect area) { drawSet(set, area); }, choose, isOnScreen(page, set)});
  }
  ui::cards(flow, tr(heading), cards);
}

void listDatasets(Page& page, ui::Flow& flow, const OwnData& sources) {
  ui::Items buttons;
  for (const ui::MenuItem& way : sources.ways(page)) {
    buttons.push_back(item::button("own", {.name = way.name, .hint = way.detail}, [way] {
      leaveDatasets();
      way.action();
    }));
  }
  flow.heading(tr("Your own data, which stays on this device"));
  flow.row(buttons);
  flow.skip(12);
  setCards(page, flow, Phrase("Generated points"), [](const BuiltIn& set) { return !set.knobs.empty(); });
  setCards(page, flow, Phrase("Logic gates"),
           [](const BuiltIn& set) { return set.generate != nullptr && set.knobs.empty(); });
  setCards(page, flow, Phrase("Real data"), [](const BuiltIn& set) { return set.generate == nullptr; });
}

}  // namespace

void datasetChoice(Page& page, ui::Flow& flow) {
  thumbnailGrid(page, flow);
  const Setup& setup = page.app().setup();
  if (setup.origin == Origin::builtIn) {
    flow.paragraph(tr(builtIn(setup.name).title), {.bold = true}, 0);
    flow.note(tr(builtIn(setup.name).description));
    return;
  }
  const Dataset& data = *setup.data;
  ui::text(flow.take(22, 0), setup.name.empty() ? tr("Your points") : setup.name, {.bold = true});
  flow.note(tr("{0} {0:row|rows}, {1} {1:feature|features}, {2} {2:class|classes}", grouped(data.rows()),
               grouped(data.features.size()), data.labels.classes.size()));
}

void datasetsDialog(Page& page, const OwnData& sources) {
  ui::dialog("datasets", {tr("Datasets"), 1280},
             [&page, &sources](ui::Flow& flow) { listDatasets(page, flow, sources); });
}

}  // namespace perceptron::web::views
