#include "web/features/importing/preview.hpp"

#include <utility>

namespace perceptron::web::importing {

Preview previewOf(const reading::Reading& reading) {
  Preview preview{.turned = reading.turned,
                  .format = reading.format,
                  .delimiter = reading.delimiter,
                  .decimal = reading.decimal,
                  .header = reading.hasHeader,
                  .notes = reading.notes,
                  .square = reading.squareSide > 0,
                  .scalesDiffer = reading.scalesDiffer,
                  .labelled = reading.labelled};
  if (reading.problem) preview.problem = {reading.problem->code(), reading.problem->text()};
  for (const auto& [name, rows, columns, role, problem] : reading.parts)
    preview.parts.push_back({cellText(name), rows, columns, role, problem});
  for (const reading::Column& column : reading.columns) {
    preview.names += (preview.roles.empty() ? "" : "\t") + cellText(column.name);
    preview.roles += static_cast<char>('A' + std::to_underlying(column.role));
    preview.reasons += static_cast<char>('A' + std::to_underlying(column.reason));
  }
  if (const auto& question = reading.question) {
    preview.subject = question->subject;
    preview.askedRole = question->role;
    for (const auto& [value, name, outcome] : question->answers) preview.answers.push_back({value, name, outcome});
  }
  for (const reading::ShownRow& row : reading.firstRows) {
    std::string& cells = preview.firstRows.emplace_back(row.line).cells;
    for (std::size_t i = 0; i < row.cells.size(); ++i) cells += (i == 0 ? "" : "\t") + cellText(row.cells[i]);
  }
  if (const DatasetPtr& data = reading.data) {
    preview.rows = data->rows();
    preview.features = data->features.size();
    preview.images = data->imageSide != 0;
    for (const std::string& name : data->labels.classes) preview.classes.push_back({name});
    for (const std::uint8_t index : data->labels.ofRow) ++preview.classes[index].count;
  }
  return preview;
}

std::string cellText(std::string_view text) {
  constexpr std::size_t mostCharacters = 80;
  std::string start;
  std::size_t characters = 0;
  for (const char c : text) {
    const bool continuesCharacter = (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
    if (!continuesCharacter && ++characters > mostCharacters) break;
    start += c >= '\t' && c <= '\r' ? ' ' : c;
  }
  return start;
}

}  // namespace perceptron::web::importing
