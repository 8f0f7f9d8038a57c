#pragma once

#include "web/features/neuron/views/wires.hpp"

namespace perceptron::web {

/// One neuron, from left to right: the inputs, their weights, the sum, the step and the output.
class NeuronFigure {
 public:
  struct WireLine {
    Wire wire;
    Rect value;
    Rect weight;

    /// The stretch of the wire between the two.
    [[nodiscard]] Rect track() const { return {value.right(), value.y, weight.x - value.right(), value.height}; }
  };

  /// The height that gives each wire its room, up to `most` of them.
  [[nodiscard]] static float heightFor(const NeuronScene& scene, std::size_t most);

  NeuronFigure(const NeuronScene& scene, Rect area);

  void draw(Surface& surface) const;
  [[nodiscard]] const std::vector<WireLine>& rows() const { return rows_; }

 private:
  void drawRow(Surface& surface, const WireLine& row, double largest) const;
  void drawPictures(Surface& surface) const;
  void drawBody(Surface& surface) const;

  const NeuronScene& scene_;
  Rect area_;
  std::vector<WireLine> rows_;
  /// The row times the weights, where they are pictures.
  Rect pictures_;
  Rect sum_;
  Rect step_;
  Rect output_;
};

/// Several neurons, from top to bottom: the inputs, any hidden neurons, the output or one for each class, and the
/// verdict.
class LayerFigure {
 public:
  struct Column {
    std::size_t model = 0;
    Rect area;
  };

  LayerFigure(const NeuronScene& scene, Rect area);

  void draw(Surface& surface) const;
  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] const std::vector<Column>& hidden() const { return hidden_; }

 private:
  void drawInputs(Surface& surface, const NeuronScene& scene, std::span<const Column> neurons) const;
  void drawHidden(Surface& surface) const;
  void drawColumn(Surface& surface, const Column& column) const;

  const NeuronScene& scene_;
  Rect inputs_;
  Rect outcome_;
  float side_ = 0;
  std::vector<Column> columns_;
  std::vector<Column> hidden_;
  /// The places of the hidden neurons, and then of the output's bias.
  std::vector<Rect> middle_;
};

/// Whichever of the two suits the reading.
void drawNeurons(Surface& surface, const NeuronScene& scene, Rect area);

}  // namespace perceptron::web
