// Makes one table of the parts that have their roles.
#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/parts.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

/// Their rows, one table after the other.
Table stacked(const std::vector<Table>& tables) {
  Table all = tables.front();
  for (const Table& table : std::span(tables).subspan(1)) all.size += table.size;
  all.scan = [tables](const RowVisitor& visit) {
    std::vector<Text> notes;
    std::size_t done = 0;
    for (const Table& table : tables) {
      const auto moved = [&](const TableRow& row) {
        visit({{.offset = done + row.place.offset, .line = row.place.line}, row.cells, row.numbers});
      };
      std::ranges::move(table.scan(moved), std::back_inserter(notes));
      done += table.size;
    }
    return notes;
  };
  return all;
}

/// Each row takes its label in place of any that it had.
Table labelledLibsvm(const std::vector<Table>& tables, std::span<const std::string> labels, const Options& options) {
  std::string text;
  auto label = labels.begin();
  for (const Table& table : tables) {
    table.scan([&](const TableRow& row) {
      std::ranges::replace_copy(label->empty() ? "?" : *label, std::back_inserter(text), ' ', '_');
      ++label;
      for (const std::size_t i : row.given.subspan(1)) text += " " + table.names[i].substr(1) + ":" + row.text(i);
      // The last index keeps the width.
      if (!std::ranges::contains(row.given, row.cells.size() - 1)) text += " " + table.names.back().substr(1) + ":0";
      text += '\n';
    });
  }
  return tableOfMade(std::move(text), {}, options);
}

Table withList(Table table, const Part& part, const std::string& name, std::size_t rows) {
  // A list with one more has a heading.
  const std::size_t skipped = part.list.size() - rows;
  const bool keyed = !part.keys.empty() && table.hasHeader && !part.header.empty() && table.names[0] == part.header[0];
  return withLabels(std::move(table), name, [&part, keyed, skipped](std::size_t index, const TableRow& row) {
    if (keyed && row.cells.front() != part.keys[index])
      throw Error(
          "files",
          msg("Line {0} of the features is for \"{1}\", but its label is for \"{2}\". Put both files in the same order.",
              row.place.line, shortened(row.cells.front()), shortened(part.keys[index])));
    return std::string_view(part.list.at(index + skipped));
  });
}

Table classesTable(const Parts& classes, const Options& options, Reading& reading) {
  reading.turned = areClassesTurned(classes, options);
  std::vector<std::string> names;
  for (const Part* part : classes) names.push_back(part->file->name);
  reading.notes.push_back(msg("Each of {0} is one class, named after it.", listed(names)));
  names = classesNamedBy(names);
  std::vector<Table> tables;
  std::vector<std::string> labels;
  for (const Part* part : classes) {
    const Table& table = tables.emplace_back(tableOf(*part, options, reading.turned));
    if (table.isSparse() != tables[0].isSparse() || (!table.isSparse() && table.names != tables[0].names))
      throw Error("files", msg(R"("{0}" and "{1}" have different columns, so they cannot be classes of one dataset.)",
                               shortened(classes.front()->file->name), shortened(part->file->name)));
    table.scan([&](const TableRow&) {
      limits::checkSize(labels.size(), 1);
      labels.push_back(names[tables.size() - 1]);
    });
  }
  if (tables.front().isSparse()) return labelledLibsvm(tables, labels, options);
  return withLabels(stacked(tables), "", [labels = std::move(labels)](std::size_t index, const TableRow&) {
    return std::string_view(labels[index]);
  });
}

Table pairedTable(const Parts& features, const Part& labels, const Options& options, Reading& reading) {
  const Part& first = *features.front();
  const std::string name = shortened(labels.file->name);
  if (labels.list.empty())
    throw Error("files", msg("\"{0}\" is no list of labels. Give it another role, or save one label a row.", name));
  if (!labels.holdsClasses && !options.like && !labels.chosen)
    throw Error(
        "label",
        msg("\"{0}\" holds measurements, as for regression, and a perceptron learns classes. Group its values into a few classes.",
            name));
  reading.turned = options.turn.value_or(!labels.labelsRowsOf(first) && labels.list.size() == first.columns);
  Table table = tableOf(first, options, reading.turned);
  Part shape{.rows = reading.turned ? 0 : first.rows, .header = first.header};
  if (reading.turned) table.scan([&](const TableRow&) { ++shape.rows; });
  if (!labels.labelsRowsOf(shape))
    throw Error("files", msg("\"{0}\" has {1} {1:row|rows}, but \"{2}\" has {3} labels. Give each row one label.",
                             shortened(first.file->name), grouped(shape.rows), name, grouped(labels.list.size())));
  std::vector<std::string> names{first.file->name};
  for (const Part* vector : std::span(features).subspan(1)) {
    if (vector->list.size() != shape.rows || table.isSparse())
      throw Error("files", msg(R"("{0}" cannot stand beside "{1}" as one more column. Leave one of them out.)",
                               shortened(vector->file->name), shortened(first.file->name)));
    table = withList(std::move(table), *vector, "", shape.rows);
    names.push_back(vector->file->name);
  }
  reading.notes.push_back(msg("The features are from {0}, and the labels from \"{1}\".", listed(names), name));
  if (table.isSparse()) return labelledLibsvm({table}, std::span(labels.list).last(shape.rows), options);
  // What comes beside a list of labels is features, whatever it looks like.
  table.onlyFeatures = true;
  if (!labels.keys.empty() && !table.hasHeader && cellsOfColumn(table, 0) == labels.keys)
    table.roles[0] = Role::ignored;
  const bool headed = !labels.header.empty() && labels.columns <= 2 && isText(labels.header.back());
  table = withList(std::move(table), labels, headed ? labels.header.back() : "", shape.rows);
  if (labels.file->literal && std::ranges::any_of(labels.list, isText)) {
    // Strings such as "NA" and "None" are classes like any other.
    auto& words = table.values[table.names.size() - 1];
    std::ranges::copy_if(labels.list, std::inserter(words, words.end()),
                         [](const std::string& label) { return !label.empty() && label != "nan" && !isNumber(label); });
  }
  return table;
}

}  // namespace

Table joinedTable(const Parts& used, const Options& options, Reading& reading) {
  std::array<Parts, 3> byRole;
  for (Part* part : used) {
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
