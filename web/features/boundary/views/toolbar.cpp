#include "web/features/boundary/views/editing.hpp"
#include "web/features/boundary/views/plot_tool.hpp"
#include "web/features/boundary/views/tools.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/typed_input.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::editing {

namespace {

constexpr Point toolGap{2, 2};
constexpr std::size_t mostClassButtons = 4;

/// One of a set of choices that are shown as icons.
struct IconChoice {
  std::string name;
  std::string hint;
  std::function<void(Point, bool chosen)> draw;
  item::Action choose;
};

/// A button for each, or else one that shows the chosen icon and opens a menu.
ui::Items iconChoices(const char* key, const std::vector<IconChoice>& choices, std::size_t chosen,
                      const std::string& menuName, bool asButtons) {
  ui::Items buttons;
  std::vector<ui::MenuItem> menu;
  for (const IconChoice& choice : choices) {
    const bool on = menu.size() == chosen;
    ui::Button spec{
        .name = choice.name, .emphasis = ui::Emphasis::quiet, .iconOnly = true, .on = on, .hint = choice.hint};
    spec.ownIcon = [draw = choice.draw, on](Point at) { draw(at, on); };
    buttons.push_back(item::button(key, spec, choice.choose));
    menu.push_back({choice.name, choice.choose, {}, on});
  }
  if (asButtons) return buttons;
  const auto icon = [draw = choices[chosen].draw](Point at) { draw(at, true); };
  return {item::menu(std::string(key) + "Menu", {.name = menuName, .iconOnly = true, .ownIcon = icon},
                     [menu] { return menu; })};
}

ui::Items toolChoice(Editor& editor, bool asButtons) {
  std::vector<IconChoice> choices;
  for (const ToolEntry& entry : tools) {
    const auto tool = static_cast<Tool>(choices.size());
    choices.push_back({tr(entry.name), tr(entry.hint), [tool](Point at, bool lit) { drawToolIcon(tool, at, lit); },
                       [&editor, tool] { editor.tool = tool; }});
  }
  const auto chosen = static_cast<std::size_t>(editor.tool);
  return iconChoices("tool", choices, chosen, tr("Tool: {0}", tools[chosen].name), asButtons);
}

void paintWith(Editor& editor, const std::string& name) {
  editor.chooseClass(name);
  if (editor.tool != Tool::spray && editor.tool != Tool::flip) editor.tool = Tool::add;
}

ui::Items classChoice(const Dataset& data, Editor& editor, float room) {
  const std::vector<std::string> classes = editor.classes();
  std::vector<IconChoice> choices;
  choices.reserve(classes.size());
  for (const std::string& name : classes) {
    choices.push_back({tr("Class {0}", nameIn(data, classTitle(name, classes))), "",
                       [mark = choices.size()](Point at, bool) { drawMark(ui::screen(), at, 7, mark); },
                       [&editor, name] { paintWith(editor, name); }});
  }
  const bool fit = static_cast<float>(classes.size()) * (ui::controlHeight() + toolGap.x) <= room;
  return iconChoices("class", choices, editor.chosenClass(), choices[editor.chosenClass()].name,
                     fit && classes.size() <= mostClassButtons);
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
  if (!rule.heeds("initial")) return items;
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

ui::Items historyButtons(Page& page) {
  const History& history = page.app().history();
  return {item::button("undo", ui::iconButton(tr("Undo"), ui::Icon::undo, history.earlier() == nullptr),
                       [&page] { page.send(command::History::undo); })
              .atRight(),
          item::button("redo", ui::iconButton(tr("Redo"), ui::Icon::redo, history.later() == nullptr),
                       [&page] { page.send(command::History::redo); })};
}

void toolbar(Page& page, Rect& area) {
  auto& editor = page.feature<Editor>();
  const float pitch = ui::controlHeight() + toolGap.x;
  ui::Items right = historyButtons(page);
  right.push_back(item::menu("editing", ui::iconButton(tr("More for editing"), ui::Icon::more),
                             [&] { return editingItems(page); }));
  right.push_back(item::button("done", {tr("Done"), ui::Icon::check, ui::Emphasis::primary, area.width < 17 * pitch},
                               [&] { editor.enter(Mode::viewing); }));
  const float room = area.width - ui::rowWidth(right, toolGap);
  ui::Items items = toolChoice(editor, room >= 9 * pitch);
  const ui::Items classes =
      classChoice(*page.app().setup().data, editor, room - ui::rowWidth(items, toolGap) - toolGap.x);
  items.push_back(item::control(0, [](Rect) {})
                      .stretched(0, 10)
                      .onlyIf(room >= ui::rowWidth(items, toolGap) + ui::rowWidth(classes, toolGap) + 6));
  items.append_range(classes);
  items.append_range(right);
  const ui::Group group("toolbar", Rect(area).cutTop(ui::controlHeight()),
                        {.role = "group", .name = tr("Editing tools")});
  ui::topRow(area, items, 2, toolGap);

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
    std::optional<std::string> typed;
    const auto field = [&](Rect area) {
      typed = ui::textField("name", area, {.name = tr("Name"), .value = "", .placeholder = offered, .draft = true});
      if (!ui::environment().touch) ui::focusLastDeclared();
    };
    flow.row({item::control(0, field).stretched(),
              item::button("add", {.name = tr("Add"), .emphasis = ui::Emphasis::primary},
                           [&] { typed = typed.value_or(offered); })});
    const std::string name = typedClass(typed.value_or(""));
    if (name.empty()) return;
    paintWith(page.feature<Editor>(), name);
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
