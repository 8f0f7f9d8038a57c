#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "perceptron/numerics/deadline.hpp"
#include "web/shared/regions.hpp"

namespace perceptron::web {

/// Scores that change only in steps, across some lines.
struct StepScores {
  /// What the sign of a line adds to a model's score.
  struct Vote {
    std::size_t model = 0;
    double weight = 0;
  };

  /// Each line's own score.
  std::function<std::vector<double>(Spot)> linesAt;
  /// If not, the lines are curves.
  bool straight = true;
  /// One a line, if the scores are the sums of those. The lines can then be millions.
  std::vector<Vote> votes = {};
  std::size_t models = 1;
  /// For any other scores.
  std::function<std::vector<double>(Spot)> scoresAt = nullptr;
};

/// The regions of such scores, which a grid would make a staircase of. It cuts the window along the lines themselves,
/// and leaves a piece whole once those that cross it cannot change its verdict.
class StepRegions {
 public:
  /// The settings and the pins' spans must outlive it.
  StepRegions(StepScores scores, const Window& window, const Settings& settings, Pins pins);

  /// Nothing if the deadline came first. The next call then goes on.
  [[nodiscard]] std::optional<Regions> cut(Deadline deadline);

 private:
  // All places here are in a window from 0 to 1.
  static constexpr std::size_t border = ~std::size_t{0};

  /// Of a convex polygon, with the one of `banks_` that the edge from it lies on.
  struct Corner {
    Spot at;
    std::size_t bank = border;
  };
  /// Within one, the lines are taken to be straight.
  struct Facet {
    std::vector<Corner> corners;
    std::vector<std::uint32_t> pins = {};
  };
  struct Piece : Facet {
    /// The lines that may cross it, and the sums of the votes of all others.
    std::vector<std::uint32_t> open;
    std::vector<double> sums;
    /// Whether it lies in an area already, and is cut further only for its shades.
    bool shading = false;
  };
  /// A stretch of one side of a cut, and the verdict there.
  struct Stretch {
    Spot from;
    Spot to;
    int verdict;
  };

  [[nodiscard]] Spot inWindow(Spot at) const;
  [[nodiscard]] Spot placeOfPin(std::uint32_t pin) const;
  void begin(const Facet& facet);
  void fanOut(const Facet& facet, std::uint32_t pin);
  void settleLines(Piece& piece) const;
  [[nodiscard]] std::vector<double> scoresIn(const Piece& piece, Spot at) const;
  [[nodiscard]] bool sureOf(const Piece& piece, int verdict) const;
  void addArea(Piece& piece, Regions::Patch patch);
  void cutOrKeep(Piece piece);
  [[nodiscard]] Facet half(const Facet& facet, const Slice& line, std::size_t bank) const;
  [[nodiscard]] Regions finish();

  StepScores scores_;
  Window window_;
  const Settings* settings_;
  Pins pins_;
  double leastPerimeter_;
  double mostVotes_ = 0;

  std::vector<Facet> facets_;
  /// The lines and the pieces of the facet that is being cut.
  std::vector<Slice> lines_;
  std::vector<Piece> pieces_;
  /// Two for each cut.
  std::vector<std::vector<Stretch>> banks_;
  Regions regions_;
  /// One a patch of the shading.
  std::vector<double> leads_;
};

}  // namespace perceptron::web
