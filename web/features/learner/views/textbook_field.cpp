#include "web/features/learner/views/textbook_field.hpp"

#include "web/shared/notation.hpp"

namespace perceptron::web::views {

void textbookField(Page& page, ui::Flow& flow) {
  const Setup& setup = page.app().setup();
  ui::Choices choices{tr("Textbook"),
                      {tr(Phrase("textbook", "None"))},
                      0,
                      tr("Uses a book's symbols, its order of rows and its rule for a score of 0.")};
  for (const Textbook& book : textbooks()) {
    if (book.name == setup.textbook) choices.chosen = choices.options.size();
    choices.options.push_back(tr(book.title));
  }
  const float width = std::max(120.F, flow.width() - textWidth(choices.name) - 32);
  // A long title takes the label's room, and so needs no line of its own.
  const bool fits = textWidth(choices.options[choices.chosen]) + 38 <= width;
  if (const auto picked =
          ui::select("textbook", fits ? flow.field(choices.name, choices.hint, width) : flow.row(), choices))
    page.send(chooseTextbook(setup, *picked == 0 ? "" : textbooks()[*picked - 1].name));
}

}  // namespace perceptron::web::views
