#include "web/shared/mesher.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>
#include <utility>

#include "perceptron/models/classifier.hpp"

namespace perceptron::web {

namespace {

/// Past this, memory matters more than time.
constexpr std::size_t manyLines = 100'000;

double signOfLine(double value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

/// A share of the window, about as large as a pixel. Very many lines can make a whole band of specks, which would take
/// seconds to cut, so then it is up to four times that.
double leastSizeFor(std::size_t lines) {
  return std::clamp(std::sqrt(static_cast<double>(lines) / 2000), 1.0, 4.0) / 500;
}

}  // namespace

Mesher::Mesher(ScoreField field, const Window& window, const Settings& settings, std::span<const Spot> pins)
    : field_(std::move(field)),
      settings_(&settings),
      pins_(pins),
      pinsIn_(field_.cells * field_.cells),
      samples_((field_.cells + 1) * (field_.cells + 1)),
      mesh_{window} {
  for (const ScoreField::Vote& vote : field_.votes) allVotes_ += vote.weight / static_cast<double>(field_.models);
  const auto cells = static_cast<double>(field_.cells);
  for (std::uint32_t pin = 0; pin < pins.size(); ++pin) {
    const double column = std::floor((pins[pin].x - window.left) / window.width() * cells);
    const double row = std::floor((pins[pin].y - window.bottom) / window.height() * cells);
    if (column >= 0 && column < cells && row >= 0 && row < cells)
      pinsIn_[static_cast<std::size_t>((row * cells) + column)].push_back(pin);
  }
}

bool Mesher::fill(Deadline deadline) {
  while (!pieces_.empty() || cellsBegun_ < pinsIn_.size()) {
    if (pieces_.empty()) {
      beginCell(cellsBegun_ % field_.cells, cellsBegun_ / field_.cells);
    } else {
      Piece piece = std::move(pieces_.back());
      pieces_.pop_back();
      cutOrKeep(std::move(piece));
    }
    if (deadline.passed()) return false;
  }
  return true;
}

/// Four cells share a corner, unless a row of such samples would fill the memory.
Vertex Mesher::sample(std::size_t column, std::size_t row, bool lastUse) {
  const auto cells = static_cast<double>(field_.cells);
  const Spot at = mesh_.window.at({static_cast<double>(column) / cells, static_cast<double>(row) / cells});
  std::vector<double>& values = samples_[(row * (field_.cells + 1)) + column];
  if (values.empty()) values = field_.valuesAt(at);
  return {at, lastUse || values.size() > manyLines ? std::exchange(values, std::vector<double>()) : values};
}

void Mesher::beginCell(std::size_t column, std::size_t row) {
  Piece piece{{{}, std::move(pinsIn_[cellsBegun_++])}, field_.votes, std::vector<double>(field_.models)};
  for (const auto& [right, up] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}})
    piece.corners.push_back(sample(column + right, row + up, right + up == 0));
  if (field_.models == 0) {
    mesh_.facets.emplace_back(std::move(piece.corners), std::move(piece.pins));
    return;
  }
  for (const Vertex& corner : piece.corners) {
    for (std::size_t line = 0; line < piece.open.size(); ++line)
      piece.open[line].trace += 1e-11 * std::abs(corner.values[line]);
  }
  piece.settleLines();
  piece.joinEqualLines();
  if (field_.cells == 1 || piece.open.empty()) {
    pieces_.push_back(std::move(piece));
    return;
  }
  // Only in a triangle can each curve be taken for a straight line.
  split(piece, [&](const Vertex& corner) { return areaOf(piece.corners[0].at, piece.corners[2].at, corner.at); });
}

/// Counts the votes of the lines that do not cross it. This takes most of the time, and branches would be guessed
/// wrong.
void Mesher::Piece::settleLines() {
  std::size_t kept = 0;
  for (std::size_t line = 0; line < open.size(); ++line) {
    const ScoreField::Vote vote = open[kept] = open[line];
    int above = 0;
    int below = 0;
    for (Vertex& corner : corners) {
      const double value = corner.values[kept] = corner.values[line];
      above |= static_cast<int>(value > vote.trace);
      below |= static_cast<int>(value < -vote.trace);
    }
    sums[vote.model] += vote.weight * (above - below);
    kept += above & below & static_cast<int>(vote.weight > 0);
  }
  const auto shorten = [kept](auto& list) {
    list.resize(kept);
    // Pieces wait their turn with millions of lines.
    if (kept > manyLines) list.shrink_to_fit();
  };
  shorten(open);
  for (Vertex& corner : corners) shorten(corner.values);
}

