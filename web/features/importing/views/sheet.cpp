#include <algorithm>
#include <utility>

#include "perceptron/reading/typed.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/features/importing/importer.hpp"
#include "web/features/importing/views/importing.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::importing {

namespace {

/// After the pass, since the form that is being drawn would change.
template <class Action, class... Arguments>
void act(Page& page, Action action, const Arguments&... arguments) {
  page.later([&page, action, arguments...] { (page.feature<Importer>().*action)(arguments...); });
}

void choose(Page& page, const Control& control, std::size_t option) {
  act(page, &Importer::change, [choose = control.choose, option](Draft& draft) { choose(draft, option); });
}

ui::Choices choicesOf(const Control& control) {
  ui::Choices choices{tr(control.name), {}, std::min(control.chosen, control.options.size()), tr(control.hint)};
  for (const Text& option : control.options) choices.options.push_back(tr(option));
  return choices;
}

void drawCount(Page& page, Rect area, const Control& control) {
  const ui::TextField field{.name = tr(control.name),
                            .value = control.chosen == 0 ? "" : std::to_string(control.chosen),
                            .placeholder = tr("All rows"),
                            .numeric = true,
                            .draft = true};
  if (const auto typed = ui::textField(control.key, area, field)) {
    const double count = reading::typedNumber(*typed, true).value_or(0);
    choose(page, control, count >= 1 && count <= UINT32_MAX ? static_cast<std::size_t>(count) : 0);
  }
}

/// The answers side by side, each a button over what it would make of the data.
void drawQuestion(Page& page, ui::Flow& flow, const Form& form) {
  constexpr float padding = 12;
  const Control& question = form.question;
  flow.paragraph(tr(question.name), {.bold = true}, 10);
  ui::Items cards;
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    const ui::Items parts{
        item::button("answer", {tr(question.options[i])}, [&, i] { choose(page, question, i); }).stretched(HUGE_VALF),
        item::words(tr(form.outcomes[i]))};
    const auto draw = [parts](Rect card) {
      ui::screen().box(card, ui::colors().accentWash, ui::cornerRadius);
      card = card.inset(padding);
      ui::topRow(card, parts);
    };
    cards.push_back(
        {0, draw, [parts](float width) { return ui::rowHeight(parts, width - (2 * padding)) + (2 * padding); }});
  }
  flow.grid(cards, std::max(208.F, (flow.width() / static_cast<float>(cards.size())) - padding), {padding, padding});
}

ui::Item controlItem(Page& page, const Control& control) {
  if (!control.counts && control.options.empty())
    return item::checkbox(control.key, tr(control.name), control.chosen == 1, tr(control.hint),
                          [&] { choose(page, control, 1 - control.chosen); });
  return item::control(0, [&](Rect area) {
    ui::screen().label(area.cutLeft(112, 4), tr(control.name));
    if (control.counts) {
      drawCount(page, area, control);
    } else if (const auto picked = ui::select(control.key, area, choicesOf(control))) {
      choose(page, control, *picked);
    }
  });
}

void drawControls(Page& page, ui::Flow& flow, const std::vector<Control>& controls) {
  ui::Items items;
  for (const Control& control : controls) items.push_back(controlItem(page, control));
  flow.grid(items, 308, {24, 8});
}

/// The end of a path tells it from the others, so its first folders give way.
std::string endOfPath(std::string path, float width) {
  const std::string cut = "…";
  for (std::size_t slash = path.find('/'); slash < path.size() - 1 && textWidth(path, {}) > width;) {
    path.replace(0, slash, cut);
    slash = path.find('/', cut.size() + 1);
  }
  return path;
}

void drawParts(Page& page, ui::Flow& flow, const std::vector<FormPart>& parts) {
  ui::Table table{tr("Parts"),
                  {ui::wordsColumn(tr("Part"), 0, ui::compact() ? 104 : 420), ui::wordsColumn(tr("Shape")),
                   ui::wordsColumn(tr("Role"), 146)},
                  parts.size()};
  table.cell = [&](std::size_t row, std::size_t column) {
    if (column == 2) return std::string();
    return column == 0 ? parts[row].name : tr(parts[row].shape);
  };
  table.control = [&](std::size_t row, std::size_t column, Rect area) {
    const Rect words = area.inset(ui::compact() ? 5 : 10, 0);
    if (column == 0) ui::text(words, endOfPath(parts[row].name, words.width), {ui::colors().ink}, "span");
    if (column != 2) return column == 0;
    const Control& role = parts[row].role;
    if (const auto picked = ui::select("role", area.inset(3, ui::environment().touch ? 0 : 2), choicesOf(role)))
      choose(page, role, *picked);
    return true;
  };
  ui::table("parts", flow, table, ui::controlHeight() * 7.5F);
}

