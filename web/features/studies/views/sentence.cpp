#include "web/features/studies/views/sentence.hpp"

namespace perceptron::web::studies {

namespace {

constexpr char blankMark = '\x1f';

/// The words before a blank, and that blank. The last piece has none.
struct Piece {
  std::string words;
  const Blank* blank = nullptr;
};

std::vector<Piece> piecesOf(const Sentence& sentence) {
  const auto slot = [](char index) { return std::string{blankMark, index}; };
  const std::string text = tr(sentence.phrase(slot(0), slot(1), slot(2), slot(3), slot(4), slot(5)));
  std::vector<Piece> pieces(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != blankMark) {
      pieces.back().words += text[i];
      continue;
    }
    pieces.back().blank = &sentence.blanks.at(static_cast<unsigned char>(text[++i]));
    pieces.emplace_back();
  }
  return pieces;
}

/// Takes off the mark of punctuation that the words start with, if any, and the spaces around the rest.
std::string takePunctuation(std::string& words) {
  std::string taken;
  for (const std::string_view mark : {",", ".", "，", "。"}) {
    if (words.starts_with(mark)) taken = mark;
  }
  words.erase(0, words.find_first_not_of(' ', taken.size()));
  words.erase(words.find_last_not_of(' ') + 1);
  return taken;
}

/// A mark of punctuation hangs on the control before it.
ui::Item withMark(const ui::Item& control, const std::string& mark) {
  const float room = std::min(textWidth(mark), 9.F);
  const auto draw = [=](Rect area) {
    control.draw(area.cutLeft(area.width - room, 2));
    ui::screen().text({area.x, area.centre().y}, mark, {});
  };
  return {control.width + room, draw, [=](float width) { return control.heightAt(width - room); }};
}

}  // namespace

std::string Sentence::words() const {
  std::string all;
  for (const Piece& piece : piecesOf(*this)) all += piece.words + (piece.blank != nullptr ? piece.blank->words : "");
  return all;
}

void Sentence::draw(ui::Flow& flow) const {
  constexpr Point space{7, 6};
  std::vector<Piece> pieces = piecesOf(*this);
  takePunctuation(pieces.front().words);
  ui::Items items;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::string& words = pieces[i].words;
    ui::Items together{ui::item::words(words).onlyIf(!words.empty())};
    if (pieces[i].blank != nullptr)
      together.push_back(withMark(pieces[i].blank->control, takePunctuation(pieces[i + 1].words)));
    // Words stay with the blank that they lead to, where a line can hold both.
    const float width = ui::rowWidth(together, space);
    if (width > 0) {
      items.push_back({width, [=](Rect area) { ui::row(area, together, space); },
                       [=](float room) { return ui::rowHeight(together, room, space); }});
    }
  }
  flow.row(items, space.y, space);
}

Blank selectBlank(const char* key, const ui::Choices& choices, const ui::item::Pick& picked) {
  return {choices.options.at(choices.chosen), ui::item::select(key, choices, picked)};
}

Blank fieldBlank(const char* key, const ui::TextField& field, const std::function<void(std::string)>& typed) {
  const float width = std::clamp(textWidth(field.value) + 26, field.numeric ? 64.F : 130.F, 260.F);
  return {field.value, ui::item::field(key, field, typed).stretched(width, width)};
}

}  // namespace perceptron::web::studies
