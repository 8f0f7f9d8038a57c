#include "web/shared/step_regions.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <ranges>
#include <utility>

#include "perceptron/models/classifier.hpp"

namespace perceptron::web {

namespace {

/// Along each side, for curves.
constexpr std::size_t facetCells = 40;
/// A piece is of one shade once no more than this share of the votes is open.
constexpr double openInShade = 1.0 / 8;

double signOfScore(double score) { return static_cast<int>(score > 0) - static_cast<int>(score < 0); }

/// Around a piece about as large as a pixel. Very many lines can make a whole band of such specks, which would take
/// seconds to cut, so then the least piece is up to five pixels wide. A point of the data still gets its own verdict.
double leastPerimeterFor(std::size_t lines) {
  return std::clamp(std::sqrt(static_cast<double>(lines) / 2000), 1.0, 5.0) / 200;
}

/// It is above 0 to the left of the way.
Slice lineThrough(Spot from, Spot to) { return {from.y - to.y, to.x - from.x, (from.x * to.y) - (from.y * to.x)}; }

/// A corner that scores no more than this is on the line. Many of a run's lines meet in one point, or are the same.
double roundingOf(const Slice& line) { return 1e-10 * (std::abs(line.x) + std::abs(line.y)); }

double perimeterOf(const auto& corners) {
  double sum = 0;
  for (Spot from = corners.back().at; const auto& to : corners) {
    sum += std::hypot(to.at.x - from.x, to.at.y - from.y);
    from = to.at;
  }
  return sum;
}

/// How far a verdict's score is ahead of the next best.
double leadOf(std::vector<double> scores, int verdict, const Settings& settings) {
  if (scores.size() == 1) return std::abs(scores[0]);
  const double own = std::exchange(scores[verdict], -HUGE_VAL);
  return settings.multiclass == Multiclass::first ? own : own - std::ranges::max(scores);
}

}  // namespace

StepRegions::StepRegions(StepScores scores, const Window& window, const Settings& settings, Pins pins)
    : scores_(std::move(scores)),
      window_(window),
      settings_(&settings),
      pins_(std::move(pins)),
      leastPerimeter_(leastPerimeterFor(scores_.votes.size())) {
  for (const StepScores::Vote& vote : scores_.votes) mostVotes_ += vote.weight / static_cast<double>(scores_.models);
  const std::size_t cells = scores_.straight ? 1 : facetCells;
  const auto size = static_cast<double>(cells);
  const auto corner = [&](std::size_t column, std::size_t row) {
    return Corner{{static_cast<double>(column) / size, static_cast<double>(row) / size}};
  };
  for (std::size_t cell = 0; cell < cells * cells; ++cell) {
    const std::size_t x = cell % cells;
    const std::size_t y = cell / cells;
    facets_.push_back({{corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)}});
  }
  for (std::uint32_t pin = 0; pin < pins_.spots.size(); ++pin) {
    const double column = std::floor(placeOfPin(pin).x * size);
    const double row = std::floor(placeOfPin(pin).y * size);
    if (column >= 0 && column < size && row >= 0 && row < size)
      facets_[static_cast<std::size_t>((row * size) + column)].pins.push_back(pin);
  }
  if (scores_.straight) return;
  // Only triangles can each have straight lines that meet those of the next.
  for (const Facet& cell : std::exchange(facets_, {})) {
    const auto& corners = cell.corners;
    const Slice diagonal = lineThrough(corners[0].at, corners[2].at);
    std::array<Facet, 2> halves{{{{corners[0], corners[1], corners[2]}}, {{corners[0], corners[2], corners[3]}}}};
    for (const std::uint32_t pin : cell.pins) halves[diagonal.at(placeOfPin(pin)) > 0 ? 1 : 0].pins.push_back(pin);
    facets_.append_range(halves);
  }
}

Spot StepRegions::inWindow(Spot at) const {
  return {std::lerp(window_.left, window_.right, at.x), std::lerp(window_.bottom, window_.top, at.y)};
}

Spot StepRegions::placeOfPin(std::uint32_t pin) const {
  const Spot spot = pins_.spots[pin];
  return {(spot.x - window_.left) / window_.width(), (spot.y - window_.bottom) / window_.height()};
}

std::optional<Regions> StepRegions::cut(Deadline deadline) {
  const auto takeLast = [](auto& list) {
    auto last = std::move(list.back());
    list.pop_back();
    return last;
  };
  while (!pieces_.empty() || !facets_.empty()) {
    pieces_.empty() ? begin(takeLast(facets_)) : cutOrKeep(takeLast(pieces_));
    if (deadline.passed()) return std::nullopt;
  }
  return finish();
}

