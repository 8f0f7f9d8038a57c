#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "perceptron/numerics/deadline.hpp"
#include "web/shared/regions.hpp"

namespace perceptron::web {

/// Scores that are not flat. They change smoothly, or else only in steps, across some lines.
struct ScoreField {
  /// What the sign of a line adds to a model's score.
  struct Vote {
    std::size_t model = 0;
    double weight = 0;
    /// Set in each cell. A corner whose value is no larger is on the line, as where many lines meet.
    double trace = 0;
  };

  /// The smooth scores, or else each line's own.
  std::function<std::vector<double>(Spot)> valuesAt;
  /// Along each side of the grid that samples those. Straight lines need only one.
  std::size_t cells = 1;
  /// Of the steps: how many scores they make, and one vote a line. The lines can be millions.
  std::size_t models = 0;
  std::vector<Vote> votes = {};
  /// If the scores between the lines are not the sums of the votes.
  std::function<std::vector<double>(Spot)> scoresAt = nullptr;
};

/// Makes the mesh of such scores. A grid alone would make a staircase of steps, so it cuts each cell along the lines
/// themselves, and leaves a piece whole once those that cross it make no difference that could be seen.
class Mesher {
 public:
  /// The settings and the pins must outlive it.
  Mesher(ScoreField field, const Window& window, const Settings& settings, std::span<const Spot> pins = {});

  /// False if the deadline came first. The next call then goes on.
  bool fill(Deadline deadline);
  [[nodiscard]] const Mesh& mesh() const { return mesh_; }

 private:
  /// The values at its corners are those of the lines that are still `open`, since they cross it.
  struct Piece : Mesh::Facet {
    std::vector<ScoreField::Vote> open;
    /// Of the votes of all other lines.
    std::vector<double> sums;

    void settleLines();
    void joinEqualLines();
  };

  [[nodiscard]] Vertex sample(std::size_t column, std::size_t row, bool lastUse);
  void beginCell(std::size_t column, std::size_t row);
  void cutOrKeep(Piece piece);
  void split(const Piece& piece, const Height& height);
  /// Its corners, with the models' scores.
  [[nodiscard]] Polygon scored(const Piece& piece) const;

  ScoreField field_;
  const Settings* settings_;
  std::span<const Spot> pins_;
  /// Of one model.
  double allVotes_ = 0;
  /// By cell and by corner of the grid, in rows from the bottom.
  std::vector<std::vector<std::uint32_t>> pinsIn_;
  std::vector<std::vector<double>> samples_;
  std::size_t cellsBegun_ = 0;
  std::size_t cuts_ = 0;
  std::vector<Piece> pieces_;
  Mesh mesh_;
};

}  // namespace perceptron::web
