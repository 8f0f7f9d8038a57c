// The quick estimates against the sums in full, on scores that are as near to 0 as doubles allow.

#include "perceptron/models/kernel_model.hpp"
#include "perceptron/numerics/weight_vector.hpp"
#include "tests/core/training/cases.hpp"

using namespace perceptron;
using namespace perceptron::cases;

namespace {

using Cells = std::vector<std::vector<double>>;

/// Rows of about this size and offset. Some are far longer or shorter, some are 0, and some all but repeat another.
Cells awkwardCells(RandomState& random, std::size_t rows, std::size_t columns, double size, double offset = 0) {
  Cells cells;
  for (std::size_t row = 0; row < rows; ++row) {
    const double length = size * oneOf(random, {1.0, 1.0, 1.0, 1.0, 1.0, 3.0, 1e-7, 0.0});
    std::vector<double> values(columns);
    for (double& value : values) value = (size * offset) + (length * (random.uniform() - 0.5));
    if (row > 0 && random.below(5) == 0) {
      values = cells[random.below(row)];
      values[0] *= 1 + 0x1p-50;
    }
    cells.push_back(std::move(values));
  }
  return cells;
}

DatasetPtr withAnyLabels(RandomState& random, const Cells& cells, std::uint32_t classes = 2) {
  std::vector<std::string> labels(cells.size());
  for (std::size_t row = 0; row < cells.size(); ++row)
    labels[row] = std::to_string(row < classes ? row : random.below(classes));
  return makeDataset(cells, labels);
}

/// In the order that numerics/products.hpp states.
double plainProduct(const std::vector<double>& row, const std::vector<double>& weights) {
  std::array<double, 4> sums{};
  for (std::size_t i = 0; i < row.size(); ++i) sums[i % 4] += row[i] * weights[i];
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

int signOf(double value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

}  // namespace

TEST_CASE("Coarse products stay within their doubt while the weights follow updates") {
  int followed = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    RandomState random(seed);
    const std::size_t columns = oneOf<std::size_t>(random, {9, 14, 49, 52, 131});
    const double size = oneOf(random, {1e-120, 1e-30, 1.0, 1e80});
    Cells cells = awkwardCells(random, 300, columns, size, oneOf(random, {0.0, 50.0}));
    // Past the rows that the copy guesses its scale from.
    if (seed % 2 == 0) cells.back().assign(columns, 400 * size);
    const ProblemPtr problem = problemOf(withAnyLabels(random, cells));
    Workspace workspace(problem, problem->arithmetic());
    std::vector<double> weights = awkwardCells(random, 1, columns, 10 * size, 20).front();
    weights.resize(workspace.width());
    CoarseWeights coarse;
    coarse.round(weights, workspace.coarseRows(), /*whole=*/false);
    const CoarseRows::Shorts rows = workspace.coarseRows().shorts();
    CAPTURE(seed);
    REQUIRE(coarse.ready());
    // The same row again and again, so that its roundings add up.
    const std::uint32_t added = random.below(cells.size());
    for (bool follows = true; follows; followed += follows ? 1 : 0) {
      double worst = 0;
      for (std::uint32_t id = 0; id < 40; ++id) {
        const Four<std::uint32_t> four{id, 299, added, 299 - id};
        const simd::Ints products = dots(fourRows(rows, four), coarse.values());
        for (std::size_t k = 0; k < 4; ++k)
          worst = std::max(worst, std::abs(products[k] - (plainProduct(cells[four[k]], weights) * coarse.scale())));
      }
      REQUIRE(worst <= coarse.doubt());
      for (std::size_t i = 0; i < columns; ++i) weights[i] -= 0.3 * cells[added][i];
      follows = coarse.follow(added, -0.3);
    }
  }
  CHECK(followed > 200);
}

TEST_CASE("Quick verdicts are those of the doubles, at any size and however near the score is to 0") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    RandomState random(seed);
    const std::size_t columns = oneOf<std::size_t>(random, {10, 47, 50, 64, 101});
    const Cells cells = awkwardCells(random, 64, columns, oneOf(random, {1e-160, 1e-99, 1e-5, 1.0, 1e95, 1e100}));
    std::vector<double> weights = cells[random.below(cells.size())];
    double bias = -plainProduct(cells[random.below(cells.size())], weights);
    if (seed % 3 > 0) bias = std::nextafter(bias, seed % 3 == 1 ? HUGE_VAL : -HUGE_VAL);
    const Settings settings{.tie = static_cast<Tie>(random.below(3)), .fitBias = false, .initial = {{weights, bias}}};
    const ProblemPtr problem = problemOf(withAnyLabels(random, cells), settings);
    Workspace workspace(problem, problem->arithmetic());
    const Target target = workspace.target(0);
    const RowIds ids = workspace.ids(Part::training);
    WeightVector quick(workspace, 0);
    CAPTURE(seed);
    REQUIRE(workspace.hasCoarseRows());
    for (int update = 0; update < 24; ++update) {
      // On a copy, so that the doubles of the other stay behind.
      std::vector<double> scores(ids.size());
      WeightVector(quick).scores(ids, scores);
      std::vector<double> signs(ids.size());
      quick.signs(ids, signs);
      Mask wrong = 0;
      bool sameScores = true;
      for (const std::uint32_t id : ids) {
        const double score = plainProduct(cells[id], weights) + bias;
        wrong |= Mask{target.wrong(id, score)} << id;
        sameScores = sameScores && scores[id] == score && signOf(signs[id]) == signOf(score);
      }
      REQUIRE((sameScores && quick.mistakes(ids) == wrong));
      REQUIRE(std::cmp_equal(quick.firstMistake(ids), std::countr_zero(wrong)));
      const std::uint32_t id = random.below(ids.size());
      const double factor = oneOf(random, {1.0, -1.0, 0.01, 1e-14});
      quick.add(factor, {&workspace, id, 1});
      for (std::size_t i = 0; i < columns; ++i) weights[i] += factor * cells[id][i];
    }
    weights.resize(workspace.width());
    REQUIRE(quick.linear().weights == weights);
  }
}

