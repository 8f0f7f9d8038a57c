#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "web/app/app.hpp"

namespace perceptron::web {

inline constexpr const char* neuronView = "neuron";

/// One training row on its way through the neurons, in the numbers that the learner sees.
struct NeuronReading {
  static constexpr std::size_t mostInputs = 8;

  std::size_t position = 0;
  /// The weights are the current ones from before the step, as in its card. Else they are the present answer.
  bool beforeStep = false;
  /// Of that step: how many rows its batch summed, and whether the row was right but within the margin.
  std::size_t summed = 0;
  bool tooClose = false;
  /// All the classes' neurons are shown.
  bool together = false;
  /// The verdict is on the class that they choose. Else it is on `model`, as is a step of neurons that learn apart.
  bool choosesClass = false;
  /// The neuron that is watched, or of several the one that the step says most about.
  std::size_t model = 0;

  std::vector<double> inputs = {};
  /// Where the inputs are the model's own and not the terms: what they are called, and each one's number.
  std::optional<InputWords> ownInputs = std::nullopt;
  std::vector<std::uint64_t> numbers = {};
  /// One a model.
  std::vector<Plane> planes = {};
  std::vector<double> scores = {};
  /// The weights of `model` after the step, if it changed them.
  std::optional<Plane> next = std::nullopt;
  /// The inputs that matter most, the strongest first.
  std::vector<std::size_t> strongest = {};

  /// Of `model`: −1 or +1. The output is 0 for a score of 0 that stands for neither class.
  int label = 0;
  int output = 0;
  /// The row's class, and the one that all the neurons choose, or `noClass`.
  int truth = 0;
  int predicted = 0;

  /// The same row in the hidden layer, if there is one. There a model is a hidden neuron, which is never judged.
  std::shared_ptr<NeuronReading> hidden = nullptr;
  bool ofHidden = false;

  [[nodiscard]] Weights weights() const { return beforeStep ? Weights::current : Weights::answer; }
  [[nodiscard]] bool right() const { return choosesClass ? predicted == truth : output == label; }
  /// The neuron that the verdict is about, or `noClass`.
  [[nodiscard]] int judged() const { return choosesClass ? predicted : static_cast<int>(model); }
};

/// The training position that the Neuron view has been set to, if it is on screen.
[[nodiscard]] std::optional<std::size_t> chosenPosition(const App& app);

/// The neuron of a network that it has been set to look inside, likewise.
[[nodiscard]] std::optional<std::size_t> chosenNeuron(const App& app);

/// Of a chosen position, or else of the row that the last step visited, or else of the first.
[[nodiscard]] NeuronReading readNeurons(const Session& session, std::optional<std::size_t> chosen,
                                        std::optional<std::size_t> inside = std::nullopt);

/// The watched answer in the data's own units, if that is a line among the features and so can be a hidden neuron.
[[nodiscard]] std::optional<Plane> lineToKeep(const Session& session);

/// The setup that starts from the weights of `reading`, with one of its neuron's replaced: an input's, or else the
/// bias. A hidden neuron's weight is simply changed.
[[nodiscard]] Setup withWeight(const App& app, const NeuronReading& reading, std::optional<std::size_t> input,
                               double value);

/// Whether the training rows are a logic gate's: two classes, and up to eight rows of zeros and ones.
[[nodiscard]] bool isTruthTable(const Problem& problem);

}  // namespace perceptron::web
