#include "web/features/boundary/views/editing.hpp"
#include "web/features/boundary/views/plot_tool.hpp"
#include "web/features/boundary/views/tools.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/typed_input.hpp"
#include "web/ui/focus.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::editing {

namespace {

constexpr float toolGap = 2;
constexpr std::size_t mostClassButtons = 4;

void toolChoice(Editor& editor, Rect& row, bool asButtons) {
  const auto chosen = static_cast<std::size_t>(editor.tool);
  if (!asButtons) {
    const Rect box = row.cutLeft(ui::controlHeight(), toolGap);
    ui::menuButton("tools", box, {.name = tr("Tool: {0}", tools[chosen].name), .iconOnly = true}, [&] {
      std::vector<ui::MenuItem> items(tools.size());
      for (std::size_t i = 0; i < tools.size(); ++i)
        items[i] = {tr(tools[i].name), [&editor, i] { editor.tool = static_cast<Tool>(i); }, {}, i == chosen};
      return items;
    });
    drawToolIcon(editor.tool, box.centre(), true);
    return;
  }
  for (std::size_t i = 0; i < tools.size(); ++i) {
    const Rect box = row.cutLeft(ui::controlHeight(), toolGap);
    const ui::Button spec{.name = tr(tools[i].name),
                          .emphasis = ui::Emphasis::quiet,
                          .iconOnly = true,
                          .on = i == chosen,
                          .hint = tr(tools[i].hint)};
    if (ui::button({&tools[i].key, 1}, box, spec)) editor.tool = static_cast<Tool>(i);
    drawToolIcon(static_cast<Tool>(i), box.centre(), i == chosen);
  }
}

void classChoice(const Dataset& data, Editor& editor, Rect row) {
  const std::vector<std::string> classes = editor.classes();
  const std::size_t chosen = editor.chosenClass();
  const auto nameOf = [&](std::size_t i) { return tr("Class {0}", nameIn(data, classTitle(classes[i], classes))); };
  const float wanted = static_cast<float>(classes.size()) * (ui::controlHeight() + toolGap);
  row.cutLeft(std::clamp(row.width - wanted, 0.F, 12.F));
  if (classes.size() > mostClassButtons || wanted > row.width + toolGap) {
    const Rect box = row.cutLeft(ui::controlHeight());
    ui::menuButton("brushes", box, {.name = nameOf(chosen), .iconOnly = true}, [&] {
      std::vector<ui::MenuItem> items(classes.size());
      for (std::size_t i = 0; i < classes.size(); ++i)
        items[i] = {nameOf(i), [&editor, name = classes[i]] { editor.chooseClass(name); }, {}, i == chosen};
      return items;
    });
    drawMark(ui::screen(), box.centre(), 7, chosen);
    return;
  }
  for (std::size_t i = 0; i < classes.size(); ++i) {
    const Rect box = row.cutLeft(ui::controlHeight(), toolGap);
    if (ui::button("class", box,
                   {.name = nameOf(i), .emphasis = ui::Emphasis::quiet, .iconOnly = true, .on = i == chosen})) {
      editor.chooseClass(classes[i]);
      if (editor.tool != Tool::spray && editor.tool != Tool::flip) editor.tool = Tool::add;
    }
    drawMark(ui::screen(), box.centre(), 7, i);
  }
}

/// A number after all the classes, so that they keep their marks. Empty if they are words.
std::string nextClassName(const std::vector<std::string>& classes) {
  const auto last = classes.empty() ? std::optional(1.0) : parseNumber(classes.back());
  return last ? spell(std::max(std::floor(*last) + 1, 2.0)) : "";
}

std::vector<ui::MenuItem> editingItems(Page& page) {
  auto& editor = page.feature<Editor>();
  const Settings& settings = page.app().setup().settings;
  std::vector<ui::MenuItem> items;
  items.push_back({tr("New class"), [] { ui::open("newClass"); }});
  items.push_back({tr("Data table"), openDataTable});
  items.push_back({tr("Draw on a blank plane"), [&page] { drawOnBlankPlane(page); }});
  const Rule& rule = ruleOf(settings);
  if (rule.dual) return items;
  const bool zero = rule.start == nullptr && (!hasInitial(settings) || (editor.keepsWeights() && !rule.onlyBias));
  items.push_back({tr(zero ? Phrase("After an edit, retrain from zero")
                           : Phrase("After an edit, retrain from the initial weights")),
                   [&editor] { editor.keepWeights(false); },
                   {},
                   !editor.keepsWeights(),
                   true});
  items.push_back({tr("After an edit, go on from the present weights"),
                   [&editor] { editor.keepWeights(true); },
                   {},
                   editor.keepsWeights()});
  if (hasInitial(settings))
    items.push_back({tr("Set the initial weights to zero"), [&page] { page.send(command::Set{"initial", {}}); }});
  return items;
}

}  // namespace

