#include "perceptron/exporting/tables.hpp"

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/vocabulary.hpp"
#include "perceptron/exporting/csv.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/training/loop.hpp"

namespace perceptron {

namespace {

/// Calls `writeRow(csv, index)` for each of `count` rows.
template <class WriteRow>
Export tableOf(const std::vector<std::string>& headings, std::size_t count, const WriteRow& writeRow) {
  return {csvHeader(headings), [=, done = std::size_t{0}](std::string& text, Deadline) mutable {
            if (done == count) return false;
            CsvWriter csv(text);
            writeRow(csv, done++);
            csv.endRow();
            return true;
          }};
}

/// The label's own name if the reader would pick that column by it, else the nearest that it would.
std::string labelHeading(const Dataset& data) {
  using reading::LabelHint;
  LabelHint rival = LabelHint::possible;
  for (const std::string& name : std::span(data.features).first(data.features.size() - Vocabulary(data).words().size()))
    rival = std::max(rival, reading::labelHint(name));
  for (const std::string& name : {data.labelName, data.labelName + " (label)"}) {
    if (reading::labelHint(name) > rival) return name;
  }
  // These are as strong as any name, and among equals the reader takes the last column.
  for (const char* name : {"label", "target"}) {
    if (!std::ranges::contains(data.features, name)) return name;
  }
  return "labels";
}

/// How many updates or steps a model has made.
std::uint64_t listedOf(const Run& run, std::size_t model, Listing listing) {
  return listing == Listing::steps ? run.loop().progress(model).steps : run.updates(model);
}

/// Replays each model's updates or steps, a page at a time.
class UpdateWriter {
 public:
  UpdateWriter(const Timeline& timeline, std::optional<std::size_t> model, std::size_t columns, Listing listing,
               const Notation& notation)
      : timeline_(timeline),
        listing_(listing),
        notation_(notation),
        model_(model.value_or(0)),
        lastModel_(model.value_or(timeline.now().problem().modelCount() - 1)),
        pageLength_(1 + (100'000 / columns)) {}

  bool operator()(std::string& text, Deadline deadline) {
    const auto left = [&] { return listedOf(timeline_.now(), model_, listing_) - written_; };
    for (; left() == 0; ++model_, written_ = 0) {
      if (model_ == lastModel_) return false;
    }
    if (!page_)
      page_.emplace(timeline_, model_, written_ + 1, static_cast<std::size_t>(std::min(pageLength_, left())), listing_);
    if (!page_->fill(deadline)) return true;
    CsvWriter csv(text);
    for (std::size_t i = 0; i < page_->visits().size(); ++i) writeRow(csv, page_->modelOf(i), page_->visits()[i]);
    written_ = page_->reached();
    page_.reset();
    return true;
  }

 private:
  void writeRow(CsvWriter& csv, std::size_t model, const Visit& visit) const {
    const Run& run = timeline_.now();
    const Problem& problem = run.problem();
    const bool biasFirst = notation_.bias == Notation::Bias::weight;
    const double bias = notation_.biasWritten(visit.after.bias);
    csv.text(problem.classes()[problem.positiveClass(model)]);
    csv.number(static_cast<double>(visit.updates)).number(static_cast<double>(visit.step));
    if (problem.settings().order == Order::batch) {
      csv.text("").text("").text("");
    } else {
      csv.number(problem.rows(Part::training)[visit.position] + 1).number(notation_.label(visit.label));
      csv.number(visit.score);
    }
    if (listing_ == Listing::steps) csv.number(visit.updated ? 1 : 0);
    if (biasFirst) csv.number(bias);
    csv.numbers(visit.after.weights);
    if (!biasFirst) csv.number(bias);
    if (run.pocket(model)) csv.number(visit.pocketed ? 1 : 0);
    csv.endRow();
  }

  Timeline timeline_;
  Listing listing_;
  Notation notation_;
  std::optional<UpdatePage> page_;
  std::size_t model_;
  std::size_t lastModel_;
  /// These count one model's updates or steps, and not the rows of the table.
  std::uint64_t pageLength_;
  std::uint64_t written_ = 0;
};

std::vector<std::string> updateHeadings(const Run& run, Listing listing, const Notation& notation) {
  std::vector<std::string> headings{"model", "update", "step", "row", std::string(notation.y)};
  headings.emplace_back(notation.score.empty() ? "score" : notation.score);
  if (listing == Listing::steps) headings.emplace_back("updated");
  if (notation.bias == Notation::Bias::weight) headings.emplace_back("w0");
  if (run.form(Weights::current).flat) {
    for (const std::string& term : run.problem().terms())
      headings.push_back(std::string(notation.w) + "[" + term + "]");
  }
  if (notation.bias != Notation::Bias::weight)
    headings.emplace_back(notation.bias == Notation::Bias::threshold ? "theta" : "b");
  if (run.pocket(0)) headings.emplace_back("pocketed");
  return headings;
}

}  // namespace

Export dataCsv(DatasetPtr data) {
  // A sentence stands for its words.
  const std::size_t numbers = data->features.size() - Vocabulary(*data).words().size();
  if (std::uint64_t{data->rows()} * numbers > limits::cells)
    throw Error(
        "limit",
        msg("As CSV, {0} rows of {1} features are past the limit of {2} cells. Export them as LIBSVM, which leaves out the zeros.",
            grouped(data->rows()), grouped(numbers), grouped(limits::cells)));
  std::vector<std::string> headings(data->features.data(), data->features.data() + numbers);
  if (!data->sentences.empty()) headings.emplace_back("sentence");
  headings.push_back(labelHeading(*data));
  const std::size_t count = data->rows();
  return tableOf(headings, count, [data = std::move(data), numbers](CsvWriter& csv, std::size_t row) {
    if (numbers > 0) csv.numbers(std::span<const double>(data->values.row(row)).first(numbers));
    if (!data->sentences.empty()) csv.text(data->sentences[row]);
    csv.text(data->label(row));
  });
}

Export predictionsCsv(const Run& run) {
  std::vector<std::string> headings{"row", "part", "label", "predicted", "correct"};
  for (std::size_t model = 0; model < run.problem().modelCount(); ++model)
    headings.push_back("score[" + run.problem().classes()[run.problem().positiveClass(model)] + "]");
  const bool sentences = !run.problem().source(Part::training).sentences.empty();
  if (sentences) headings.emplace_back("sentence");

  // Each part goes by the rows' places in the dataset, which undoes the split's shuffle.
  std::vector<std::tuple<Part, std::uint32_t, std::uint32_t>> placed;
  for (const Part part : {Part::training, Part::test}) {
    std::uint32_t position = 0;
    for (const std::uint32_t row : run.problem().rows(part)) placed.emplace_back(part, row, position++);
  }
  std::ranges::sort(placed);
  // Made once, since it copies the weights. The copy of the run keeps its rows alive.
  const auto models = std::make_shared<const Classifier>(run.classifier());
  return tableOf(headings, placed.size(), [run, models, placed, sentences](CsvWriter& csv, std::size_t index) {
    const Problem& problem = run.problem();
    const auto [part, row, position] = placed[index];
    const std::vector<double> scores = models->scores(part, position, 1);
    const int predicted = predict(scores, problem.settings());
    csv.number(row + 1).text(part == Part::test ? "test" : "training").text(problem.source(part).label(row));
    csv.text(predicted == noClass ? std::string_view() : problem.classes()[predicted]);
    csv.number(std::cmp_equal(predicted, problem.labels(part)[position]) ? 1 : 0).numbers(scores);
    if (sentences) csv.text(problem.source(part).sentences.empty() ? "" : problem.source(part).sentences[row]);
  });
}

Export updatesCsv(const Timeline& timeline, std::optional<std::size_t> model, Listing listing,
                  const Notation& notation) {
  const Run& run = timeline.now();
  if (model >= run.problem().modelCount())
    throw Error("setting",
                msg("There is no model {0}: this run has {1}, counted from 0.", *model, run.problem().modelCount()));
  // One joint learner lists all the classes as it goes.
  if (run.problem().joint()) model = 0;
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < run.problem().modelCount(); ++i) {
    if (model.value_or(i) == i) total += listedOf(run, i, listing);
  }

  const std::vector<std::string> headings = updateHeadings(run, listing, notation);
  const std::uint64_t most = std::min(updateTableRowLimit, updateTableCellLimit / headings.size());
  if (total > most)
    throw Error("limit",
                msg("The table has {0} rows, and the limit for so many columns is {1}. Go back to an earlier step.",
                    grouped(total), grouped(most)));
  return {csvHeader(headings), UpdateWriter(timeline, model, headings.size(), listing, notation)};
}

}  // namespace perceptron
