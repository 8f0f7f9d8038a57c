#pragma once

#include "web/features/neuron/views/wires.hpp"

namespace perceptron::web {

/// A gate's rows, each with its wanted output and what the present answer gives.
class TruthTable {
 public:
  static constexpr float rowHeight = 26;

  [[nodiscard]] static float heightFor(const Problem& problem);
  /// The least that has room for the hidden neurons' outputs too.
  [[nodiscard]] static float widthFor(const Problem& problem);

  TruthTable(const NeuronScene& scene, Rect area);

  void draw(Surface& surface) const;
  [[nodiscard]] Rect rowArea(std::size_t position) const;
  [[nodiscard]] std::string spoken(std::size_t position) const;

 private:
  static constexpr float bitWidth = 23;
  static constexpr float outputsWidth = 172;

  /// The inputs, and then the hidden neurons' outputs.
  [[nodiscard]] std::vector<double> bits(std::size_t position) const;
  [[nodiscard]] int predicted(std::size_t position) const;
  /// The row's class, and the output that stands for it: "0 (−1)".
  [[nodiscard]] std::string wanted(std::size_t position) const;
  /// Of a class, as the neuron writes it.
  [[nodiscard]] std::string outputText(int label) const;

  const NeuronScene& scene_;
  Rect area_;
  std::vector<double> scores_;
};

}  // namespace perceptron::web
