#include <ranges>
#include <set>

#include "perceptron/training/setting_table.hpp"
#include "web/features/data/views/data.hpp"
#include "web/figures/names.hpp"

namespace perceptron::web::views {

namespace {

/// The ticks so far. Half-way through a change they may be no set to train on, so they wait for Apply.
struct NameDraft : Feature {
  std::vector<bool> ticked;
  ui::Pages pages{100};
};

void listNames(Page& page, ui::Flow& flow, const std::vector<std::string>& all) {
  NameDraft& draft = page.feature<NameDraft>();
  draft.ticked.resize(all.size());
  flow.row({item::button("all", {tr("All")}, [&] { draft.ticked.assign(all.size(), true); }),
            item::button("none", {tr(Phrase("selection", "None"))}, [&] { draft.ticked.assign(all.size(), false); })});
  flow.row(draft.pages.pager(all.size()));
  ui::Items boxes;
  for (std::size_t i = draft.pages.first(); boxes.size() < draft.pages.count(); ++i)
    boxes.push_back(item::checkbox(std::to_string(i), nameIn(*page.app().setup().data, all[i]), draft.ticked[i], "",
                                   [&, i] { draft.ticked[i].flip(); }));
  flow.grid(boxes, 200, {8, 0});
}

ui::Items applyRow(Page& page, const std::string& name, const std::vector<std::string>& all) {
  std::vector<std::string> chosen;
  for (const auto& [one, ticked] : std::views::zip(all, page.feature<NameDraft>().ticked)) {
    if (ticked) chosen.push_back(one);
  }
  const auto apply = [&page, name, value = chosen.size() == all.size() ? Json::array() : Json(chosen)] {
    page.apply(command::Set{name, value});
    ui::close(name);
  };
  return {item::words(tr("{0} of {1}", grouped(chosen.size()), grouped(all.size())), {ui::colors().muted}),
          item::button("apply", {.name = tr("Apply"), .emphasis = ui::Emphasis::primary, .disabled = chosen.empty()},
                       [&page, apply] { page.later(apply); })
              .atRight()};
}

}  // namespace

void namePicker(Page& page, ui::Flow& flow, const std::string& name, const std::vector<std::string>& all) {
  const Setting& entry = setting(name);
  const Settings& settings = page.app().setup().settings;
  const std::vector<std::string>& chosen = name == "classes" ? settings.classes : settings.features;
  const std::string count = tr(chosen.empty() ? msg("All {0}", grouped(all.size()))
                                              : msg("{0} of {1}", grouped(chosen.size()), grouped(all.size())));
  const Rect area = flow.field(tr(entry.label), tr(entry.hint));
  if (ui::button(name, area,
                 {.name = count,
                  .expanded = ui::isOpen(name),
                  .hint = tr(entry.hint),
                  .spoken = tr("{0}: {1}", entry.label, count)})) {
    const std::set<std::string_view> present(chosen.begin(), chosen.end());
    NameDraft& draft = page.feature<NameDraft>();
    draft.pages.page = 0;
    draft.ticked.clear();
    for (const std::string& one : all) draft.ticked.push_back(present.empty() || present.contains(one));
    ui::open(name);
  }
  const auto footer = [&page, name, &all] { return applyRow(page, name, all); };
  ui::dialog(name, {.title = tr(entry.label), .width = all.size() > 6 ? 520.F : 360.F, .footer = footer},
             [&page, &all](ui::Flow& body) { listNames(page, body, all); });
}

}  // namespace perceptron::web::views
