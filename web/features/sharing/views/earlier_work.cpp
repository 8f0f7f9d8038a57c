#include <cmath>

#include "perceptron/text/numbers.hpp"
#include "web/app/address_values.hpp"
#include "web/features/sharing/moments.hpp"
#include "web/features/sharing/views/sharing.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web::sharing {

/// One record of the autosave.
struct WorkEntry {
  std::string id;
  Address pairs;
  /// The time, as the browser words it.
  std::string when;
  double megabytes = 0;
  std::optional<WorkSummary> summary;
  bool deleted = false;
  FIELDS(id, pairs, when, megabytes, summary, deleted);
};

struct ListWork {
  TO_SHELL(ListWork);
};

struct WorkListed {
  std::vector<WorkEntry> entries;
  /// Whether the browser has promised not to clear its storage unasked.
  bool persistent = false;
  FROM_SHELL(WorkListed, entries, persistent);
};

struct ReopenWork {
  std::string id;
  TO_SHELL(ReopenWork, id);
};

struct DeleteWork {
  std::string id;
  bool undo = false;
  TO_SHELL(DeleteWork, id, undo);
};

namespace {

struct EarlierWork : Feature {
  explicit EarlierWork(Page& page) {
    page.mail().on<WorkListed>([this](WorkListed list) { listed = std::move(list); });
  }

  /// Empty until the shell has read them.
  std::optional<WorkListed> listed;
};

void thumbnail(Rect area, const std::vector<std::vector<int>>& dots) {
  if (dots.empty() || !area.overlaps(ui::environment().page)) return;
  Surface& surface = ui::screen();
  surface.outline(area, {ui::colors().rule}, 6);
  const Rect inside = area.inset(8);
  const float radius = dots.size() > 20 ? 1.6F : 3;
  for (const std::vector<int>& dot : dots) {
    const Point at{inside.x + (inside.width * static_cast<float>(dot.at(0)) / summaryGrid),
                   inside.bottom() - (inside.height * static_cast<float>(dot.at(1)) / summaryGrid)};
    drawMark(surface, at, radius, static_cast<std::size_t>(dot.at(2)));
  }
}

std::string nameOf(const Address& pairs) {
  const auto dataset = valueOf(pairs, "dataset");
  std::string name = dataset ? tr(builtIn(*dataset).title) : valueOf(pairs, "name").value_or("");
  if (name.empty()) name = tr("Your points");
  for (const char* key : {"testName", "unlabelledName"}) {
    if (const auto file = valueOf(pairs, key)) name += " + " + *file;
  }
  const auto title = valueOf(pairs, "title");
  return title ? *title + " · " + name : name;
}

std::string detailOf(const WorkEntry& entry) {
  const std::string usual = spellSettingValue(setting("algorithm"), {}).front();
  const std::string size = entry.megabytes >= 1 ? " · " + std::to_string(std::lround(entry.megabytes)) + " MB" : "";
  return entry.when + " · " + valueOf(entry.pairs, "algorithm").value_or(usual) + size;
}

void workRow(Page& page, ui::Flow& flow, const WorkEntry& entry) {
  const std::string name = nameOf(entry.pairs);
  flow.divider();
  const Rect top = flow.take(0, 0);
  const ui::Group group(entry.id, top, {.role = "group", .name = name});
  ui::Items lines{item::words(tr("Deleted: {0}", name), {ui::colors().muted})};
  if (!entry.deleted) {
    lines = {item::words(name, {.bold = true}),
             entry.summary ? item::words(tr("{0} {0:row|rows}, {1} {1:class|classes}", grouped(entry.summary->rows),
                                            entry.summary->classes))
                           : ui::Item{},
             item::words(detailOf(entry), {ui::colors().muted})};
  }
  // Each on a line of its own.
  for (ui::Item& line : lines) line.width = flow.width();
  const ui::Item about{0, [&](Rect area) { ui::row(area, lines, {}); },
                       [&](float width) { return ui::rowHeight(lines, width, {}); }, flow.width()};
  const auto picture = [&](Rect area) {
    if (entry.summary && !entry.deleted) thumbnail(area.cutLeft(66).withHeight(66), entry.summary->dots);
  };
  const auto open = [&] {
    page.mail().post(ReopenWork{entry.id});
    ui::close("earlierWork");
  };
  // One button deletes and restores, and so keeps the focus.
  const ui::Button remove =
      entry.deleted ? ui::Button{tr("Undo deletion")} : ui::iconButton(tr("Delete"), ui::Icon::close);
  flow.row({{72, picture, [](float) { return 66.F; }},
            about,
            item::button("open", {tr("Open")}, open).onlyIf(!entry.deleted),
            item::button("delete", remove, [&] { page.mail().post(DeleteWork{entry.id, entry.deleted}); })},
           4, {6, 0});
  group.resize(top.width, flow.y() - top.y);
}

}  // namespace

ui::MenuItem earlierWorkItem(Page& page) {
  return {tr("Earlier work"), [&page] {
            page.feature<EarlierWork>().listed.reset();
            page.mail().post(ListWork{});
            ui::open("earlierWork");
          }};
}

void earlierWorkDialog(Page& page) {
  ui::dialog("earlierWork", {tr("Earlier work"), 560}, [&page](ui::Flow& flow) {
    const auto& listed = page.feature<EarlierWork>().listed;
    if (!listed) return;
    flow.note(
        listed->persistent
            ? tr("Your work is only in this browser, which keeps it until you clear this site's data.")
            : tr("Your work is only in this browser, which may delete it. Safari does after seven days without a visit. To keep it, use Export → Save as a file."));
    if (listed->entries.empty()) flow.paragraph(tr("There is no earlier work."));
    for (const WorkEntry& entry : listed->entries) workRow(page, flow, entry);
  });
}

}  // namespace perceptron::web::sharing
