#include "perceptron/reading/reader.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/reading/parts.hpp"
#include "perceptron/reading/sample.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

void readTable(Reading& reading, Table& table, const Options& options) {
  reading.format = table.format;
  reading.delimiter = table.delimiter;
  reading.hasHeader = table.hasHeader;
  reading.notes.insert(reading.notes.end(), table.notes.begin(), table.notes.end());
  for (const std::string& name : table.names) reading.columns.emplace_back().name = name;

  Survey survey{.options = options, .table = table, .reading = reading};
  profileColumns(survey);
  assignRoles(survey);
  checkDecimalMark(survey);
  assemble(survey);
}

/// A test set that does not fit as it is may fit once it has a column of labels.
void readPerhapsUnlabelled(Reading& reading, Table& table, const Options& options) {
  Reading unlabelled = reading;
  try {
    readTable(reading, table, options);
  } catch (const Error& error) {
    const bool lacksLabels = error.code() == "test" || error.code() == "label";
    if (!lacksLabels || !options.labelsOptional || !options.like || options.label) throw;
    unlabelled.labelled = false;
    CellColumn labels;
    while (labels.size() < table.rows) labels.add(unknownClass);
    table.addLabels("", std::move(labels));
    try {
      readTable(unlabelled, table, options);
    } catch (const Error&) {
      throw Error(error);
    }
    reading = std::move(unlabelled);
  }
}

void noteUnused(std::span<const DataPart> parts, const Parts& used, Reading& reading) {
  constexpr std::size_t mostExplained = 3;
  std::vector<std::string> unused;
  for (std::size_t explained = 0; const DataPart& part : parts) {
    if (std::ranges::contains(used, &part)) continue;
    if (part.problem && explained++ < mostExplained) {
      reading.notes.push_back(msg("Left out \"{0}\": {1}", shortened(part.file->name), part.problem->text()));
    } else {
      unused.push_back(part.file->name);
    }
  }
  if (!unused.empty()) reading.notes.push_back(msg("Not part of this data: {0}.", listed(unused)));
}

bool isAlone(std::span<const FilePart> files, const Options& options) {
  return files.size() == 1 && !(files.front().sheet && options.sheet);
}

Table tableOfFiles(std::span<const FilePart> files, const Options& options, Reading& reading) {
  reading = {};
  if (options.firstRows)
    reading.notes.push_back(msg("Read at most the first {0} {0:row|rows}.", grouped(*options.firstRows)));
  if (isAlone(files, options)) return uprightTable(files.front(), options, reading);
  std::vector<DataPart> parts;
  parts.reserve(files.size());
  for (const FilePart& file : files) parts.push_back(partOf(file, options));
  const Parts used = assignPartRoles(parts, options, reading);
  Table table = joinedTable(used, options, reading);
  noteUnused(parts, used, reading);
  return table;
}

void readFiles(Reading& reading, std::vector<FilePart> files, const Options& options) {
  const bool alone = isAlone(files, options);
  try {
    Table table = tableOfFiles(files, options, reading);
    if (needsDecimalCommas(table, options)) {
      Options commas = options;
      commas.decimal = DecimalMark::comma;
      table = {};
      table = tableOfFiles(files, commas, reading);
    }
    // The dataset takes the place of their content.
    if (!table.problem) files.clear();
    readPerhapsUnlabelled(reading, table, options);
  } catch (const Error& error) {
    // What lacks labels or features may be one part of several.
    const bool unlabelled =
        !reading.columns.empty() && !std::ranges::contains(reading.columns, Role::label, &Column::role);
    const bool lacking = error.code() == "columns" || (error.code() == "label" && unlabelled) ||
                         (error.code() == "ragged" && std::ranges::any_of(files, holdsSentences, &FilePart::content));
    if (!lacking || !alone) throw;
    throw Error(error.code(),
                msg("{0} If the rest of the data is in other files, open them all together.", error.text()));
  }
}

}  // namespace

Reading examine(std::vector<FilePart> files, Options options, const Progress& progress) {
  std::size_t longest = 0;
  for (FilePart& file : files) {
    if (!file.isArray() && file.content.starts_with("\uFEFF")) file.content.remove_prefix(3);
    longest = std::max(longest, file.content.size());
  }
  // Going through the text is most of the work.
  const std::size_t bytesBetweenReports = std::max<std::size_t>(longest / 100, 250'000);
  std::size_t reported = 0;
  options.onRow = [&](Place place, auto) {
    if (!progress || place.offset < reported + bytesBetweenReports || place.offset > longest) return;
    reported = place.offset;
    progress(0.8 * static_cast<double>(reported) / static_cast<double>(longest));
  };
  Reading reading;
  try {
    readFiles(reading, std::move(files), options);
    if (progress) progress(1);
  } catch (...) {
    reading.data = nullptr;
    reading.code = reading.problem.emplace(caughtError()).code();
    reading.refusal = reading.problem->text();
  }
  // Another refusal may have come before the question.
  if (reading.code != "ambiguous") reading.question.reset();
  reading.encoding = options.encoding;
  if (!options.showsColumns) return reading;
  for (const Column& column : reading.columns) {
    reading.names += (reading.roles.empty() ? "" : "\t") + shownText(column.name, 160);
    reading.roles += static_cast<char>('A' + std::to_underlying(column.role));
    reading.reasons += static_cast<char>('A' + std::to_underlying(column.reason));
  }
  return reading;
}

Reading examine(std::string_view text, const Options& options, const Progress& progress) {
  return examine(std::vector{FilePart{.content = text}}, options, progress);
}

DatasetPtr read(std::string_view text, const Options& options) {
  const Reading reading = examine(text, options);
  if (reading.problem) throw Error(*reading.problem);
  return reading.data;
}

}  // namespace perceptron::reading
