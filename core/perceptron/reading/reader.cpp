#include "perceptron/reading/reader.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "perceptron/reading/joining.hpp"
#include "perceptron/reading/pieces.hpp"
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

void readPart(Reading& reading, const FilePart& part, const Options& options, const Progress& progress) {
  if (part.isArray()) {
    readPerhapsUnlabelled(reading, arrayTable(part, part.rows() == 1 || liesOnItsSide(part)), options, progress);
    return;
  }
  checkIsText(part.content);
  readPerhapsUnlabelled(reading, textTable(part, options), options, progress);
}

void readParts(Reading& reading, std::vector<FilePart> parts, const Options& options, const Progress& progress) {
  for (FilePart& part : parts) {
    if (!part.isArray() && part.content.starts_with("\uFEFF")) part.content.remove_prefix(3);
  }
  if (options.sheet && options.sheet->among > 1) {
    reading.notes.push_back(msg("Read the sheet \"{0}\", one of {1} in the workbook.", shortened(options.sheet->name),
                                options.sheet->among));
  }
  if (options.firstRows)
    reading.notes.push_back(msg("Read at most the first {0} {0:row|rows}.", grouped(*options.firstRows)));
  const Joined joined = parts.size() == 1 ? Joined{.alone = parts.data()} : join(parts, options, reading);
  if (joined.table) {
    readTable(reading, *joined.table, options, progress);
  } else {
    readPart(reading, joined.alone != nullptr ? *joined.alone : FilePart{.content = joined.libsvm}, options, progress);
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
