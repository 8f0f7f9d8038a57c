#include "tests/core/training/reference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "perceptron/data/random.hpp"

namespace perceptron::reference {

namespace {

/// A rule's own setting, with the default that the manual gives.
template <class Value>
Value ownOr(const Settings& settings, std::string_view name, const Value& usual) {
  const auto found = settings.own.find(name);
  return found == settings.own.end() ? usual : std::get<Value>(found->second);
}

double marginOf(const Settings& settings) {
  return settings.algorithm == "classic" || settings.algorithm == "averaged" ? ownOr(settings, "margin", 0.0) : 0;
}

double rateOf(const Settings& settings, std::uint64_t finishedEpochs) {
  const double decay = settings.algorithm == "kernel" ? 0 : ownOr(settings, "decay", 0.0);
  return settings.rate.value_or(1) / (1 + (decay * static_cast<double>(finishedEpochs)));
}

using Rows = std::vector<std::uint32_t>;
using Vector = std::vector<double>;
__extension__ using Huge = __int128;

double inner(const Vector& a, const Vector& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

Vector pointOf(const Table& table, std::size_t row) {
  Vector point = table.cells[row];
  for (double& value : point) value /= table.unit;
  return point;
}

Plane startOf(const Table& table, const Settings& settings, std::size_t model) {
  if (settings.initial.empty() || settings.algorithm == "kernel") return {.weights = Vector(table.cells[0].size())};
  return settings.initial[model % settings.initial.size()];
}

template <class Number>
int verdict(Number score, Tie tie) {
  if (score > 0 || (score == 0 && tie == Tie::positive)) return 1;
  return score < 0 || tie == Tie::negative ? -1 : 0;
}

/// Whether the perceptron leaves a row alone.
template <class Model, class Number>
bool settled(const Model& model, Number score, int y) {
  return model.margin() > 0 ? y * score > model.margin() : verdict(score, model.settings->tie) == y;
}

struct Split {
  Rows training;
  Rows test;

  Split(const Table& table, const Settings& settings) : training(table.labels.size()) {
    for (std::uint32_t i = 0; i < training.size(); ++i) training[i] = i;
    if (settings.testShare == 0) return;
    RandomState(settings.splitSeed).shuffle(training);
    const auto held = static_cast<std::ptrdiff_t>(std::ceil(settings.testShare * static_cast<double>(training.size())));
    test.assign(training.begin(), training.begin() + held);
    training.erase(training.begin(), training.begin() + held);
  }
};

/// Weights in units of 1 / (100 × unit); the bias and scores in units of 1 / (100 × unit²).
struct ExactModel {
  const Table* table;
  const Settings* settings;
  std::vector<Huge> weights = {};
  Huge bias = 0;
  double loss = 0;

  ExactModel(const Table& data, const Settings& given, const Rows& /*training*/, std::size_t model)
      : table(&data), settings(&given) {
    const Plane start = startOf(data, given, model);
    for (const double weight : start.weights) weights.push_back(std::llround(weight * 100) * unit());
    bias = std::llround(start.bias * 100) * unit() * unit();
  }

  [[nodiscard]] Huge unit() const { return static_cast<Huge>(table->unit); }
  [[nodiscard]] Huge score(std::size_t row) const {
    Huge sum = bias;
    for (std::size_t i = 0; i < weights.size(); ++i)
      sum += weights[i] * static_cast<std::int64_t>(table->cells[row][i]);
    return sum;
  }

  [[nodiscard]] Huge margin() const { return std::llround(marginOf(*settings) * 100) * unit() * unit(); }

  bool step(std::size_t row, int y, Huge s, double rate) {
    if (settled(*this, s, y)) return false;
    loss += static_cast<double>(margin() - (y * s)) / (100 * table->unit * table->unit);
    if (settings->algorithm == "threshold") {
      bias += (unit() * unit() * 100 * y) - s;
      return true;
    }
    const Huge change = Huge{std::llround(rate * 100)} * y;
    for (std::size_t i = 0; i < weights.size(); ++i)
      weights[i] += change * static_cast<std::int64_t>(table->cells[row][i]);
    if (settings->fitBias) bias += change * unit() * unit();
    return true;
  }

  void finish(Result& result) const {
    Vector& plain = result.weights.emplace_back();
    for (const Huge weight : weights) plain.push_back(static_cast<double>(weight) / (100 * table->unit));
    result.bias.push_back(static_cast<double>(bias) / (100 * table->unit * table->unit));
  }
};

struct RealModel {
  const Table* table;
  const Settings* settings;
  const Rows* training;
  Plane plane;
  Plane sum;
  /// α y, by row of the table.
  Vector duals;
  double steps = 0;
  double loss = 0;

  RealModel(const Table& data, const Settings& given, const Rows& rows, std::size_t model)
      : table(&data),
        settings(&given),
        training(&rows),
        plane(startOf(data, given, model)),
        sum{.weights = Vector(plane.weights.size())},
        duals(data.labels.size()) {}

  [[nodiscard]] bool is(std::string_view algorithm) const { return settings->algorithm == algorithm; }
  [[nodiscard]] std::string kernel() const { return ownOr<std::string>(*settings, "kernel", "linear"); }
  [[nodiscard]] bool curved() const { return is("kernel") && kernel() != "linear"; }

  [[nodiscard]] double margin() const { return marginOf(*settings); }

  [[nodiscard]] double score(std::size_t row) const {
    const Vector x = pointOf(*table, row);
    if (!curved()) return inner(plane.weights, x) + plane.bias;
    double total = plane.bias;
    for (const std::uint32_t other : *training) {
      if (duals[other] == 0) continue;
      const Vector z = pointOf(*table, other);
      const double gamma = ownOr(*settings, "gamma", 0.0);
      total += duals[other] * (kernel() == "poly" ? std::pow((gamma * inner(x, z)) + 1, ownOr(*settings, "degree", 3.0))
                                                  : std::exp(-gamma * (inner(x, x) - (2 * inner(x, z)) + inner(z, z))));
    }
    return total;
  }

  /// The step size, or nothing if there is no update.
  std::optional<double> decide(const Vector& x, int y, double s, double eta) {
    if (is("adaline")) {
      loss += (y - s) * (y - s);
      return eta * (y - s) * y;
    }
    const double hinge = std::max(0.0, 1 - (y * s));
    if (is("sgd") || is("asgd")) {
      const double alpha = ownOr(*settings, "alpha", 0.0001);
      const double rate = 1 / (alpha * (std::pow(alpha, -0.75) + steps));
      loss += hinge + (alpha * inner(plane.weights, plane.weights) / 2);
      for (double& weight : plane.weights) weight *= std::max(0.0, 1 - (rate * alpha));
      return y * s <= 1 ? std::optional(rate) : std::nullopt;
    }
    if (is("pa1") || is("pa2")) {
      loss += hinge;
      if (hinge == 0) return std::nullopt;
      const double c = ownOr(*settings, "C", 1.0);
      return is("pa1") ? std::min(c, hinge / inner(x, x)) : hinge / (inner(x, x) + (1 / (2 * c)));
    }
    loss += std::max(0.0, margin() - (y * s));
    return settled(*this, s, y) ? std::nullopt : std::optional(eta);
  }

  bool step(std::size_t row, int y, double s, double rate) {
    const Vector x = pointOf(*table, row);
    const std::optional<double> size = decide(x, y, s, rate);
    if (size && is("threshold")) {
      plane.bias += y - s;
    } else if (size) {
      for (std::size_t i = 0; i < x.size(); ++i) plane.weights[i] += *size * y * x[i];
      if (settings->fitBias) plane.bias += *size * y;
      duals[row] += *size * y;
    }
    ++steps;
    for (std::size_t i = 0; i < x.size(); ++i) sum.weights[i] += plane.weights[i];
    sum.bias += plane.bias;
    return size.has_value();
  }

  void finish(Result& result) {
    if ((is("averaged") || is("asgd")) && steps > 0) {
      for (std::size_t i = 0; i < sum.weights.size(); ++i) plane.weights[i] = sum.weights[i] / steps;
      plane.bias = sum.bias / steps;
    }
    if (!curved()) result.weights.push_back(plane.weights);
    result.bias.push_back(plane.bias);
    if (!is("kernel")) return;
    Vector& alpha = result.alpha.emplace_back();
    for (const std::uint32_t row : *training) alpha.push_back(std::abs(duals[row]));
  }
};

/// Which row each step visits.
struct Picker {
  const Settings& settings;
  Rows order;
  RandomState random{settings.seed};
  std::size_t at = 0;
  bool clean = false;

  std::uint32_t next(std::uint64_t step, const Rows& wrong) {
    clean = clean || wrong.empty();
    if (settings.order == Order::randomMistake && !clean) return wrong[random.below(wrong.size())];
    if (settings.order == Order::randomMistake || settings.order == Order::random)
      return order[random.below(order.size())];
    if ((settings.order == Order::shuffle && at == 0) || (settings.order == Order::shuffleOnce && step == 0))
      random.shuffle(order);
    const std::uint32_t row = order[at];
    at = (at + 1) % order.size();
    return row;
  }

  Rows rowsOf(std::uint64_t step, const Rows& wrong) {
    return settings.order == Order::batch ? order : Rows{next(step, wrong)};
  }

  void updated() {
    clean = false;
    if (settings.order == Order::restart) at = 0;
  }
};

struct Patience {
  double best = HUGE_VAL;
  int epochs = 0;

  void note(double loss, double tolerance) {
    epochs = loss > best - tolerance ? epochs + 1 : 0;
    best = std::min(best, loss);
  }
};

int labelFor(const Table& table, int model, std::size_t row) {
  return table.labels[row] == (table.classes == 2 ? 1 : model) ? 1 : -1;
}

template <class Model>
Model trainOne(const Table& table, const Settings& settings, const Rows& rows, int index, std::uint64_t most,
               Result& result) {
  const std::string& algorithm = settings.algorithm;
  const bool pockets = algorithm == "pocket" || algorithm == "threshold";
  const bool converges = pockets || algorithm == "classic" || algorithm == "kernel";
  const auto label = [&](std::size_t row) { return labelFor(table, index, row); };
  Model model(table, settings, rows, index);
  const auto mistakes = [&] {
    Rows wrong = rows;
    std::erase_if(wrong, [&](std::uint32_t row) { return verdict(model.score(row), settings.tie) == label(row); });
    return wrong;
  };

  Picker picker{.settings = settings, .order = rows};
  Patience patience;
  Rows wrong = mistakes();
  Model pocket = model;
  std::size_t fewest = wrong.size();
  std::uint64_t updates = 0;
  std::uint64_t step = 0;
  const std::uint64_t epoch = settings.order == Order::batch ? 1 : rows.size();
  const auto isSettled = [&](std::uint32_t row) { return settled(model, model.score(row), label(row)); };
  const auto stop = [&] {
    if (converges && wrong.empty() && std::ranges::all_of(rows, isSettled)) return Stop::converged;
    if (patience.epochs == 5) return Stop::tolerance;
    return updates == settings.maxUpdates || step == settings.epochs * epoch ? Stop::limit : Stop::running;
  };
  while (stop() == Stop::running && step < most) {
    const Model before = model;
    bool updated = false;
    for (const std::uint32_t row : picker.rowsOf(step, wrong))
      updated |= model.step(row, label(row), before.score(row), rateOf(settings, step / epoch));
    ++step;
    if (updated || (!converges && settings.order == Order::randomMistake)) wrong = mistakes();
    if (updated) picker.updated();
    updates += static_cast<std::uint64_t>(updated);
    if (wrong.size() < fewest) pocket = model;
    fewest = std::min(fewest, wrong.size());
    if (settings.tolerance && algorithm != "averaged" && step % epoch == 0) {
      patience.note(std::exchange(model.loss, 0) / static_cast<double>(rows.size()), *settings.tolerance);
    }
  }
  result.updates.push_back(updates);
  result.stop.push_back(stop());
  result.steps = std::max(result.steps, step);
  return pockets ? pocket : model;
}

Vector probabilitiesOf(const std::vector<RealModel>& models, std::size_t row) {
  Vector values;
  for (const RealModel& model : models) values.push_back(std::exp(model.score(row)));
  const double total = std::accumulate(values.begin(), values.end(), models.size() == 1 ? 1.0 : 0.0);
  for (double& value : values) value /= total;
  return values;
}

/// Adds up every row's latest gradient afresh in each step.
void trainSag(const Table& table, const Settings& settings, const Rows& rows, std::vector<RealModel>& models,
              Result& result) {
  double longest = 0;
  for (const std::uint32_t row : rows) longest = std::max(longest, inner(pointOf(table, row), pointOf(table, row)));
  const double lambda = 1 / (ownOr(settings, "C", 1.0) * static_cast<double>(rows.size()));
  const double rate = 1 / (((longest + (settings.fitBias ? 1 : 0)) / 4) + lambda);
  RandomState random(settings.seed);
  std::vector<Vector> latest(table.labels.size());
  result.steps = std::min(settings.epochs * rows.size(), settings.maxUpdates.value_or(~std::uint64_t{0}));
  for (std::uint64_t step = 0; step < result.steps; ++step) {
    const std::uint32_t drawn = rows[random.below(rows.size())];
    latest[drawn] = probabilitiesOf(models, drawn);
    const auto seen =
        static_cast<double>(std::ranges::count_if(latest, [](const Vector& each) { return !each.empty(); }));
    for (int k = 0; std::cmp_less(k, models.size()); ++k) {
      Plane& plane = models[k].plane;
      for (double& weight : plane.weights) weight *= 1 - (rate * lambda);
      for (const std::uint32_t row : rows) {
        if (latest[row].empty()) continue;
        const double change = rate / seen * (latest[row][k] - (table.labels[row] == (table.classes == 2 ? 1 : k)));
        for (std::size_t i = 0; i < plane.weights.size(); ++i)
          plane.weights[i] -= change * table.cells[row][i] / table.unit;
        plane.bias -= settings.fitBias ? change : 0;
      }
    }
  }
  result.updates.assign(models.size(), result.steps);
  result.stop.assign(models.size(), Stop::limit);
}

template <class Model>
int classOf(const std::vector<Model>& models, std::size_t row, const Settings& settings) {
  if (models.size() == 1) {
    const int sign = verdict(models[0].score(row), settings.tie);
    return sign == 0 ? -1 : static_cast<int>(sign == 1);
  }
  int chosen = -1;
  for (int k = static_cast<int>(models.size()) - 1; k >= 0; --k) {
    const bool wins = settings.multiclass == Multiclass::first
                          ? verdict(models[k].score(row), settings.tie) == 1
                          : chosen < 0 || models[k].score(row) >= models[chosen].score(row);
    if (wins) chosen = k;
  }
  return chosen;
}

template <class Model>
Result trainAll(const Table& table, const Settings& settings, std::uint64_t steps) {
  const Split split(table, settings);
  const bool joint = settings.algorithm == "sag";
  Result result;
  std::vector<Model> models;
  models.reserve(table.classes);
  for (int k = 0; k < (table.classes == 2 ? 1 : table.classes); ++k) {
    models.push_back(joint ? Model(table, settings, split.training, k)
                           : trainOne<Model>(table, settings, split.training, k, steps, result));
  }
  if constexpr (std::is_same_v<Model, RealModel>) {
    if (joint) trainSag(table, settings, split.training, models, result);
  }
  for (Model& model : models) model.finish(result);
  const auto wrong = [&](std::uint32_t row) { return classOf(models, row, settings) != table.labels[row]; };
  result.trainErrors = std::ranges::count_if(split.training, wrong);
  std::ranges::copy_if(split.test, std::back_inserter(result.misclassified), wrong);
  std::ranges::sort(result.misclassified);
  result.testErrors = result.misclassified.size();
  return result;
}

}  // namespace

DatasetPtr Table::dataset() const {
  std::vector<Vector> points;
  std::vector<std::string> names;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    points.push_back(pointOf(*this, row));
    names.push_back(std::to_string(labels[row]));
  }
  return makeDataset(points, names);
}

Result trainExactly(const Table& table, const Settings& settings, std::uint64_t steps) {
  return trainAll<ExactModel>(table, settings, steps);
}

Result trainInDoubles(const Table& table, const Settings& settings) {
  return trainAll<RealModel>(table, settings, ~std::uint64_t{0});
}

}  // namespace perceptron::reference
