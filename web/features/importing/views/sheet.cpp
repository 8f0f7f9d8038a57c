#include <algorithm>
#include <utility>

#include "perceptron/reading/typed_number.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/features/importing/importer.hpp"
#include "web/features/importing/views/importing.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"
#include "web/ui/warning_box.hpp"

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
    const double count = parseNumber(plainNumber(*typed, true)).value_or(0);
    choose(page, control, count >= 1 && count <= UINT32_MAX ? static_cast<std::size_t>(count) : 0);
  }
}

/// The answers side by side, each a button over what it would make of the data.
void drawQuestion(Page& page, ui::Flow& flow, const Form& form) {
  constexpr float gap = 12;
  constexpr float padding = 12;
  const Control& question = form.question;
  flow.paragraph(tr(question.name), {.bold = true}, 10);
  const std::size_t count = question.options.size();
  const std::size_t across = std::min(count, std::max<std::size_t>(static_cast<std::size_t>(flow.width() / 220), 1));
  const float width = ((flow.width() + gap) / static_cast<float>(across)) - gap;
  for (std::size_t first = 0; first < count; first += across) {
    const std::size_t end = std::min(count, first + across);
    float words = 0;
    for (std::size_t i = first; i < end; ++i)
      words = std::max(words, ui::paragraphHeight(tr(form.outcomes[i]), width - (2 * padding)));
    Rect row = flow.take(ui::controlHeight() + 8 + words + (2 * padding), gap);
    for (std::size_t i = first; i < end; ++i) {
      const Rect card = row.cutLeft(width, gap);
      ui::screen().box(card, ui::colors().accentWash, ui::cornerRadius);
      Rect inside = card.inset(padding);
      if (ui::button("answer" + std::to_string(i), inside.cutTop(ui::controlHeight(), 8), {tr(question.options[i])}))
        choose(page, question, i);
      ui::paragraph(inside, tr(form.outcomes[i]));
    }
  }
}

void drawControls(Page& page, ui::Flow& flow, const std::vector<Control>& controls) {
  const std::size_t across = flow.width() > 640 ? 2 : 1;
  Rect row;
  std::size_t placed = 0;
  for (const Control& control : controls) {
    if (placed % across == 0) row = flow.row();
    Rect area = row.cutShare(across - (placed++ % across), 24);
    if (control.counts) {
      ui::screen().label(area.cutLeft(112, 4), tr(control.name));
      drawCount(page, area, control);
    } else if (!control.options.empty()) {
      ui::screen().label(area.cutLeft(112, 4), tr(control.name));
      if (const auto picked = ui::select(control.key, area, choicesOf(control))) choose(page, control, *picked);
    } else if (ui::checkbox(control.key, area, tr(control.name), control.chosen == 1, tr(control.hint))) {
      choose(page, control, 1 - control.chosen);
    }
  }
}

void drawFirstRows(Page& page, ui::Flow& flow, const Form& form) {
  if (form.columnCount > form.columns.size()) {
    const Rect row = flow.row();
    ui::text(Rect(row).cutLeft(90), tr("Columns"), {ui::colors().muted});
    if (const auto asked = ui::pager(row, form.columnPage, columnsAPage, form.columnCount))
      act(page, &Importer::change, [asked](Draft& draft) { draft.columnPage = static_cast<std::size_t>(*asked); });
  }
  // Under the titles come the roles, and the first column has the lines' numbers.
  ui::Table table{.name = tr("First rows"), .rows = form.lines.size() + 1};
  const auto addColumn = [&](const std::string& title, float least) {
    table.columns.push_back({title, std::clamp(textWidth(title, {.bold = true}) + 22, least, 220.F), Align::left});
  };
  addColumn(tr(Phrase("of a file", "Line")), 56);
  for (const FormColumn& column : form.columns) addColumn(tr(column.title), 126);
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
  ui::table("rows", flow.take(ui::tableHeight(std::min<std::size_t>(table.rows, ui::compact() ? 4 : 6)) + 10), table);
}

void drawForm(Page& page, ui::Flow& flow, const Form& form) {
  if (const std::string problem = tr(form.problem); !problem.empty()) ui::warningBox(flow, problem);
  if (form.question.options.empty()) {
    flow.paragraph(tr(form.summary), {.bold = true}, 2);
    flow.paragraph(tr(form.detail), {}, 12);
  } else {
    drawQuestion(page, flow, form);
  }
  drawControls(page, flow, form.controls);
  if (!form.columns.empty()) drawFirstRows(page, flow, form);
  if (!form.moreControls.empty() && flow.disclosure("more", tr("Header, delimiter and encoding")))
    drawControls(page, flow, form.moreControls);
  for (const Text& note : form.notes) listNote(flow, tr(note));
}

void drawFormButtons(Page& page, Rect area, const Form& form) {
  const std::optional<double> progress = page.feature<Importer>().progress();
  const ui::Button accept{.name = tr(form.accept), .emphasis = ui::Emphasis::primary, .disabled = progress.has_value()};
  const ui::Button cancel{.name = tr("Cancel")};
  const Rect last = accept.name.empty() ? Rect{} : area.cutRight(ui::widthOf(accept), 8);
  if (ui::button("cancel", area.cutRight(ui::widthOf(cancel), 16), cancel)) act(page, &Importer::cancel);
  if (progress) ui::progressBar(area, form.title, *progress);
  if (!accept.name.empty() && ui::button("accept", last, accept)) act(page, &Importer::accept);
}

}  // namespace

void listNote(ui::Flow& flow, std::string_view words) {
  Rect area = flow.take(ui::paragraphHeight(words, flow.width() - 16), 4);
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
              .width = form->columns.empty() ? 520.F : 880.F,
              .footer = [&page, form](Rect area) { drawFormButtons(page, area, *form); },
              .dismissed = [&page] { act(page, &Importer::cancel); }},
             [&page, form](ui::Flow& flow) { drawForm(page, flow, *form); });
}

}  // namespace perceptron::web::importing
