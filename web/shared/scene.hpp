#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "web/app/scatter.hpp"
#include "web/app/session.hpp"
#include "web/shared/lens.hpp"
#include "web/shared/mesher.hpp"

namespace perceptron::web {

/// How the rows become points. docs/page.md describes each.
enum class Projection : std::uint8_t {
  /// One or two features or terms, which are all that there are.
  features,
  /// Two of many. No region would be true of all points, so it has none.
  twoOfMany,
  // The rest show all features at once.
  /// Before there are weights, or in a space that has none: the two directions of most spread.
  cloud,
  distance,
  threeScores,
  strips
};

[[nodiscard]] inline bool ofAllFeatures(Projection projection) { return projection >= Projection::cloud; }
/// The one that it has once there are weights. `session` may be null.
[[nodiscard]] Projection projectionOf(const Scatter& scatter, const Session* session, const Display& display);

/// Whether it has no weights yet. The rule for ties alone would decide each verdict, so none is shown.
[[nodiscard]] bool untrained(const Run& run);

/// What the last step did, for the model in focus.
struct Visited {
  std::size_t index = 0;
  std::size_t model = 0;
  bool updated = false;
  double score = 0;
  /// In a picture of all features, where the point was before the update.
  std::optional<Spot> was = std::nullopt;
  /// Where boundaries are straight, the lines of the current weights before the update.
  std::vector<Slice> before = {};
  /// That model's line after it, where the regions are those of several models that learn apart.
  std::optional<Slice> after = std::nullopt;
  /// Under `order: batch`, all the points that were summed, of which `index` is the first.
  std::vector<std::uint32_t> summed = {};
};

/// The points of one class that lie on one spot.
struct Pile {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  /// The first point of any class on that spot.
  std::uint32_t spot = 0;
  /// Of its mark, against a lone point's.
  float size = 1;
};
[[nodiscard]] inline bool onOneSpot(const Pile& one, const Pile& other) { return one.spot == other.spot; }

/// All that a picture shows of one step, in the picture's own units. All of it is about the same weights.
struct Scene {
  Projection projection = Projection::features;
  /// Null without a run, or before its rows have been counted.
  std::shared_ptr<const Run> run = nullptr;
  /// Whether that run trains in this picture's space.
  bool trained = false;
  /// The model whose yes and no are shown. Empty for the verdict of all together.
  std::optional<std::size_t> model = std::nullopt;
  /// One for each of the scatter's dots.
  std::vector<Spot> spots = {};
  /// Where terms are made and the points land on a few spots: those by spot, and the one that each dot is in.
  std::vector<Pile> piles = {};
  std::vector<std::uint8_t> pileOf = {};
  /// One for each hidden neuron. It is all 0 for one that is no line of the picture.
  std::vector<Slice> hidden = {};
  /// The edges of the box that three features span, where that stands for their cloud. The first three are its axes.
  Segments box = {};
  /// For a picture of all features, what it shows when it is not zoomed.
  Window whole = {};
  /// What has made a distance or a lead into a spot's x.
  Lens lens = {};

  // These are empty until there are weights to judge.
  /// For each dot, the region that it belongs in.
  std::vector<std::int16_t> verdicts = {};
  std::vector<bool> wrong = {};
  std::size_t wrongCount = 0;

  /// Straight boundaries: the answer's, and those of the current weights where they differ.
  std::vector<Slice> answer = {};
  std::vector<Slice> current = {};
  /// Curved ones, and the curve before this step's update.
  Regions curved = {};
  Segments curvedCurrent = {};
  Segments curvedBefore = {};
  /// Where one model's current weights score ±margin: at these values of their straight boundary, or on these curves.
  std::vector<double> margins = {};
  Segments curvedMargins = {};

  /// The plane that labelled the data, and the analysis's widest or best one, where they are lines of the picture.
  std::optional<Slice> target = std::nullopt;
  std::optional<Slice> found = std::nullopt;
  /// What the user's own program made of this step, where that was its first fault.
  std::optional<Slice> logged = std::nullopt;
  std::optional<Visited> visited = std::nullopt;

  [[nodiscard]] float sizeAt(std::size_t index) const { return piles.empty() ? 1 : piles[pileOf[index]].size; }
  /// The class that a verdict stands for. `noClass` for "the rest", and for the right and wrong of strips.
  [[nodiscard]] int classOf(int verdict) const;
};

/// Keeps a scene up with a moving run. Curves and large data take several frames, while the last one stays on show.
class SceneBuilder {
 public:
  struct Request {
    const Scatter& scatter;
    const Session* session;
    const Display& display;
    /// Of the features, for sampling curves.
    Window window;
  };

  /// Done when `latest()` is what was asked for, as far as the session has counted.
  bool follow(const Request& request, Deadline deadline);
  /// Null while there is none of this data.
  [[nodiscard]] const std::shared_ptr<const Scene>& latest() const { return latest_; }

 private:
  /// What a scene depends on.
  struct Sources {
    std::uint64_t session = 0;
    std::uint64_t scatter = 0;
    Projection projection = Projection::features;
    std::optional<std::size_t> model = std::nullopt;
    const Analysis* analysis = nullptr;

    bool operator==(const Sources&) const = default;
  };
  struct Instant {
    std::optional<std::uint64_t> step = std::nullopt;
    bool withVisit = false;
    bool withCurveBefore = false;
    Window window = {};

    bool operator==(const Instant&) const = default;
  };
  /// A scene whose curves are being sampled.
  struct Draft {
    Scene scene;
    std::optional<Mesher> answer = std::nullopt;
    std::optional<Mesher> current = std::nullopt;
    std::optional<Mesher> before = std::nullopt;
    /// On its way to the step before.
    std::optional<Run> earlier = std::nullopt;
  };

  void dropOutdated(const Session& session);
  bool sampleCurves(const Request& request, Deadline deadline);

  Sources sources_;
  Instant instant_;
  std::optional<Draft> draft_;
  /// Until when a run at rest may keep the picture of another step. Quick curves thus never flicker.
  Deadline patience_ = Deadline::never();
  std::shared_ptr<const Scene> latest_;
};

/// As `Scene::hidden`. A neuron is a line of the plot only if it ignores the features that are not on it.
[[nodiscard]] std::vector<Slice> hiddenLinesOf(const Scatter& scatter, Projection projection, const Problem& problem);

/// Whether the run moves slowly enough for the eye to follow each update.
[[nodiscard]] bool slowEnoughToFollow(const Session& session, const Display& display);

/// The analysis that the picture should show, or null.
[[nodiscard]] const Analysis* findingsShown(const Session* session, const Display& display);

}  // namespace perceptron::web
