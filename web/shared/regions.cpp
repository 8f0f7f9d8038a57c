#include "web/shared/regions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "perceptron/models/classifier.hpp"

namespace perceptron::web {

namespace {

/// One thing that a verdict needs: a model's score above another's. Either may be `zero` instead.
struct Demand {
  static constexpr std::size_t zero = ~std::size_t{0};

  std::size_t higher;
  std::size_t lower;
  bool orEqual;
  /// An edge between two regions belongs to one of them.
  bool ownsEdge;

  [[nodiscard]] double lead(std::span<const double> scores) const {
    return (higher == zero ? 0 : scores[higher]) - (lower == zero ? 0 : scores[lower]);
  }
};

std::vector<Demand> demandsOf(std::size_t verdict, std::size_t models, const Settings& settings) {
  const Tie tie = tieOfPredictions(settings);
  constexpr std::size_t zero = Demand::zero;
  if (models == 1 && verdict == 0) return {{zero, 0, tie == Tie::negative, false}};
  if (models == 1) return {{0, zero, tie == Tie::positive, true}};
  std::vector<Demand> demands;
  const bool first = settings.multiclass == Multiclass::first;
  for (std::size_t rival = 0; rival < (first ? verdict : models); ++rival) {
    if (first) {
      demands.push_back({zero, rival, tie != Tie::positive, false});
    } else if (rival != verdict) {
      demands.push_back({verdict, rival, verdict < rival, verdict < rival});
    }
  }
  if (first) demands.push_back({verdict, zero, tie == Tie::positive, true});
  return demands;
}

/// Even steps of the lead. A polynomial soars in the window's corners, so the highest tenth of it does not count.
double shadeStepOf(const Mesh& mesh, const Settings& settings) {
  std::vector<std::pair<double, double>> leads;
  for (const Mesh::Facet& facet : mesh.facets) {
    double& most = leads.emplace_back(0, areaOf(facet.corners)).first;
    for (const Vertex& corner : facet.corners) most = std::max(most, leadOf(corner.values, settings));
  }
  std::ranges::sort(leads, {}, &std::pair<double, double>::first);
  double tenth = mesh.window.width() * mesh.window.height() / 10;
  for (; leads.size() > 1 && leads.back().second < tenth; leads.pop_back()) tenth -= leads.back().second;
  return leads.back().first / (Regions::deepestShade + 1.5);
}

/// A cell that continues the last patch along its row only widens it.
void addPatch(std::vector<Regions::Patch>& patches, const Polygon& polygon, int verdict, int shade) {
  std::vector<Spot> corners(std::from_range, std::views::transform(polygon, &Vertex::at));
  const auto isCell = [](const std::vector<Spot>& of) {
    return of.size() == 4 && of[0].y == of[1].y && of[2].y == of[3].y;
  };
  if (!patches.empty() && patches.back().verdict == verdict && patches.back().shade == shade) {
    std::vector<Spot>& last = patches.back().corners;
    if (isCell(last) && isCell(corners) && last[1] == corners[0] && last[2] == corners[3]) {
      last = {last[0], corners[1], corners[2], last[3]};
      return;
    }
  }
  patches.push_back({verdict, shade, std::move(corners)});
}

class Cutter {
 public:
  /// With a `shadeStep` of 0 there is no shading.
  Cutter(const Mesh& mesh, const Settings& settings, const Pins& pins, double shadeStep)
      : mesh_(mesh), settings_(settings), pins_(pins), shadeStep_(shadeStep) {
    const std::size_t models = mesh.facets[0].corners[0].values.size();
    for (std::size_t verdict = 0; verdict < std::max<std::size_t>(models, 2); ++verdict)
      demands_.push_back(demandsOf(verdict, models, settings));
  }

  Regions cut() && {
    for (const Mesh::Facet& facet : mesh_.facets) mesh_.facets.size() == 1 ? cutEven(facet.corners) : cutFacet(facet);
    for (auto& [mark, ends] : seams_) addSeam(ends);
    return std::move(regions_);
  }

