#include "perceptron/reading/reader.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "perceptron/reading/parts.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

void readTable(Reading& reading, Table table, const Options& options, const Progress& progress) {
  reading.format = table.format;
  reading.delimiter = table.delimiter;
  reading.hasHeader = table.hasHeader;
  reading.notes.insert(reading.notes.end(), table.notes.begin(), table.notes.end());
  for (const std::string& name : table.names) reading.columns.emplace_back().name = name;

  Survey survey{
      .options = options, .table = std::move(table), .profiles = {}, .reading = reading, .progress = progress};
  profileColumns(survey);
  assignRoles(survey);
  checkDecimalMark(survey);
  assemble(survey);
}

/// A test set that does not fit as it is may fit once it has a column of labels.
void readPerhapsUnlabelled(Reading& reading, const Table& table, const Options& options, const Progress& progress) {
  Reading unlabelled = reading;
  try {
    readTable(reading, table, options, progress);
  } catch (const Error& error) {
    const bool lacksLabels = error.code() == "test" || error.code() == "label";
    if (!lacksLabels || !options.labelsOptional || !options.like || options.label) throw;
    const std::exception_ptr refusal = std::current_exception();
    unlabelled.labelled = false;
    try {
      readTable(unlabelled, withLabels(table, "", [](std::size_t, const TableRow&) { return unknownClass; }), options,
                {});
    } catch (const Error&) {
      std::rethrow_exception(refusal);
    }
    reading = std::move(unlabelled);
  }
}

void noteUnused(std::span<const Part> parts, const Parts& used, Reading& reading) {
  constexpr std::size_t mostExplained = 3;
  std::vector<std::string> unused;
  for (std::size_t explained = 0; const Part& part : parts) {
    if (std::ranges::contains(used, &part)) continue;
    if (part.problem && explained++ < mostExplained) {
      reading.notes.push_back(msg("Left out \"{0}\": {1}", shortened(part.file->name), part.problem->text()));
    } else {
      unused.push_back(part.file->name);
    }
  }
  if (!unused.empty()) reading.notes.push_back(msg("Not part of this data: {0}.", listed(unused)));
}

/// What lacks labels or features may be one part of several.
void readAlone(Reading& reading, const FilePart& file, const Options& options, const Progress& progress) {
  try {
    readPerhapsUnlabelled(reading, uprightTable(file, options, reading), options, progress);
  } catch (const Error& error) {
    const bool unlabelled = reading.rows > 0 && !std::ranges::contains(reading.columns, Role::label, &Column::role);
    const bool lacking = error.code() == "columns" || (error.code() == "label" && unlabelled) ||
                         (error.code() == "ragged" && partOf(file, options).sentences);
    if (!lacking) throw;
    throw Error(error.code(),
                msg("{0} If the rest of the data is in other files, open them all together.", error.text()));
  }
}

void readParts(Reading& reading, std::vector<FilePart> files, const Options& options, const Progress& progress) {
  for (FilePart& file : files) {
    if (!file.isArray() && file.content.starts_with("\uFEFF")) file.content.remove_prefix(3);
  }
  if (options.firstRows)
    reading.notes.push_back(msg("Read at most the first {0} {0:row|rows}.", grouped(*options.firstRows)));
  if (files.size() == 1 && !(files.front().sheet && options.sheet)) {
    readAlone(reading, files.front(), options, progress);
  } else {
    std::vector<Part> parts;
    parts.reserve(files.size());
    for (const FilePart& file : files) parts.push_back(partOf(file, options));
    const Parts used = assignPartRoles(parts, options, reading);
    const Table table = joinedTable(used, options, reading);
    noteUnused(parts, used, reading);
    readPerhapsUnlabelled(reading, table, options, progress);
  }
  if (progress) progress(1);
}

}  // namespace

Reading examine(std::span<const FilePart> parts, const Options& options, const Progress& progress) {
  Reading reading;
  try {
    readParts(reading, {parts.begin(), parts.end()}, options, progress);
  } catch (...) {
    reading.data = nullptr;
    reading.problem = caughtError();
  }
  // Another refusal may have come before the question.
  if (!reading.problem || reading.problem->code() != "ambiguous") reading.question.reset();
  return reading;
}

Reading examine(std::string_view text, const Options& options, const Progress& progress) {
  const FilePart part{.content = text};
  return examine(std::span(&part, 1), options, progress);
}

DatasetPtr read(std::string_view text, const Options& options) {
  const Reading reading = examine(text, options);
  if (reading.problem) throw Error(*reading.problem);
  return reading.data;
}

}  // namespace perceptron::reading
