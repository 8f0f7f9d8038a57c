#pragma once

#include "perceptron/training/textbooks.hpp"
#include "web/features/neuron/reading.hpp"
#include "web/plot/surface.hpp"

/// What the pictures of one neuron and of several have in common.
namespace perceptron::web {

/// A line into a neuron.
struct Wire {
  /// `others` is the sum of all the inputs that have no wire of their own.
  enum class Kind : std::uint8_t { input, others, bias };

  Kind kind = Kind::input;
  std::size_t input = 0;
  std::string name = {};
  /// The weight's: "w₁".
  std::string symbol = {};
  double value = 1;
  double weight = 0;
  /// The weight after the step, if that differs.
  std::optional<double> next = std::nullopt;
};

/// A reading, and how to draw it.
struct NeuronScene {
  const Session& session;
  const NeuronReading& reading;
  Notation notation;
  /// With names and more digits.
  bool large = false;
  /// How far the row's numbers have come along the wires. At 1 nothing moves.
  float flow = 1;
  /// The neuron of a network that is shown in its place.
  std::optional<std::size_t> inside = std::nullopt;

  [[nodiscard]] const Problem& problem() const { return session.problem(); }
  /// Whether it shows the hidden neurons and the output together.
  [[nodiscard]] bool network() const { return reading.hidden && !inside; }
  /// Whether it shows more than one neuron.
  [[nodiscard]] bool layered() const { return network() || reading.together; }
  [[nodiscard]] NeuronScene hiddenScene() const;
  /// That one while it looks inside a hidden neuron, and else this one.
  [[nodiscard]] NeuronScene onShow() const;
  /// Whether the inputs are a picture's pixels.
  [[nodiscard]] bool pictured() const;
  [[nodiscard]] bool hasBias() const;
  /// One model's, as many as `room` allows, which is at least 3.
  [[nodiscard]] std::vector<Wire> wires(std::size_t model, std::size_t room) const;
  [[nodiscard]] Wire inputWire(std::size_t model, std::size_t input) const;
  [[nodiscard]] Wire biasWire(std::size_t model) const;

  /// Says which row, and which weights.
  [[nodiscard]] std::string caption() const;
  /// "+1"
  [[nodiscard]] std::string outputText() const;
  [[nodiscard]] Color outputColor(const Palette& colors) const;
  /// Of several neurons, what the verdict is on: "Highest score: setosa".
  [[nodiscard]] std::string outcome() const;
  /// "✓ right", or what it should have been.
  [[nodiscard]] std::string verdict() const;
  [[nodiscard]] Color verdictColor(const Palette& colors) const;
  /// For those who cannot see it.
  [[nodiscard]] std::string summary() const;
};

/// Orange for a positive weight and blue for a negative one, and thicker the nearer it is to `largest`.
[[nodiscard]] Stroke wireStroke(const Palette& colors, double weight, double largest, float thickest);

/// A wire is an S-curve that leaves and arrives across, or else downwards. This is a `share` of its way.
[[nodiscard]] Point onWire(Point from, Point to, bool across, float share);
/// With a dot on it while `flow` is from 0 to below 1.
void drawWire(Surface& surface, Point from, Point to, bool across, Stroke stroke, float flow);

void drawPill(Surface& surface, Rect box, std::string_view words, Color edge, Color ground);

/// With as many digits as fit, up to `most`.
[[nodiscard]] std::string fittedNumber(double value, float width, int most, TextStyle style = {});
/// Of its shortest form.
[[nodiscard]] float leastWidthOf(double value, TextStyle style = {});

}  // namespace perceptron::web
