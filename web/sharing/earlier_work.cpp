#include "web/sharing/parts.hpp"
#include "web/words/sharing.hpp"

namespace perceptron::web::sharing {

namespace {

struct EarlierWork : Feature {
  explicit EarlierWork(Page& page) {
    page.mail().on("earlierWork", [this](const Message& message) { entries = message.body; });
  }

  /// Null until the shell has read them. Each is `[id, name, detail]`.
  Json entries;
};

void workRow(Page& page, ui::Flow& flow, const Json& entry) {
  const std::string name = entry.at(1);
  const std::string detail = entry.at(2);
  flow.divider();
  Rect row = flow.take(46, 4);
  const ui::Group group(entry.at(0).get<std::string>(), row, {.role = "group", .name = name});
  const ui::Button open{tr(phrases::reopenWork)};
  const ui::Button remove{tr(phrases::deleteWork), ui::Icon::close, ui::Emphasis::quiet, true};
  const Rect removeArea = row.cutRight(ui::controlHeight(), 6).withHeight(ui::controlHeight());
  const Rect openArea = row.cutRight(ui::widthOf(open), 8).withHeight(ui::controlHeight());
  ui::text(row.cutTop(23), name, {.bold = true});
  ui::text(row, detail, {ui::colors().muted});
  if (ui::button("open", openArea, open)) {
    page.mail().post({"reopenWork", entry.at(0)});
    ui::close("earlierWork");
  }
  if (ui::button("delete", removeArea, remove)) page.mail().post({"deleteWork", entry.at(0)});
}

}  // namespace

ui::MenuItem earlierWorkItem(Page& page) {
  return {tr(phrases::earlierWork), [&page] {
            page.feature<EarlierWork>().entries = nullptr;
            page.mail().post({"listWork"});
            ui::open("earlierWork");
          }};
}

void earlierWorkDialog(Page& page) {
  ui::dialog("earlierWork", {tr(phrases::earlierWork), 520}, [&page](ui::Flow& flow) {
    const Json& entries = page.feature<EarlierWork>().entries;
    flow.note(tr(phrases::earlierWorkAbout));
    if (entries.is_array() && entries.empty()) flow.paragraph(tr(phrases::noEarlierWork));
    for (const Json& entry : entries) workRow(page, flow, entry);
  });
}

}  // namespace perceptron::web::sharing
