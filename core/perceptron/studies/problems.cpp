#include "perceptron/studies/problems.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

/// The rows of the chosen classes.
std::vector<std::uint32_t> chosenRows(const DatasetPtr& data, const Settings& settings) {
  const Problem whole(data, {.classes = settings.classes});
  return {whole.rows(Part::training).begin(), whole.rows(Part::training).end()};
}

Matrix matrixOfRows(const Matrix& values, std::span<const std::uint32_t> rows) {
  if (values.sparse()) {
    SparseBuilder builder;
    SparseRow entries;
    for (const std::uint32_t row : rows) {
      values.copyRow(row, entries);
      builder.addRow(entries);
    }
    return std::move(builder).finish(values.columns());
  }
  MatrixBuilder builder(values.columns(), rows.size());
  for (const std::uint32_t row : rows) builder.addRow(values.row(row));
  return std::move(builder).finish();
}

}  // namespace

DatasetPtr someRows(const Dataset& data, std::span<const std::uint32_t> rows, std::span<const std::string> classes) {
  LabelsBuilder labels;
  for (const std::uint32_t row : rows) labels.add(data.label(row));
  labels.declare(classes);
  Dataset some{.values = matrixOfRows(data.values, rows),
               .labels = std::move(labels).finish(),
               .features = data.features,
               .labelName = data.labelName,
               .notes = {},
               .imageSide = data.imageSide,
               .zeroIfAbsent = data.zeroIfAbsent,
               .source = data.source};
  if (!data.sentences.empty()) {
    for (const std::uint32_t row : rows) some.sentences.push_back(data.sentences[row]);
  }
  return std::make_shared<const Dataset>(std::move(some));
}

StudyProblems::StudyProblems(DatasetPtr data, StudyPlan plan, DatasetPtr test)
    : data_(data), given_(std::move(data)), plan_(std::move(plan)), test_(std::move(test)) {
  validate(plan_, *given_);
  if (plan_.vary != Vary::rounds) return;
  for (const Settings& learner : plan_.learners) splits_.push_back({RandomState(learner.splitSeed)});
}

ProblemPtr StudyProblems::of(StudyPlan::Job job) {
  Settings settings = plan_.settingsOf(job);
  if (plan_.vary == Vary::rounds) return roundOf(job, std::move(settings));
  if (plan_.vary == Vary::folds) return foldOf(job, std::move(settings));
  return std::make_shared<const Problem>(dataOf(job), std::move(settings), test_);
}

DatasetPtr StudyProblems::dataOf(StudyPlan::Job job) {
  if (!given_->generated) return given_;
  const Recipe recipe = plan_.recipeOf(job, *given_->generated);
  if (recipe != data_->generated->recipe) data_ = builtInDataset(given_->generated->name, recipe);
  return data_;
}

ProblemPtr StudyProblems::roundOf(StudyPlan::Job job, Settings settings) {
  Splits& splits = splits_[job.learner];
  const std::uint64_t wanted = (job.value * plan_.runs) + job.run;
  if (splits.drawn > wanted) splits = {RandomState(settings.splitSeed)};
  const std::size_t rows = splits.drawn < wanted ? chosenRows(given_, settings).size() : 0;
  for (; splits.drawn < wanted; ++splits.drawn) splits.random.permutation(rows);
  // On a copy, so that a refusal leaves the stream where it was.
  RandomState random = splits.random;
  auto problem = std::make_shared<const Problem>(given_, std::move(settings), random);
  splits = {random, wanted + 1};
  return problem;
}

ProblemPtr StudyProblems::foldOf(StudyPlan::Job job, Settings settings) {
  const DatasetPtr data = dataOf(job);
  const std::vector<std::uint32_t> rows = chosenRows(data, settings);
  if (plan_.runs < 2 || plan_.runs > rows.size())
    throw Error(
        "setting",
        msg("Each run tests on one fold of the {0} rows, so there cannot be {1} {1:run|runs}. Ask for 2 to {0}.",
            grouped(rows.size()), grouped(plan_.runs)));
  // The first folds have one row more, where the rows do not divide evenly.
  const auto startOf = [&](std::size_t fold) {
    return (fold * (rows.size() / plan_.runs)) + std::min<std::size_t>(fold, rows.size() % plan_.runs);
  };
  const std::vector<std::uint32_t> drawn = RandomState(settings.splitSeed).permutation(rows.size());
  std::vector<std::uint8_t> held(rows.size());
  for (std::size_t i = startOf(job.run); i < startOf(job.run + 1); ++i) held[drawn[i]] = 1;
  std::array<std::vector<std::uint32_t>, 2> parts;
  for (std::size_t i = 0; i < rows.size(); ++i) parts[held[i]].push_back(rows[i]);
  DatasetPtr training = someRows(*data, parts[0], settings.classes.empty() ? data->labels.classes : settings.classes);
  return std::make_shared<const Problem>(std::move(training), std::move(settings), someRows(*data, parts[1]));
}

}  // namespace perceptron
