#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "perceptron/data/catalogue.hpp"
#include "perceptron/inputs/settings.hpp"
#include "web/app/notice.hpp"
#include "web/app/study_choices.hpp"
#include "web/plot/plane.hpp"

namespace perceptron::web {

enum class Origin : std::uint8_t { builtIn, drawn, imported };

/// Which data this is, whatever its name. A copy keeps it, so it lasts through edits and undo.
/// The autosave has one record for each.
struct Identity {
  /// 0 until the app has opened it.
  std::uint32_t number = 0;
  /// Whether the user has changed a row.
  bool edited = false;

  /// It decides nothing about a run.
  bool operator==(const Identity& /*other*/) const { return true; }
};

/// A file with no labels, whose rows are to be predicted. Its columns were read as those of the setup's data.
struct Unlabelled {
  std::string name = {};
  /// Null if there is no such file.
  DatasetPtr rows = nullptr;

  bool operator==(const Unlabelled&) const = default;
};

/// Everything that decides a run and its predictions. Undo steps through these.
struct Setup {
  Origin origin = Origin::builtIn;
  /// A built-in set's name, or a file's. Drawn points may have none.
  std::string name = {};
  Recipe recipe = {};
  DatasetPtr data = nullptr;
  /// A second dataset to test on, or null.
  DatasetPtr test = nullptr;
  std::string testName = {};
  Settings settings = {};
  /// Hidden neurons for the present features that are put aside, while another line is trained or other data is open.
  std::vector<Plane> spareNeurons = {};
  /// The book whose notation is used, or empty. Choosing one also changes settings, so the two are undone together.
  std::string textbook = {};
  Unlabelled unlabelled = {};
  Identity identity = {};

  bool operator==(const Setup&) const = default;
};

/// Whether a weight for each feature of the one means the same in the other.
[[nodiscard]] bool sameFeatures(const Setup& one, const Setup& other);

/// The views that the app's own rules name. Every view is declared by its feature.
inline constexpr const char* boundaryView = "boundary";
inline constexpr const char* mistakesView = "mistakes";
inline constexpr const char* compareView = "compare";

/// Every view's name. The list in web/registry defines it.
[[nodiscard]] std::span<const std::string_view> viewNames();

/// Updates a second. The last stands for flat out.
inline constexpr std::array<double, 14> speeds{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 3000, 10'000, 1e9};

/// A cell of the confusion matrix, by class index. `predicted` may be `noClass`.
struct Confusion {
  int truth = 0;
  int predicted = 0;

  bool operator==(const Confusion&) const = default;
};

/// What was found in the weights of the user's own program, which the run replays.
struct Checked {
  Notice finding;
  Text notes;
  /// The program's weights after its first fault, and the step of the run that they take the place of.
  std::optional<Plane> line = std::nullopt;
  std::uint64_t step = 0;
};

/// How a run is shown. It changes no result.
struct Display {
  /// One of `viewNames()`.
  std::string view = boundaryView;
  /// The plotted features by name. One that is empty or not trained on gives way to the first that is.
  /// With neither these nor a `window`, more than two features are shown all at once.
  std::array<std::string, 2> axes = {};
  /// With more than two classes, the class whose model is watched. Empty for all.
  std::optional<std::string> model = std::nullopt;
  /// Empty to fit the points.
  std::optional<Window> window = std::nullopt;
  /// The same for a picture of all features, whose scale changes with each update: 0 to 1 each way is all of it.
  std::optional<Window> zoom = std::nullopt;
  std::optional<Confusion> filter = std::nullopt;
  double speed = 2;
  bool everyVisit = false;
  /// The analysis card is chosen, so the plot also shows what it found.
  bool analysis = false;
  std::string title = {};
  std::string caption = {};
  /// The setup or the study has changed since those two were written.
  bool titleOutdated = false;
  /// Null but for the setup that it was made with. No link holds it.
  std::shared_ptr<const Checked> checked = nullptr;
  /// The plan of a study is undone like a setup, so the app knows it.
  StudyChoices study = {};
  /// The views' own choices: see option.hpp.
  std::map<std::string_view, std::uint32_t> options = {};

  bool operator==(const Display&) const = default;
};

[[nodiscard]] inline bool hasTitle(const Display& display) {
  return !display.title.empty() || !display.caption.empty();
}

/// Whether it shows a study of many runs, in place of the one run that the transport moves.
[[nodiscard]] inline bool studying(const Display& display) {
  return display.view == compareView && display.study.part != StudyKind::sideBySide;
}
[[nodiscard]] inline bool showsSideBySide(const Display& display) {
  return display.view == compareView && !studying(display);
}

/// A step past the end of any run.
inline constexpr std::uint64_t lastStep = std::uint64_t{1} << 53U;

/// One moment of the playground: what a link or a saved file holds.
struct Moment {
  Setup setup = {};
  Display display = {};
  std::uint64_t step = 0;

  bool operator==(const Moment&) const = default;
};

/// A built-in set with the default settings, in the view that suits it.
[[nodiscard]] Moment builtInMoment(const std::string& name, const Recipe& recipe = {});

/// Images open on their gallery, and all else on the plot.
[[nodiscard]] const char* firstView(const Dataset& data);

}  // namespace perceptron::web