/// A run on a few whole numbers comes back to the same lines, whose votes together are worth an exact cut.
void Mesher::Piece::joinEqualLines() {
  std::unordered_map<std::int64_t, std::size_t> firstOf;
  for (std::size_t line = 0; line < open.size(); ++line) {
    // Its values as the digits of one number, in a base that other lines will not match.
    double print = static_cast<double>(open[line].model) * 1e10;
    for (const Vertex& corner : corners)
      print = (print * std::numbers::e) + (corner.values[line] / open[line].trace / 10);
    const std::size_t first = firstOf.try_emplace(std::llround(print), line).first->second;
    if (first != line) open[first].weight += std::exchange(open[line].weight, 0);
  }
  settleLines();
}

void Mesher::cutOrKeep(Piece piece) {
  double open = 0;
  std::size_t heaviest = 0;
  for (std::size_t line = 0; line < piece.open.size(); ++line) {
    open += piece.open[line].weight;
    if (piece.open[line].weight > piece.open[heaviest].weight) heaviest = line;
  }
  const double weight = open > 0 ? piece.open[heaviest].weight : 0;
  Window box = emptyWindow;
  for (const Vertex& corner : piece.corners) box.hold(corner.at);
  const double wide = box.width() / mesh_.window.width();
  const double tall = box.height() / mesh_.window.height();

  const double size = std::max(wide, tall) / leastSizeFor(field_.votes.size());
  const bool crowded = 16 * weight < open;
  // None of its lines would be seen as a step in the shading.
  const bool faint = weight < allVotes_ / 50 && open < allVotes_ / 8 && (crowded || size < 30);
  const bool sure = open == 0 || (faint && open < leadOf(piece.sums, *settings_));
  if (sure || size < (crowded ? 6 : 1)) {
    Polygon corners = scored(piece);
    const auto verdictAt = [&](const Vertex& corner) { return predict(corner.values, *settings_); };
    // Many light lines make a nearly smooth score, for which a small piece's corners can speak, as in a grid.
    if (sure || size < 1 || std::ranges::count(corners, verdictAt(corners[0]), verdictAt) == std::ssize(corners)) {
      // Between straight lines, a pin with another verdict lies on one of them, and must not bend it.
      if (sure && field_.cells == 1) piece.pins.clear();
      mesh_.facets.emplace_back(std::move(corners), std::move(piece.pins));
      return;
    }
  }
  if (!crowded) {
    split(piece, [heaviest, trace = piece.open[heaviest].trace](const Vertex& corner) {
      return std::abs(corner.values[heaviest]) > trace ? corner.values[heaviest] : 0;
    });
  } else {
    // Cuts along many light lines would leave long slivers, which nearly all of the rest still cross.
    const Spot middle = box.middle();
    split(piece, [&](const Vertex& corner) { return wide > tall ? corner.at.x - middle.x : corner.at.y - middle.y; });
  }
}

void Mesher::split(const Piece& piece, const Height& height) {
  ++cuts_;
  for (const double side : {1, -1}) {
    const auto onSide = [&](const Vertex& corner) { return side * height(corner); };
    Piece half{{clipped(piece.corners, onSide, false, cuts_), piece.pins}, piece.open, piece.sums};
    if (half.corners.size() < 3) continue;
    std::erase_if(half.pins, [&](std::uint32_t pin) { return !covers(half.corners, pins_[pin]); });
    half.settleLines();
    pieces_.push_back(std::move(half));
  }
}

Polygon Mesher::scored(const Piece& piece) const {
  const std::vector<double> sums = field_.scoresAt ? field_.scoresAt(middleOf(piece.corners)) : piece.sums;
  Polygon corners;
  for (const auto& [at, values, mark] : piece.corners) {
    std::vector<double>& scores = corners.emplace_back(at, sums, mark).values;
    for (std::size_t line = 0; line < values.size() && !field_.scoresAt; ++line)
      scores[piece.open[line].model] += piece.open[line].weight * signOfLine(values[line]);
  }
  return corners;
}

}  // namespace perceptron::web