void historyButtons(Page& page, Rect& row, float gap) {
  const History& history = page.app().history();
  if (ui::button("undo", row.cutLeft(ui::controlHeight(), gap),
                 {tr("Undo"), ui::Icon::undo, ui::Emphasis::quiet, true, history.earlier() == nullptr}))
    page.send(command::History::undo);
  if (ui::button("redo", row.cutLeft(ui::controlHeight(), gap),
                 {tr("Redo"), ui::Icon::redo, ui::Emphasis::quiet, true, history.later() == nullptr}))
    page.send(command::History::redo);
}

void toolbar(Page& page, Rect& area) {
  auto& editor = page.feature<Editor>();
  Rect row = area.cutTop(ui::controlHeight(), 2);
  const ui::Group group("toolbar", row, {.role = "group", .name = tr("Editing tools")});
  const float pitch = ui::controlHeight() + toolGap;
  const ui::Button done{tr("Done"), ui::Icon::check, ui::Emphasis::primary, row.width < 17 * pitch};
  Rect right = row.cutRight((3 * pitch) + ui::widthOf(done));
  toolChoice(editor, row, row.width >= 9 * pitch);
  classChoice(*page.app().setup().data, editor, row);
  historyButtons(page, right, toolGap);
  ui::menuButton("editing", right.cutLeft(ui::controlHeight(), toolGap),
                 {tr("More for editing"), ui::Icon::more, ui::Emphasis::quiet, true},
                 [&] { return editingItems(page); });
  if (ui::button("done", right, done)) editor.enter(Mode::viewing);

  const std::string words = page.feature<PlotTool>().remark();
  // A phone needs the room for the plot, so there the line is for screen readers only.
  const bool cramped = ui::environment().touch && area.height < 320;
  const Rect line = area.cutTop(cramped ? 0 : 22, cramped ? 2 : 6);
  const ui::Element twin = cramped ? ui::declare("paragraph", line, {.tag = "p", .text = words})
                                   : ui::paragraph(line, words, {ui::colors().muted});
  twin.set("aria-live", "polite");
}

void newClassDialog(Page& page) {
  ui::dialog("newClass", {tr("New class"), 360}, [&page](ui::Flow& flow) {
    const std::string offered = nextClassName(page.app().setup().data->labels.classes);
    Rect row = flow.row();
    const ui::Button add{.name = tr("Add"), .emphasis = ui::Emphasis::primary};
    const Rect last = row.cutRight(ui::widthOf(add), 8);
    const auto typed =
        ui::textField("name", row, {.name = tr("Name"), .value = "", .placeholder = offered, .draft = true});
    if (!ui::environment().touch) ui::focusLastDeclared();
    const bool clicked = ui::button("add", last, add);
    const std::string name = typedClass(typed.value_or(clicked ? offered : ""));
    if (name.empty()) return;
    auto& editor = page.feature<Editor>();
    editor.chooseClass(name);
    if (editor.tool != Tool::spray && editor.tool != Tool::flip) editor.tool = Tool::add;
    ui::close("newClass");
  });
}

void listKeys(ui::Flow& flow) {
  const auto row = [&](const Phrase& meaning, const std::string& keys) {
    flow.fact(tr(meaning), keys);
    flow.skip(4);
  };
  flow.divider();
  flow.heading(tr("On the plot, while editing"));
  row(Phrase("Move the cursor (finely with Shift)"), tr("Arrows"));
  row(Phrase("Next or previous point"), "N  P");
  row(Phrase("Use the tool; take hold or let go"), "Enter");
  row(Phrase("Erase the point"), "Delete");
  row(Phrase("Next class"), "C");
  for (const ToolEntry& tool : tools) row(tool.name, {static_cast<char>(tool.key - 'a' + 'A')});
}

}  // namespace perceptron::web::editing