TEST_CASE("Every learner gives the same bits with coarse rows as on sparse rows, which have none") {
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    RandomState random(seed);
    const double size = oneOf(random, {1e-110, 1e-4, 1.0, 1.0, 1e30});
    const reference::Table table{.cells = awkwardCells(random, 70, 46 + random.below(12), size),
                                 .classes = oneOf(random, {2, 3})};
    const DatasetPtr dense = withAnyLabels(random, table.cells, table.classes);
    Dataset sparse = *dense;
    sparse.values = cases::sparseFormOf(dense->values);
    Settings settings = randomSettings(random, table, reference::rules[seed % (reference::rules.size() - 1)]);
    assign(settings, "gamma", 0.1 / (size * size));
    CAPTURE(seed, dumpJson(toJson(settings)));
    REQUIRE(dumpJson(toJson(train(dense, settings))) == dumpJson(toJson(train(share(sparse), settings))));
  }
}

TEST_CASE("The Gaussian estimate gives each score's sign, in a model and in its copies") {
  int estimated = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    RandomState random(seed);
    const std::size_t columns = oneOf<std::size_t>(random, {1, 2, 7, 30});
    const double size = oneOf(random, {1e-40, 1.0, 1e40});
    const Cells cells = awkwardCells(random, 40, columns, size, oneOf(random, {0.0, 1e6}));
    const Settings settings{
        .algorithm = "kernel",
        .fitBias = seed % 2 == 0,
        .own = {{"kernel", "rbf"}, {"gamma", oneOf(random, {1e-9, 1e-3, 1.0, 1.0, 300.0, 1e14}) / (size * size)}}};
    const ProblemPtr problem = problemOf(withAnyLabels(random, cells), settings);
    Workspace workspace(problem, problem->arithmetic());
    const auto agrees = [&](const KernelModel& model) {
      return std::ranges::all_of(workspace.ids(Part::training), [&](std::uint32_t id) {
        estimated += model.signOf(id) != model.scoreOf(id) ? 1 : 0;
        return signOf(model.signOf(id)) == signOf(model.scoreOf(id));
      });
    };
    KernelModel model(workspace);
    CAPTURE(seed);
    for (int round = 0; round < 12; ++round) {
      KernelModel copy = model;
      // As many of each class, so that the bias returns to 0 and like rows cancel.
      for (std::uint32_t i = 0; i < 14; ++i)
        model.add({&workspace, (2 * random.below(20)) + (i % 2), i % 2 == 0 ? 1.0 : -1.0});
      REQUIRE(agrees(model));
      if (round % 2 == 0) copy.add({&workspace, 0, 1});
      REQUIRE((agrees(copy) && agrees(KernelModel(model))));
    }
  }
  CHECK(estimated > 10'000);
}

TEST_CASE("Counting in batches finds the errors and the loss of predicting row by row") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    RandomState random(seed);
    const reference::Table table = randomTable(random, {.rows = oneOf<std::size_t>(random, {9, 30, 1027})});
    Settings settings = randomSettings(random, table, "classic");
    settings.maxUpdates = random.below(6);
    Run run(problemOf(table.dataset(), settings));
    run.advance(~std::uint64_t{0});
    const Problem& problem = run.problem();
    const auto alone = seed % 3 == 0 ? std::optional<std::size_t>(random.below(problem.modelCount())) : std::nullopt;
    const Classifier classifier = run.classifier(Weights::current, alone);
    const auto labels = problem.labels(Part::training);
    const RawScores scores = classifier.rawScores(Part::training, 0, labels.size());
    std::vector<std::uint32_t> wrong;
    double loss = 0;
    for (std::uint32_t row = 0; row < labels.size(); ++row) {
      const auto own = [&](std::size_t model) { return labels[row] == problem.positiveClass(alone.value_or(model)); };
      const int truth = alone ? int{own(0)} : labels[row];
      if (predict(scores.row(row), settings) != truth) wrong.push_back(row);
      for (std::size_t i = 0; i < scores.models; ++i) loss += std::max(0.0, scores.row(row)[i] * (own(i) ? -1 : 1));
    }
    const auto found = classifier.errors(Part::training, 0, labels.size(), /*withLoss=*/true);
    CAPTURE(seed);
    REQUIRE((found.wrong == wrong && found.loss == loss && classifier.wrongPositions(Part::training) == wrong));
  }
}