 private:
  static constexpr std::size_t edgeMark = ~std::size_t{0};
  /// Where an area's side begins and ends, with plus and minus a number for its verdict.
  using SideEnds = std::vector<std::pair<Spot, int>>;

  void cutFacet(const Mesh::Facet& facet) {
    const auto& [corners, pins] = facet;
    const int verdict = predict(corners[0].values, settings_);
    if (std::ranges::all_of(corners, [&](const Vertex& at) { return predict(at.values, settings_) == verdict; }) &&
        std::ranges::all_of(pins, [&](std::uint32_t pin) { return pins_.verdicts[pin] == verdict; })) {
      if (verdict != noClass) addArea(corners, verdict);
      return;
    }
    // Only in a triangle can any scores be even.
    for (std::size_t last = 2; last < corners.size(); ++last) {
      Polygon triangle{corners[0], corners[last - 1], corners[last]};
      if (last > 2) triangle[0].mark = 0;
      if (last + 1 < corners.size()) triangle[2].mark = 0;
      cutAround(triangle, pins);
    }
  }

  /// A pin that would lie in the wrong region becomes a corner of three smaller triangles, with its true scores.
  void cutAround(const Polygon& triangle, std::vector<std::uint32_t> pins) {
    std::erase_if(pins, [&](std::uint32_t pin) { return !covers(triangle, pins_.spots[pin]); });
    const auto stray = std::ranges::find_if(pins, [&](std::uint32_t pin) {
      std::vector<double> scores(triangle[0].values.size());
      for (std::size_t i = 0; i < 3; ++i) {
        const double share = areaOf(pins_.spots[pin], triangle[(i + 1) % 3].at, triangle[(i + 2) % 3].at);
        for (std::size_t model = 0; model < scores.size(); ++model) scores[model] += share * triangle[i].values[model];
      }
      return predict(scores, settings_) != pins_.verdicts[pin];
    });
    if (stray == pins.end()) {
      cutEven(triangle);
      return;
    }
    const Vertex hub{pins_.spots[*stray], pins_.scoresOf(*stray)};
    std::erase_if(pins, [&](std::uint32_t pin) { return pins_.spots[pin] == hub.at; });
    for (std::size_t side = 0; side < 3; ++side) {
      const Vertex& next = triangle[(side + 1) % 3];
      cutAround({hub, triangle[side], {next.at, next.values}}, pins);
    }
  }

  void cutEven(const Polygon& polygon) {
    for (int verdict = 0; std::cmp_less(verdict, demands_.size()); ++verdict) {
      if (const Polygon area = won(polygon, verdict, 0); area.size() >= 3) addArea(area, verdict);
    }
  }

  /// The part where a verdict leads by more than `margin`.
  [[nodiscard]] Polygon won(Polygon polygon, int verdict, double margin) const {
    for (const Demand& demand : demands_[verdict]) {
      const auto height = [&](const Vertex& corner) { return demand.lead(corner.values) - margin; };
      polygon = clipped(std::move(polygon), height, demand.orEqual, demand.ownsEdge ? edgeMark : 0);
    }
    return polygon;
  }

  void addArea(const Polygon& area, int verdict) {
    for (std::size_t i = 0; i < area.size(); ++i) {
      const Spot to = area[(i + 1) % area.size()].at;
      if (area[i].mark == edgeMark) {
        regions_.edges.push_back({area[i].at, to});
      } else if (area[i].mark != 0) {
        seams_[area[i].mark].append_range(SideEnds{{area[i].at, verdict + 1}, {to, -verdict - 1}});
      }
    }
    addPatch(regions_.areas, area, verdict, 0);
    if (shadeStep_ > 0) addShading(area, verdict);
  }

