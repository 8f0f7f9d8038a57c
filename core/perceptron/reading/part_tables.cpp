// Makes one table of the parts that have their roles.
#include <algorithm>
#include <array>
#include <utility>

#include "perceptron/reading/parts.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

/// A single column is never turned. A sparse table is read anew, since its indices are to be its training set's.
Table takeTable(DataPart& part, const Options& options, bool turned) {
  const bool ready = !part.file->isArray() && !part.table.isSparse() && (!turned || part.columns == 1);
  return ready ? std::move(part.table) : tableOf(*part.file, options, turned);
}

/// A sparse table takes them in place of any that it had.
Table withLabels(Table table, const std::string& name, CellColumn labels) {
  if (table.isSparse()) {
    table.columns.front() = std::move(labels);
    table.written.clear();
  } else {
    table.addLabels(name, std::move(labels));
  }
  return table;
}

void appendRows(Table& all, const Table& more) {
  for (std::size_t row = 0; row < more.rows; ++row) {
    if (!all.startRow(row < more.lines.size() ? more.lines[row] : 0)) continue;
    for (std::size_t i = 0; i < all.columns.size(); ++i) all.columns[i].addFrom(more.columns[i], row);
  }
  for (std::size_t i = 0; i < all.columns.size(); ++i) all.columns[i].forms.add(more.columns[i].forms);
  for (const Text& note : more.notes) {
    if (!std::ranges::contains(all.notes, note)) all.notes.push_back(note);
  }
}

Table classesTable(const Parts& classes, const Options& options, Reading& reading) {
  reading.turned = areClassesTurned(classes, options);
  std::vector<std::string> names;
  for (const DataPart* part : classes) names.push_back(part->file->name);
  reading.notes.push_back(msg("Each of {0} is one class, named after it.", listed(names)));
  names = classesNamedBy(names);
  Table all;
  CellColumn labels;
  std::string pairs;
  for (std::size_t i = 0; i < classes.size(); ++i) {
    Table table = takeTable(*classes[i], options, reading.turned);
    if (table.problem) throw Error(*table.problem);
    if (i > 0 && (table.isSparse() != all.isSparse() || (!table.isSparse() && table.names != all.names)))
      throw Error("files", msg(R"("{0}" and "{1}" have different columns, so they cannot be classes of one dataset.)",
                               shortened(classes.front()->file->name), shortened(classes[i]->file->name)));
    for (std::size_t row = 0; row < table.lines.size(); ++row) labels.add(names[i]);
    if (table.isSparse())
      pairs.append(reading.turned ? turnedPairs(classes[i]->table) : classes[i]->file->content).append("\n");
    if (i == 0) {
      all = std::move(table);
    } else if (!table.isSparse()) {
      appendRows(all, table);
    }
  }
  if (all.isSparse()) readLibsvm(pairs, options, all);
  return withLabels(std::move(all), "", std::move(labels));
}

/// Where the features start with the keys of their labels, the two must agree. Without a header, keys are left out.
void matchKeys(Table& table, const DataPart& labels) {
  if (labels.keys.size() < table.lines.size() || table.isSparse()) return;
  std::size_t row = 0;
  while (row < table.lines.size() && table.text(row, 0) == labels.keys.text(row)) ++row;
  if (row == table.lines.size() && !table.hasHeader) table.roles[0] = Role::ignored;
  if (row < table.lines.size() && table.hasHeader && !labels.header.empty() && table.names[0] == labels.header[0])
    throw Error(
        "files",
        msg("Line {0} of the features is for \"{1}\", but its label is for \"{2}\". Put both files in the same order.",
            table.lines[row], shortened(table.text(row, 0)), shortened(labels.keys.text(row))));
}

Table pairedTable(const Parts& features, const DataPart& labels, const Options& options, Reading& reading) {
  DataPart& first = *features.front();
  const std::string name = shortened(labels.file->name);
  if (!labels.isList())
    throw Error("files", msg("\"{0}\" is no list of labels. Give it another role, or save one label a row.", name));
  if (!labels.holdsClasses && !options.like && !labels.chosen)
    throw Error(
        "label",
        msg("\"{0}\" holds measurements, as for regression, and a perceptron learns classes. Group its values into a few classes.",
            name));
  const bool headed = !first.header.empty();
  reading.turned = options.turn.value_or(!labels.labelsRows(first.rows, headed) && labels.list.size() == first.columns);
  Table table = takeTable(first, options, reading.turned);
  if (table.problem) throw Error(*table.problem);
  if (!labels.labelsRows(table.rows, headed))
    throw Error("files", msg("\"{0}\" has {1} {1:row|rows}, but \"{2}\" has {3} labels. Give each row one label.",
                             shortened(first.file->name), grouped(table.rows), name, grouped(labels.list.size())));
  std::vector<std::string> names{first.file->name};
  for (const DataPart* vector : std::span(features).subspan(1)) {
    if (vector->list.size() != table.rows || table.isSparse())
      throw Error("files", msg(R"("{0}" cannot stand beside "{1}" as one more column. Leave one of them out.)",
                               shortened(vector->file->name), shortened(first.file->name)));
    table.addLabels("", vector->list);
    names.push_back(vector->file->name);
  }
  reading.notes.push_back(msg("The features are from {0}, and the labels from \"{1}\".", listed(names), name));
  // What comes beside a list of labels is features, whatever it looks like.
  table.onlyFeatures = true;
  matchKeys(table, labels);
  CellColumn list = labels.list;
  // A list with one more has a heading.
  if (list.size() > table.rows) list.dropFirst();
  // An array's strings, such as "NA" and "None", are classes like any other.
  for (const std::string& text : labels.list.texts()) {
    if (labels.file->literal && list.words() > 0 && text != "nan") list.declareWord(text);
  }
  const bool named = !labels.header.empty() && labels.columns <= 2 && isText(labels.header.back());
  return withLabels(std::move(table), named ? labels.header.back() : "", std::move(list));
}

}  // namespace

Table joinedTable(const Parts& used, const Options& options, Reading& reading) {
  std::array<Parts, 3> byRole;
  for (DataPart* part : used) {
    // A part by itself is read again, perhaps only its first rows.
    if (part->problem && (used.size() != 1 || !options.firstRows))
      throw Error(part->problem->code(), msg("{0}: {1}", shortened(part->file->name), part->problem->text()));
    byRole.at(std::to_underlying(inSet(part->role.value_or(PartRole::features), false))).push_back(part);
  }
  const auto& [features, labels, classes] = byRole;
  if (classes.size() == used.size()) return classesTable(classes, options, reading);
  if (classes.empty() && labels.size() == 1) return pairedTable(features, *labels.front(), options, reading);
  if (used.size() > 1)
    throw Error(
        "parts",
        msg("These roles make no dataset. Choose one table, features with one list of labels, or one part for each class."));
  reading.notes.push_back(msg("The data is from \"{0}\".", shortened(used.front()->file->name)));
  return uprightTable(*used.front()->file, options, reading);
}

}  // namespace perceptron::reading
