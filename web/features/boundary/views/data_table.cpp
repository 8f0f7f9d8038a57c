#include "web/features/boundary/views/data_table.hpp"

#include "web/features/boundary/views/editing.hpp"
#include "web/features/boundary/views/tools.hpp"
#include "web/figures/names.hpp"
#include "web/shared/typed_input.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::editing {

namespace {

constexpr auto trainingPart = Phrase("Training");
constexpr auto testPart = Phrase("Test");

/// After the row's number and its class. The prediction, the use and the button to remove it follow the features.
constexpr std::size_t firstFeatureColumn = 2;

/// Whether one column sums up each row, in place of hundreds that are nearly all 0.
bool inBrief(const Dataset& data) {
  return !data.sentences.empty() || (data.values.sparse() && data.features.size() > 100);
}
std::size_t featureColumns(const Dataset& data) { return inBrief(data) ? 1 : data.features.size(); }

std::string cellText(const Dataset& data, std::size_t row, std::size_t column) {
  if (column < firstFeatureColumn) return column == 0 ? grouped(row + 1) : nameIn(data, data.label(row));
  if (inBrief(data)) return sparseRowText(data, row);
  const double value = data.values.at(row, column - firstFeatureColumn);
  return std::isnan(value) ? "" : spell(value);
}

/// A reader types a built-in class as the table shows it.
std::string classShownAs(const Dataset& data, const std::string& typed) {
  for (const std::string& name : data.labels.classes) {
    if (nameIn(data, name) == typed) return name;
  }
  return typed;
}

}  // namespace

void openDataTable() { ui::open("dataTable"); }

const Dataset& DataTable::data() const {
  const Setup& setup = page_.app().setup();
  return showsTestFile() ? *setup.test : *setup.data;
}

std::vector<DataTable::Use> DataTable::usesOfPage(std::size_t first, std::size_t count) const {
  std::vector<Use> uses(count);
  const Session* session = page_.app().session();
  if (session == nullptr) return uses;
  const Problem& problem = session->problem();
  for (const Part part : {Part::training, Part::test}) {
    if (&problem.source(part) != &data()) continue;
    const auto rows = problem.rows(part);
    for (std::size_t position = 0; position < rows.size(); ++position) {
      if (rows[position] < first || rows[position] >= first + count) continue;
      Use& use = uses[rows[position] - first];
      use.part = part == Part::test ? &testPart : &trainingPart;
      if (session->evaluation() != nullptr)
        use.predicted = nameOfClass(problem, session->evaluation()->of(part).predicted[position]);
    }
  }
  return uses;
}

void DataTable::change(RowChange row) {
  editor_.beginGesture();
  editor_.change({std::move(row)});
}

bool DataTable::control(std::size_t row, std::size_t column, Rect area) {
  const Dataset& rows = data();
  const std::size_t afterFeatures = firstFeatureColumn + featureColumns(rows);
  if (column == afterFeatures + 2) {
    const ui::Button remove = ui::iconButton(tr("Remove row {0}", grouped(row + 1)), ui::Icon::close);
    if (ui::button("remove", area.centred(area.height, area.height), remove)) change({row});
    return true;
  }
  if (column == 0 || column >= afterFeatures || (inBrief(rows) && column == firstFeatureColumn)) return false;
  const bool numeric = column >= firstFeatureColumn;
  const Text name =
      msg("{0}, row {1}", nameIn(rows, numeric ? rows.features[column - firstFeatureColumn] : rows.labelName),
          grouped(row + 1));
  // Not `numeric`: a phone's decimal keypad has no minus sign.
  const auto typed = ui::textField("cell", area.inset(3, ui::environment().touch ? 0 : 2),
                                   {tr(name), cellText(rows, row, column), tr("missing")});
  if (!typed) return true;
  try {
    RowChange next = rowOf(rows, row);
    if (numeric) {
      next.values[column - firstFeatureColumn] = typedCell(*typed);
    } else {
      next.label = classShownAs(rows, typedClass(*typed));
      if (next.label.empty()) throw Error("value", msg("A row needs a class. Type its name."));
    }
    change(std::move(next));
  } catch (const Error& error) {
    page_.notify({msg("{0}: {1}", name, error.text())});
  }
  return true;
}

void DataTable::body(ui::Flow& flow) {
  const float top = flow.y();
  const ui::Choices parts{tr("Used for"), {tr(trainingPart), tr(testPart)}, testFile_};
  flow.row({item::segments("part", parts, [&](std::size_t picked) { testFile_ = picked == 1; })
                .stretched(0, 280)
                .onlyIf(page_.app().setup().test != nullptr)});
  const Dataset& rows = data();
  flow.row(pages_.pager(rows.rows()));
  const std::size_t first = pages_.first();

  ui::Table table{tr("Data table"),
                  {ui::wordsColumn(tr("Row")), ui::wordsColumn(nameIn(rows, rows.labelName), 76, 200)},
                  pages_.count()};
  if (inBrief(rows)) {
    table.columns.push_back(
        ui::wordsColumn(rows.sentences.empty() ? tr("Values that are not 0") : tr("Sentence"), 0, 620));
  } else {
    for (const std::string& feature : rows.features)
      table.columns.push_back(ui::wordsColumn(nameIn(rows, feature), 100, 200));
  }
  table.columns.insert(table.columns.end(),
                       {ui::wordsColumn(tr("Predicted"), 0, 200), ui::wordsColumn(tr("Used for"))});
  if (!showsTestFile()) table.columns.push_back({tr("Remove"), 60, Align::centre});

  const std::vector<Use> uses = usesOfPage(first, table.rows);
  const std::size_t afterFeatures = firstFeatureColumn + featureColumns(rows);
  table.cell = [&](std::size_t row, std::size_t column) {
    if (column < afterFeatures) return cellText(rows, first + row, column);
    if (uses[row].part == nullptr || column > afterFeatures + 1) return std::string();
    return column == afterFeatures ? uses[row].predicted : tr(*uses[row].part);
  };
  if (!showsTestFile()) {
    table.control = [&](std::size_t row, std::size_t column, Rect area) { return control(first + row, column, area); };
    if (added_ >= first && added_ < first + table.rows) table.current = *added_ - first;
  }
  // What the dialog's title and footer leave.
  const float room = (ui::environment().page.height * 0.92F) - (2 * ui::controlHeight()) - (flow.y() - top) - 68;
  ui::table("rows" + std::to_string(pages_.page), flow, table, std::max(room, 3 * ui::controlHeight()));
}

ui::Items DataTable::footer() {
  const ui::Button add{.name = tr("Add a row"), .icon = ui::Icon::plus, .disabled = showsTestFile() || inBrief(data())};
  ui::Items items{item::button("add", add, [this] {
    added_ = data().rows();
    pages_.page = *added_ / pages_.perPage;
    change(typicalRow(data(), editor_.classes()[editor_.chosenClass()]));
  })};
  items.append_range(historyButtons(page_));
  return items;
}

void DataTable::dialog() {
  const float width = std::min(460 + (110 * static_cast<float>(data().features.size())), 1100.F);
  ui::dialog("dataTable",
             {.title = tr("Data table"),
              .width = width,
              .footer = [this] { return footer(); },
              .dismissed = [this] { added_.reset(); }},
             [this](ui::Flow& flow) { body(flow); });
}

}  // namespace perceptron::web::editing