/// Finds each line from its scores at three corners.
void StepRegions::begin(const Facet& facet) {
  lines_.clear();
  for (std::size_t i = 0; i < 3; ++i) {
    const Spot at = facet.corners[i].at;
    const Slice opposite = lineThrough(facet.corners[(i + 1) % 3].at, facet.corners[(i + 2) % 3].at);
    if (opposite.at(at) < 1e-14) return;
    const std::vector<double> scores = scores_.linesAt(inWindow(at));
    lines_.resize(scores.size());
    for (std::size_t k = 0; k < scores.size(); ++k) {
      const double share = scores[k] / opposite.at(at);
      lines_[k] = {lines_[k].x + (share * opposite.x), lines_[k].y + (share * opposite.y),
                   lines_[k].bias + (share * opposite.bias)};
    }
  }
  Piece piece{facet, {}, std::vector<double>(scores_.models)};
  piece.open.assign_range(std::views::iota(0U, static_cast<std::uint32_t>(lines_.size())));
  settleLines(piece);
  const auto stray = std::ranges::find_if(piece.pins, [&](std::uint32_t pin) {
    return !scores_.straight && predict(scoresIn(piece, placeOfPin(pin)), *settings_) != pins_.verdicts[pin];
  });
  stray == piece.pins.end() ? pieces_.push_back(std::move(piece)) : fanOut(facet, *stray);
}

/// A pin that a straightened curve would put in the wrong region becomes a corner of three smaller triangles.
void StepRegions::fanOut(const Facet& facet, std::uint32_t pin) {
  const Spot hub = placeOfPin(pin);
  for (std::size_t side = 0; side < 3; ++side) {
    Facet smaller{{{hub}, facet.corners[side], facet.corners[(side + 1) % 3]}};
    for (const std::uint32_t other : facet.pins) {
      const Spot at = placeOfPin(other);
      if ((at.x != hub.x || at.y != hub.y) && lineThrough(hub, smaller.corners[1].at).at(at) >= 0 &&
          lineThrough(smaller.corners[2].at, hub).at(at) >= 0)
        smaller.pins.push_back(other);
    }
    facets_.push_back(std::move(smaller));
  }
}

/// Counts the votes of the lines that do not cross the piece.
void StepRegions::settleLines(Piece& piece) const {
  std::erase_if(piece.open, [&](std::uint32_t index) {
    const Slice& line = lines_[index];
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (const Corner& corner : piece.corners) {
      lowest = std::min(lowest, line.at(corner.at));
      highest = std::max(highest, line.at(corner.at));
    }
    if (lowest < -roundingOf(line) && highest > roundingOf(line)) return false;
    if (!scores_.scoresAt)
      piece.sums[scores_.votes[index].model] += scores_.votes[index].weight * signOfScore(lowest + highest);
    return true;
  });
}

std::vector<double> StepRegions::scoresIn(const Piece& piece, Spot at) const {
  if (scores_.scoresAt) return scores_.scoresAt(inWindow(at));
  std::vector<double> sums = piece.sums;
  for (const std::uint32_t index : piece.open)
    sums[scores_.votes[index].model] += scores_.votes[index].weight * signOfScore(lines_[index].at(at));
  return sums;
}

/// Whether the lines that cross a piece make no difference that could be seen, to the verdict of its middle.
bool StepRegions::sureOf(const Piece& piece, int verdict) const {
  if (piece.open.empty()) return true;
  if (scores_.scoresAt) return false;
  if (perimeterOf(piece.corners) < leastPerimeter_)
    return std::ranges::all_of(piece.pins, [&](std::uint32_t pin) { return pins_.verdicts[pin] == verdict; });

  // The scores if every open vote went against the verdict.
  std::vector<double> worst = piece.sums;
  for (const std::uint32_t index : piece.open) {
    const auto [model, weight] = scores_.votes[index];
    const bool own = scores_.models == 1 ? verdict == 1 : std::cmp_equal(model, verdict);
    worst[model] += own ? -weight : weight;
  }
  return verdict == predict(worst, *settings_) && (verdict != noClass || scores_.models > 1);
}

void StepRegions::addArea(Piece& piece, Regions::Patch patch) {
  piece.shading = true;
  for (std::size_t i = 0; i < piece.corners.size(); ++i) {
    const auto [at, bank] = piece.corners[i];
    if (bank != border) banks_[bank].push_back({at, piece.corners[(i + 1) % piece.corners.size()].at, patch.verdict});
  }
  if (patch.verdict != noClass) regions_.areas.push_back(std::move(patch));
}