  void addShading(Polygon area, int verdict) {
    double least = Regions::deepestShade + 1;
    for (const Vertex& corner : area) least = std::min(least, leadOf(corner.values, settings_) / shadeStep_);
    // From a shade that all of it is past, since a vote can lead by just a whole number of steps.
    for (int shade = std::max(static_cast<int>(least - 1e-9), 1); shade <= Regions::deepestShade; ++shade) {
      area = won(std::move(area), verdict, shade * shadeStep_);
      if (area.size() < 3) return;
      // One score's bands are convex, so they need not be painted over each other.
      const bool band = area[0].values.size() == 1 && shade < Regions::deepestShade;
      addPatch(regions_.shading, band ? won(area, 1 - verdict, -(shade + 1.2) * shadeStep_) : area, verdict, shade);
    }
  }

  /// The areas on the two sides of a cut run along it in opposite ways, so they cancel where they have one verdict.
  void addSeam(SideEnds& ends) {
    const Window& window = mesh_.window;
    Window box = emptyWindow;
    for (const auto& [at, number] : ends) box.hold(at);
    const bool level = box.width() / window.width() > box.height() / window.height();
    const auto along = [&](const auto& end) {
      return level ? end.first.x / window.width() : end.first.y / window.height();
    };
    std::ranges::sort(ends, {}, along);
    int sum = 0;
    bool joined = false;
    for (std::size_t i = 0; i + 1 < ends.size(); ++i) {
      sum += ends[i].second;
      if (along(ends[i + 1]) - along(ends[i]) < 1e-9) continue;
      if (sum != 0 && !joined) regions_.edges.push_back({ends[i].first, {}});
      if (sum != 0) regions_.edges.back()[1] = ends[i + 1].first;
      joined = sum != 0;
    }
  }

  const Mesh& mesh_;
  const Settings& settings_;
  const Pins& pins_;
  double shadeStep_;
  /// By verdict.
  std::vector<std::vector<Demand>> demands_;
  /// By mark.
  std::map<std::size_t, SideEnds> seams_;
  Regions regions_;
};

bool usable(const Mesh& mesh) {
  auto scores = mesh.facets | std::views::transform(&Mesh::Facet::corners) | std::views::join |
                std::views::transform(&Vertex::values) | std::views::join;
  return !mesh.facets.empty() && std::ranges::all_of(scores, [](double score) { return std::isfinite(score); });
}

}  // namespace

Mesh meshOf(std::span<const Slice> slices, const Window& window) {
  // A run that diverges ends with weights whose scores can overflow beyond the data. One factor for all moves no
  // boundary.
  const bool huge = std::ranges::any_of(slices, [](const Slice& slice) {
    return std::max({std::abs(slice.x), std::abs(slice.y), std::abs(slice.bias)}) > 0x1p500;
  });
  const double factor = huge ? 0x1p-600 : 1;
  Polygon corners = cornersOf(window);
  for (Vertex& corner : corners) {
    for (const Slice& slice : slices)
      corner.values.push_back(Slice{slice.x * factor, slice.y * factor, slice.bias * factor}.at(corner.at));
  }
  return {window, {{std::move(corners)}}};
}

Regions regionsOf(const Mesh& mesh, const Settings& settings, const Pins& pins) {
  return usable(mesh) ? Cutter(mesh, settings, pins, shadeStepOf(mesh, settings)).cut() : Regions{};
}

Segments edgesOf(Mesh mesh, const Settings& settings, double level) {
  for (Mesh::Facet& facet : mesh.facets) {
    facet.pins.clear();
    for (Vertex& corner : facet.corners) {
      for (double& score : corner.values) score -= level;
    }
  }
  return usable(mesh) ? Cutter(mesh, settings, {}, 0).cut().edges : Segments{};
}

double leadOf(std::span<const double> scores, const Settings& settings) {
  if (scores.size() == 1) return std::abs(scores[0]);
  const int verdict = predict(scores, settings);
  const bool first = settings.multiclass == Multiclass::first;
  double least = HUGE_VAL;
  for (int model = 0; std::cmp_less(model, scores.size()); ++model) {
    if (first && (verdict == noClass || model <= verdict)) least = std::min(least, std::abs(scores[model]));
    if (!first && model != verdict) least = std::min(least, scores[verdict] - scores[model]);
  }
  return least;
}

}  // namespace perceptron::web