void drawFirstRows(Page& page, ui::Flow& flow, const Form& form) {
  if (form.columnCount > form.columns.size()) {
    const auto turn = [&](std::size_t asked) {
      act(page, &Importer::change, [asked](Draft& draft) { draft.columnPage = asked; });
    };
    flow.row({item::words(tr("Columns"), {ui::colors().muted}),
              item::pager(form.columnPage, columnsAPage, form.columnCount, turn)});
  }
  // Under the titles come the roles, and the first column has the lines' numbers.
  ui::Table table{tr("First rows"), {ui::wordsColumn(tr(Phrase("of a file", "Line")))}, form.lines.size() + 1};
  for (const FormColumn& column : form.columns) table.columns.push_back(ui::wordsColumn(tr(column.title), 126, 220));
  table.cell = [&](std::size_t row, std::size_t column) {
    if (row == 0) return column == 0 ? tr("Role") : "";
    return column == 0 ? std::to_string(form.lines[row - 1]) : form.columns[column - 1].cells[row - 1];
  };
  table.control = [&](std::size_t row, std::size_t column, Rect area) {
    if (column == 0) return false;
    const Control& role = form.columns[column - 1].role;
    if (role.chosen == std::to_underlying(reading::Role::label))
      ui::screen().fill(area, ui::colors().accent.faded(0.1F));
    if (row > 0) {
      const bool leftOut = role.chosen == std::to_underlying(reading::Role::ignored);
      ui::text(area.inset(10, 0), table.cell(row, column), {leftOut ? ui::colors().muted : ui::colors().ink}, "span");
    } else if (const auto picked =
                   ui::select("role", area.inset(3, ui::environment().touch ? 0 : 2), choicesOf(role))) {
      choose(page, role, *picked);
    }
    return true;
  };
  ui::table("rows", flow, table, (ui::controlHeight() * (ui::compact() ? 5 : 7)) + 10);
}

void drawForm(Page& page, ui::Flow& flow, const Form& form) {
  if (const std::string problem = tr(form.problem); !problem.empty()) flow.warning(problem);
  if (form.question.options.empty()) {
    flow.paragraph(tr(form.summary), {.bold = true}, 2);
    flow.paragraph(tr(form.detail), {}, 12);
  } else {
    drawQuestion(page, flow, form);
  }
  if (!form.parts.empty()) drawParts(page, flow, form.parts);
  drawControls(page, flow, form.controls);
  if (!form.columns.empty()) drawFirstRows(page, flow, form);
  if (!form.moreControls.empty() && flow.disclosure("more", tr("Header, delimiter and encoding")))
    drawControls(page, flow, form.moreControls);
  for (const Text& note : form.notes) listNote(flow, tr(note));
}

ui::Items formButtons(Page& page, const Form& form) {
  const std::optional<double> progress = page.feature<Importer>().progress();
  const ui::Button accept{.name = tr(form.accept), .emphasis = ui::Emphasis::primary, .disabled = progress.has_value()};
  return {item::control(0, [&form, progress](Rect area) { ui::progressBar(area, form.title, progress.value_or(0)); })
              .stretched()
              .onlyIf(progress.has_value()),
          item::button("cancel", {tr("Cancel")}, [&page] { act(page, &Importer::cancel); }).atRight(),
          item::button("accept", accept, [&page] { act(page, &Importer::accept); }).onlyIf(!accept.name.empty())};
}

}  // namespace

void listNote(ui::Flow& flow, std::string_view words) {
  Rect area = flow.take(paragraphHeight(words, flow.width() - 16), 4);
  ui::screen().disc({area.x + 4, area.y + 11}, 2, ui::colors().muted);
  area.cutLeft(16);
  ui::paragraph(area, words);
}

void importSheet(Page& page) {
  const Form* form = page.feature<Importer>().form();
  if (form == nullptr) return;
  if (!ui::isOpen("import")) ui::open("import");
  ui::dialog("import",
             {.title = form->title,
              .width = form->columns.empty() && form->parts.empty() ? 520.F : 880.F,
              .footer = [&page, form] { return formButtons(page, *form); },
              .dismissed = [&page] { act(page, &Importer::cancel); }},
             [&page, form](ui::Flow& flow) { drawForm(page, flow, *form); });
}

}  // namespace perceptron::web::importing