void StepRegions::cutOrKeep(Piece piece) {
  Spot middle;
  const auto count = static_cast<double>(piece.corners.size());
  for (const Corner& corner : piece.corners)
    middle = {middle.x + (corner.at.x / count), middle.y + (corner.at.y / count)};
  const std::vector<double> scores = scoresIn(piece, middle);
  Regions::Patch patch{predict(scores, *settings_)};
  for (const Corner& corner : piece.corners) patch.corners.push_back(inWindow(corner.at));
  if (!piece.shading && sureOf(piece, patch.verdict)) addArea(piece, patch);
  const auto weightOf = [&](std::uint32_t line) { return scores_.scoresAt ? 0 : scores_.votes[line].weight; };
  if (piece.shading) {
    if (patch.verdict == noClass) return;
    // Its parts are painted over it, so that the hairlines between them have nearly their colour.
    leads_.push_back(leadOf(scores, patch.verdict, *settings_));
    regions_.shading.push_back(std::move(patch));
    const double open = std::transform_reduce(piece.open.begin(), piece.open.end(), 0.0, std::plus(), weightOf);
    if (open <= openInShade * mostVotes_ || perimeterOf(piece.corners) < 8 * leastPerimeter_) return;
  }
  const Slice line = lines_[std::ranges::max(piece.open, {}, weightOf)];
  for (const Slice& side : {line, Slice{-line.x, -line.y, -line.bias}}) {
    settleLines(pieces_.emplace_back(half(piece, side, banks_.size()), piece.open, piece.sums, piece.shading));
    banks_.emplace_back();
  }
}

/// Where a line's score is above 0.
StepRegions::Facet StepRegions::half(const Facet& facet, const Slice& line, std::size_t bank) const {
  const auto scoreAt = [&](Spot at) { return std::abs(line.at(at)) > roundingOf(line) ? line.at(at) : 0; };
  Facet kept;
  for (std::size_t i = 0; i < facet.corners.size(); ++i) {
    const Corner& from = facet.corners[i];
    const Spot to = facet.corners[(i + 1) % facet.corners.size()].at;
    const double before = scoreAt(from.at);
    const double after = scoreAt(to);
    if (before >= 0) kept.corners.push_back({from.at, before == 0 && after < 0 ? bank : from.bank});
    if (signOfScore(before) * signOfScore(after) >= 0) continue;
    const double share = before / (before - after);
    kept.corners.push_back(
        {{std::lerp(from.at.x, to.x, share), std::lerp(from.at.y, to.y, share)}, before > 0 ? bank : from.bank});
  }
  for (const std::uint32_t pin : facet.pins) {
    if (line.at(placeOfPin(pin)) > 0) kept.pins.push_back(pin);
  }
  return kept;
}

/// Chooses the shades, and finds the edges: where the two sides of a cut have different verdicts.
Regions StepRegions::finish() {
  const double greatest = leads_.empty() ? 0 : std::ranges::max(leads_);
  for (std::size_t i = 0; i < leads_.size() && greatest > 0; ++i)
    regions_.shading[i].shade = static_cast<int>(std::lround(leads_[i] / greatest * (Regions::deepestShade - 2)));

  for (std::size_t cut = 0; cut < banks_.size(); cut += 2) {
    std::vector<Stretch>& left = banks_[cut];
    std::vector<Stretch>& right = banks_[cut + 1];
    Spot way;
    for (const auto& [from, to, verdict] : left) way = {way.x + to.x - from.x, way.y + to.y - from.y};
    const auto along = [way](Spot at) { return (way.x * at.x) + (way.y * at.y); };
    // The polygons on the right go the other way round.
    for (Stretch& stretch : right) std::swap(stretch.from, stretch.to);
    for (std::vector<Stretch>* bank : {&left, &right})
      std::ranges::sort(*bank, {}, [&](const Stretch& stretch) { return along(stretch.from) + along(stretch.to); });
    bool joined = false;
    for (auto one = left.begin(), other = right.begin(); one != left.end() && other != right.end();) {
      const Spot from = std::ranges::max(one->from, other->from, {}, along);
      const Spot to = std::ranges::min(one->to, other->to, {}, along);
      const bool differ = one->verdict != other->verdict;
      ++(along(one->to) < along(other->to) ? one : other);
      if (along(to) - along(from) <= 1e-9 * std::hypot(way.x, way.y)) continue;
      if (differ && !joined) regions_.edges.push_back({inWindow(from), {}});
      if (differ) regions_.edges.back()[1] = inWindow(to);
      joined = differ;
    }
  }
  return std::move(regions_);
}

}  // namespace perceptron::web
