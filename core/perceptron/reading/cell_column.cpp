#include "perceptron/reading/cell_column.hpp"

#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

void NumberForms::add(const NumberForms& others) {
  std::ranges::transform(marks, others.marks, marks.begin(), std::plus());
  for (std::size_t i = 0; i < doubtful.size(); ++i) {
    if (doubtful[i].empty()) doubtful[i] = others.doubtful[i];
  }
  trimmings |= others.trimmings;
}

std::size_t CellColumn::indexOf(std::string_view text, const Cell& meaning) {
  const std::size_t index = texts_.add(text);
  if (index == meanings_.size()) meanings_.push_back(meaning);
  return index;
}

void CellColumn::addText(std::string_view text, DecimalMark decimal) {
  const std::size_t known = texts_.find(text);
  const Cell cell = known < meanings_.size() ? meanings_[known] : readCell(text, decimal);
  if (cell.kind == CellKind::number) forms.add(cell, text);
  if (cell.kind == CellKind::number && !isLong(cell.value) && !isWordy()) {
    addNumber(cell.value);
    return;
  }
  words_ += cell.kind == CellKind::text ? 1 : 0;
  slots_.add(Slots::firstText + (known < meanings_.size() ? known : indexOf(text, cell)));
}

void CellColumn::addFrom(const CellColumn& other, std::size_t row) {
  const Cell cell = other.cell(row);
  words_ += cell.kind == CellKind::text ? 1 : 0;
  if (other.hasText(row)) {
    slots_.add(Slots::firstText + indexOf(other.text(row), cell));
  } else {
    addNumber(cell.value);
  }
}

void CellColumn::dropFirst() {
  CellColumn rest;
  for (std::size_t row = 1; row < size(); ++row) rest.addFrom(*this, row);
  rest.forms = forms;
  *this = std::move(rest);
}

void CellColumn::declareWord(std::string_view text) {
  if (readCell(text).kind > CellKind::boolean && !text.empty() && text != "?") meanings_[indexOf(text, {})] = {};
}

bool CellColumn::takeTrailingMinus() {
  std::vector<Cell> meanings = meanings_;
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    if (meanings[i].kind != CellKind::text) continue;
    meanings[i] = readAmongNumbers(texts()[i]);
    if (meanings[i].kind != CellKind::number) return false;
  }
  meanings_ = std::move(meanings);
  forms.trimmings |= accountingMinus;
  words_ = 0;
  return true;
}

std::string CellColumn::text(std::size_t row) const {
  return hasText(row) ? texts()[slots_[row] - Slots::firstText] : spell(cell(row).value);
}

}  // namespace perceptron::reading
