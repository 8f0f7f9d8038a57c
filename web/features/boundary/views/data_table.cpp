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

constexpr std::size_t rowsAPage = 100;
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
    const ui::Button remove{tr("Remove row {0}", grouped(row + 1)), ui::Icon::close, ui::Emphasis::quiet, true};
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
  if (page_.app().setup().test != nullptr) {
    const ui::Choices parts{tr("Used for"), {tr(trainingPart), tr(testPart)}, testFile_};
    if (const auto picked = ui::segments("part", flow.row().cutLeft(280), parts)) testFile_ = *picked == 1;
  }
  const Dataset& rows = data();
  pageNumber_ = std::min(pageNumber_, (std::max<std::size_t>(rows.rows(), 1) - 1) / rowsAPage);
  if (rows.rows() > rowsAPage)
    pageNumber_ = ui::pager(flow.row(), pageNumber_, rowsAPage, rows.rows()).value_or(pageNumber_);
  const std::size_t first = pageNumber_ * rowsAPage;

  ui::Table table{.name = tr("Data table"), .rows = std::min(rowsAPage, rows.rows() - first)};
  const auto addColumn = [&](const std::string& title, float least) {
    // Measuring thousands of names would take a frame of its own.
    const float width = featureColumns(rows) > 100 ? 0 : textWidth(title, {.bold = true}) + 22;
    table.columns.push_back({title, std::clamp(width, least, 200.F), Align::left});
  };
  addColumn(tr("Row"), std::max(textWidth(grouped(rows.rows())) + 24, 52.F));
  float widest = 76;
  for (const std::string& name : rows.labels.classes)
    widest = std::clamp(textWidth(nameIn(rows, name)) + 28, widest, 200.F);
  addColumn(nameIn(rows, rows.labelName), widest);
  if (inBrief(rows)) {
    table.columns.push_back({rows.sentences.empty() ? tr("Values that are not 0") : tr("Sentence"), 620, Align::left});
  } else {
    for (const std::string& feature : rows.features) addColumn(nameIn(rows, feature), 100);
  }
  addColumn(tr("Predicted"), widest);
  addColumn(tr("Used for"), 90);
  if (!showsTestFile()) addColumn(tr("Remove"), 60);
  if (!showsTestFile()) table.columns.back().align = Align::centre;

  const std::vector<Use> uses = usesOfPage(first, table.rows);
  const std::size_t afterFeatures = firstFeatureColumn + featureColumns(rows);
  table.cell = [&](std::size_t row, std::size_t column) {
    if (column < afterFeatures) return cellText(rows, first + row, column);
    if (uses[row].part == nullptr) return std::string();
    return column == afterFeatures ? uses[row].predicted : tr(*uses[row].part);
  };
  if (!showsTestFile()) {
    table.control = [&](std::size_t row, std::size_t column, Rect area) { return control(first + row, column, area); };
    if (added_ >= first && added_ < first + table.rows) table.current = *added_ - first;
  }
  const float chrome = ui::controlHeight() * (2 + (rows.rows() > rowsAPage) + (page_.app().setup().test != nullptr));
  const float room = (ui::environment().page.height * 0.92F) - chrome - 76;
  ui::table("rows" + std::to_string(pageNumber_),
            flow.take(std::min(ui::tableHeight(table.rows) + 10, std::max(room, ui::tableHeight(2))), 0), table);
}

void DataTable::footer(Rect area) {
  const ui::Button add{.name = tr("Add a row"), .icon = ui::Icon::plus, .disabled = showsTestFile() || inBrief(data())};
  if (ui::button("add", area.cutLeft(ui::widthOf(add), 8), add)) {
    added_ = data().rows();
    pageNumber_ = *added_ / rowsAPage;
    change(typicalRow(data(), editor_.classes()[editor_.chosenClass()]));
  }
  area = area.cutRight((2 * ui::controlHeight()) + 4);
  historyButtons(page_, area, 4);
}

void DataTable::dialog() {
  const float width = std::min(460 + (110 * static_cast<float>(data().features.size())), 1100.F);
  ui::dialog("dataTable",
             {.title = tr("Data table"),
              .width = width,
              .footer = [this](Rect area) { footer(area); },
              .dismissed = [this] { added_.reset(); }},
             [this](ui::Flow& flow) { body(flow); });
}

}  // namespace perceptron::web::editing
