#include "web/shared/regions.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "perceptron/models/classifier.hpp"

namespace perceptron::web {

namespace {

/// A corner of a convex piece, by its shares of a facet's two sides. `cut` marks the edge that leaves it.
struct Corner {
  double along = 0;
  double aside = 0;
  bool cut = false;
};
using Piece = std::vector<Corner>;

struct Vertex {
  Spot at;
  std::span<const double> scores;
};

/// Three places with their scores, which are linear in between and beyond.
struct Facet {
  std::array<Vertex, 3> vertices;

  static double mixed(double start, double first, double second, const Corner& corner) {
    return start + ((first - start) * corner.along) + ((second - start) * corner.aside);
  }
  [[nodiscard]] double score(std::size_t model, const Corner& corner) const {
    return mixed(vertices[0].scores[model], vertices[1].scores[model], vertices[2].scores[model], corner);
  }
  [[nodiscard]] Spot spot(const Corner& corner) const {
    return {mixed(vertices[0].at.x, vertices[1].at.x, vertices[2].at.x, corner),
            mixed(vertices[0].at.y, vertices[1].at.y, vertices[2].at.y, corner)};
  }
  /// Empty outside the triangle, and for one without area.
  [[nodiscard]] std::optional<Corner> find(Spot spot) const {
    const auto from = [&](Spot to) { return Spot{to.x - vertices[0].at.x, to.y - vertices[0].at.y}; };
    const auto cross = [](Spot one, Spot other) { return (one.x * other.y) - (one.y * other.x); };
    const Spot first = from(vertices[1].at);
    const Spot second = from(vertices[2].at);
    const Corner corner{cross(from(spot), second) / cross(first, second),
                        cross(first, from(spot)) / cross(first, second)};
    constexpr double slack = 1e-9;
    const bool inside = corner.along >= -slack && corner.aside >= -slack && corner.along + corner.aside <= 1 + slack;
    return inside ? std::optional(corner) : std::nullopt;
  }
};

/// One thing that a verdict needs: a model's score above another's. Either may be `zero` instead.
struct Condition {
  static constexpr std::size_t zero = ~std::size_t{0};

  std::size_t higher;
  std::size_t lower;
  bool orEqual;
  /// An edge between two regions belongs to one of them.
  bool ownsEdge;

  [[nodiscard]] double lead(std::span<const double> scores) const {
    return (higher == zero ? 0 : scores[higher]) - (lower == zero ? 0 : scores[lower]);
  }
  [[nodiscard]] double lead(const Facet& facet, const Corner& corner) const {
    const auto& [start, first, second] = facet.vertices;
    return Facet::mixed(lead(start.scores), lead(first.scores), lead(second.scores), corner);
  }
};

std::vector<Condition> conditionsOf(std::size_t verdict, std::size_t models, const Settings& settings) {
  const Tie tie = tieOfPredictions(settings);
  constexpr std::size_t zero = Condition::zero;
  if (models == 1 && verdict == 0) return {{zero, 0, tie == Tie::negative, false}};
  if (models == 1) return {{0, zero, tie == Tie::positive, true}};
  std::vector<Condition> conditions;
  const bool first = settings.multiclass == Multiclass::first;
  for (std::size_t rival = 0; rival < (first ? verdict : models); ++rival) {
    if (first) {
      conditions.push_back({zero, rival, tie != Tie::positive, false});
    } else if (rival != verdict) {
      conditions.push_back({verdict, rival, verdict < rival, verdict < rival});
    }
  }
  if (first) conditions.push_back({verdict, zero, tie == Tie::positive, true});
  return conditions;
}

/// The part of a piece where a condition holds by more than `margin`.
Piece where(const Piece& piece, const Facet& facet, const Condition& condition, double margin) {
  Piece kept;
  const auto inside = [&](double value) { return value > 0 || (condition.orEqual && value == 0); };
  for (std::size_t i = 0; i < piece.size(); ++i) {
    const Corner& from = piece[i];
    const Corner& to = piece[(i + 1) % piece.size()];
    const double before = condition.lead(facet, from) - margin;
    const double after = condition.lead(facet, to) - margin;
    if (inside(before)) kept.push_back(from);
    if (inside(before) == inside(after)) continue;
    const double share = before / (before - after);
    kept.push_back({std::lerp(from.along, to.along, share), std::lerp(from.aside, to.aside, share),
                    inside(before) ? condition.ownsEdge : from.cut});
  }
  return kept;
}

class Cutter {
 public:
  Cutter(const ScoreGrid& grid, const Settings& settings, const Pins& pins, bool shaded)
      : grid_(grid), settings_(settings), pins_(pins) {
    for (std::size_t verdict = 0; verdict < std::max<std::size_t>(grid.models, 2); ++verdict)
      conditions_.push_back(conditionsOf(verdict, grid.models, settings));
    if (shaded) chooseShades();
  }

