#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "perceptron/inputs/settings.hpp"
#include "perceptron/text/python_script.hpp"
#include "perceptron/text/text.hpp"

namespace perceptron {

struct Entries;
struct PlaneSize;
class Workspace;

/// `current` is what the rule updates. `answer` is the result: the pocket, the mean, or the same.
enum class Weights : std::uint8_t { current, answer };

/// What a model calls the inputs of its neuron, where those are not the terms.
struct InputWords {
  /// "K" and "α y"
  std::string_view symbol;
  std::string_view weight;
  /// Of one input, whose number is `{0}`.
  Phrase name;
  /// One sentence on what the inputs are.
  Phrase key;
};

/// One such input, for one row. The score is b + Σ weight × value.
struct OwnInput {
  /// They ascend. A run's models share an input if they give it the same key.
  std::uint64_t key = 0;
  /// As the reader counts it.
  std::uint64_t number = 0;
  double weight = 0;
  double value = 0;
};

/// What there is to show of a model. A run's current models have one form at all steps, and so have its answers.
struct Form {
  /// It is w·x + b, so its plane has weights.
  bool flat = false;
  /// Given if its neuron has inputs of its own, as it must if it is not flat.
  std::optional<InputWords> ownInputs = std::nullopt;
  /// Those are training rows, with their positions as keys, and each has an α.
  bool hasAlpha = false;
  /// Or they are the signs of lines of its own. Its score then changes only across those, and has no bias.
  bool ofLines = false;
};

class Model;
using ModelPtr = std::unique_ptr<const Model>;

/// One class against the rest, as it was at one step. It reads its run's rows, so the run or a copy must outlive it.
class Model {
 public:
  explicit Model(Workspace& workspace) : workspace_(&workspace) {}
  Model(const Model&) = default;
  Model& operator=(const Model&) = delete;
  virtual ~Model() = default;

  /// A constant.
  [[nodiscard]] virtual const Form& form() const = 0;

  /// Raw scores, which decide as the true ones do.
  virtual void scores(std::span<const std::uint32_t> ids, std::span<double> scores) const = 0;
  /// Numbers with the signs of those scores, which may be quicker to find.
  virtual void signs(std::span<const std::uint32_t> ids, std::span<double> signs) const { scores(ids, signs); }
  /// Of a row as `Workspace::rowOf` gives it.
  [[nodiscard]] virtual double score(std::span<const double> row) const = 0;
  /// The same from the row's terms that are not 0, if the model can do without the others.
  [[nodiscard]] virtual std::optional<double> sparseScore(const Entries& /*row*/) const { return std::nullopt; }
  /// Unless this is overridden, raw scores are as `Arithmetic` defines them.
  [[nodiscard]] virtual double trueScore(double raw) const;

  /// In the data's own units. A model that is not flat has only the bias.
  [[nodiscard]] virtual Plane plane() const { return {}; }
  /// Of that plane, which on sparse data is much longer to make.
  [[nodiscard]] virtual PlaneSize size() const;
  /// Those whose weight is not 0, with their values for a training row.
  [[nodiscard]] virtual std::vector<OwnInput> ownInputs(std::uint32_t /*position*/) const { return {}; }
  /// Where those are the signs of lines, in the same order: numbers in proportion to their scores, and their weights.
  [[nodiscard]] virtual std::vector<double> lineScores(std::span<const double> /*row*/) const { return {}; }
  [[nodiscard]] virtual std::vector<Plane> linePlanes() const { return {}; }
  /// One a training row, or none.
  [[nodiscard]] virtual std::vector<double> alpha() const { return {}; }

  /// Adds to a model file what it holds beside the biases, for `all` the models of this one's run.
  virtual void addParameters(Json& file, std::span<const ModelPtr> all) const = 0;
  /// Adds those of a model file to a NumPy script, and `scores(points)`.
  virtual void addScores(python::Script& script, const Json& file) const = 0;

 protected:
  [[nodiscard]] Workspace& workspace() const { return *workspace_; }

 private:
  Workspace* workspace_;
};

}  // namespace perceptron