  Regions cut() && {
    if (grid_.cells == 1) {
      cut({{vertex(0, 0), vertex(1, 0), vertex(0, 1)}}, {{0, 0}, {1, 0}, {1, 1}, {0, 1}});
      return std::move(regions_);
    }
    std::vector<std::vector<std::uint32_t>> pinsIn(grid_.cells * grid_.cells);
    const auto cells = static_cast<double>(grid_.cells);
    for (std::uint32_t pin = 0; pin < pins_.spots.size(); ++pin) {
      const double column = std::floor((pins_.spots[pin].x - grid_.window.left) / grid_.window.width() * cells);
      const double row = std::floor((pins_.spots[pin].y - grid_.window.bottom) / grid_.window.height() * cells);
      if (column >= 0 && column < cells && row >= 0 && row < cells)
        pinsIn[static_cast<std::size_t>((row * cells) + column)].push_back(pin);
    }
    for (std::size_t cell = 0; cell < pinsIn.size(); ++cell)
      cutCell(cell % grid_.cells, cell / grid_.cells, pinsIn[cell]);
    return std::move(regions_);
  }

 private:
  [[nodiscard]] Vertex vertex(std::size_t column, std::size_t row) const {
    const auto share = [&](std::size_t index) { return static_cast<double>(index) / static_cast<double>(grid_.cells); };
    const Window& window = grid_.window;
    return {{std::lerp(window.left, window.right, share(column)), std::lerp(window.bottom, window.top, share(row))},
            grid_.at(column, row)};
  }

  [[nodiscard]] double lead(int verdict, std::span<const double> scores) const {
    if (verdict == noClass) return 0;
    double least = HUGE_VAL;
    for (const Condition& condition : conditions_[verdict]) least = std::min(least, condition.lead(scores));
    return least;
  }

  /// Even steps of the lead. A polynomial soars in the window's corners, so the very largest leads do not count.
  void chooseShades() {
    std::vector<double> leads;
    for (std::size_t at = 0; at < grid_.scores.size(); at += grid_.models) {
      const auto scores = std::span(grid_.scores).subspan(at, grid_.models);
      leads.push_back(lead(predict(scores, settings_), scores));
    }
    const auto large = leads.begin() + static_cast<std::ptrdiff_t>(leads.size() * 9 / 10);
    std::ranges::nth_element(leads, large);
    shadeStep_ = *large / (Regions::deepestShade + 1.5);
  }

  [[nodiscard]] int shadeOf(double lead) const {
    return shadeStep_ > 0 ? static_cast<int>(std::clamp<double>(lead / shadeStep_, 0, Regions::deepestShade)) : 0;
  }

  /// A cell that continues the last patch along its row only widens it.
  static void addCell(std::vector<Regions::Patch>& patches, int verdict, int shade, Spot low, Spot high) {
    if (!patches.empty() && patches.back().verdict == verdict && patches.back().shade == shade) {
      std::vector<Spot>& last = patches.back().corners;
      if (last.size() == 4 && last[1].x == low.x && last[2].x == low.x && last[0].y == low.y && last[1].y == low.y &&
          last[2].y == high.y && last[3].y == high.y) {
        last[1].x = last[2].x = high.x;
        return;
      }
    }
    patches.push_back({verdict, shade, {low, {high.x, low.y}, high, {low.x, high.y}}});
  }

  void cutCell(std::size_t column, std::size_t row, std::span<const std::uint32_t> pins) {
    const std::array corners{vertex(column, row), vertex(column + 1, row), vertex(column + 1, row + 1),
                             vertex(column, row + 1)};
    const std::array halves{Facet{{corners[0], corners[1], corners[2]}}, Facet{{corners[0], corners[2], corners[3]}}};
    const int verdict = predict(corners[0].scores, settings_);
    const int shade = shadeOf(lead(verdict, corners[0].scores));
    bool alike = true;
    bool oneShade = true;
    for (const Vertex& corner : corners) {
      alike = alike && predict(corner.scores, settings_) == verdict;
      oneShade = oneShade && shadeOf(lead(verdict, corner.scores)) == shade;
    }
    for (const std::uint32_t pin : pins) alike = alike && pins_.verdicts[pin] == verdict;
    if (!alike) {
      for (const Facet& half : halves) cutAround(half, pins);
      return;
    }
    if (verdict == noClass) return;
    addCell(regions_.areas, verdict, 0, corners[0].at, corners[2].at);
    if (!oneShade) {
      for (const Facet& half : halves) addShading(half, {{0, 0}, {1, 0}, {0, 1}}, verdict);
    } else if (shade > 0) {
      addCell(regions_.shading, verdict, shade, corners[0].at, corners[2].at);
    }
  }

  /// A pin that would lie in the wrong region becomes a corner of three smaller triangles, with its true scores.
  void cutAround(const Facet& facet, std::span<const std::uint32_t> pins) {
    std::vector<std::uint32_t> inside;
    std::optional<std::uint32_t> stray;
    std::vector<double> scores(grid_.models);
    for (const std::uint32_t pin : pins) {
      const std::optional<Corner> corner = facet.find(pins_.spots[pin]);
      if (!corner) continue;
      for (std::size_t model = 0; model < scores.size(); ++model) scores[model] = facet.score(model, *corner);
      if (!stray && predict(scores, settings_) != pins_.verdicts[pin]) {
        stray = pin;
      } else {
        inside.push_back(pin);
      }
    }
    if (!stray) {
      cut(facet, {{0, 0}, {1, 0}, {0, 1}});
      return;
    }
    scores = pins_.scoresOf(*stray);
    const Spot at = pins_.spots[*stray];
    std::erase_if(inside, [&](std::uint32_t pin) { return pins_.spots[pin].x == at.x && pins_.spots[pin].y == at.y; });
    for (std::size_t side = 0; side < 3; ++side)
      cutAround({{Vertex{at, scores}, facet.vertices[side], facet.vertices[(side + 1) % 3]}}, inside);
  }

  [[nodiscard]] Piece won(Piece piece, const Facet& facet, int verdict, double margin) const {
    for (const Condition& condition : conditions_[verdict]) {
      if (!piece.empty()) piece = where(piece, facet, condition, margin);
    }
    return piece;
  }

  static Regions::Patch patchOf(const Piece& piece, const Facet& facet, int verdict, int shade) {
    Regions::Patch patch{verdict, shade};
    patch.corners.reserve(piece.size());
    for (const Corner& corner : piece) patch.corners.push_back(facet.spot(corner));
    return patch;
  }

  void cut(const Facet& facet, const Piece& whole) {
    for (int verdict = 0; std::cmp_less(verdict, conditions_.size()); ++verdict) {
      const Piece piece = won(whole, facet, verdict, 0);
      if (piece.size() < 3) continue;
      regions_.areas.push_back(patchOf(piece, facet, verdict, 0));
      for (std::size_t i = 0; i < piece.size(); ++i) {
        if (piece[i].cut) regions_.edges.push_back({facet.spot(piece[i]), facet.spot(piece[(i + 1) % piece.size()])});
      }
      addShading(facet, piece, verdict);
    }
  }

  void addShading(const Facet& facet, Piece piece, int verdict) {
    double least = HUGE_VAL;
    for (const Condition& condition : conditions_[verdict]) {
      for (const Corner& corner : piece) least = std::min(least, condition.lead(facet, corner));
    }
    for (int shade = std::max(shadeOf(least), 1); shade <= Regions::deepestShade && shadeStep_ > 0; ++shade) {
      piece = won(std::move(piece), facet, verdict, shade * shadeStep_);
      if (piece.size() < 3) return;
      // One score's bands are convex, so they need not be painted over each other.
      const Piece band = grid_.models == 1 && shade < Regions::deepestShade
                             ? won(piece, facet, 1 - verdict, -(shade + 1.2) * shadeStep_)
                             : piece;
      regions_.shading.push_back(patchOf(band, facet, verdict, shade));
    }
  }

  const ScoreGrid& grid_;
  const Settings& settings_;
  const Pins& pins_;
  /// By verdict.
  std::vector<std::vector<Condition>> conditions_;
  double shadeStep_ = 0;
  Regions regions_;
};

bool usable(const ScoreGrid& grid) {
  return !grid.scores.empty() && std::ranges::all_of(grid.scores, [](double score) { return std::isfinite(score); });
}

}  // namespace

Regions regionsOf(const ScoreGrid& grid, const Settings& settings, const Pins& pins) {
  return usable(grid) ? Cutter(grid, settings, pins, true).cut() : Regions{};
}

Segments edgesOf(const ScoreGrid& grid, const Settings& settings) {
  return usable(grid) ? Cutter(grid, settings, {}, false).cut().edges : Segments{};
}

}  // namespace perceptron::web
