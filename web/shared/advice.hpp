#pragma once

#include <optional>
#include <tuple>

#include "web/app/page.hpp"
#include "web/shared/trials.hpp"

namespace perceptron::web {

/// A button that mends a run.
struct Remedy {
  Text label;
  Command command;
};

/// Why a run does not get on, and what to do about it. Any part may be empty.
struct Advice {
  Text words = {};
  // For where the words lack room: the cause without the promise, and that in brief.
  Text cause = {};
  Text brief = {};
  std::optional<Remedy> offer = std::nullopt;
};

/// Chooses every offer. An offer is a promise, so it is made only once it has been proved or tried.
class Adviser : public Feature {
 public:
  explicit Adviser(Page& page) : app_(page.app()) {}
  bool work() override;

  [[nodiscard]] Advice advice() const;
  /// What the trials have found for the run on screen, or null.
  [[nodiscard]] const Alternative* alternative() const;

 private:
  /// The run, its watched model and whether its end is known.
  using Case = std::tuple<std::uint64_t, std::optional<std::size_t>, bool>;
  [[nodiscard]] static Case caseOf(const Session& session);

  const App& app_;
  Case tried_;
  std::optional<Trials> trials_;
};

/// Whether findings could give advice: the run has hit its limit, or looks as if it might go on for ever.
[[nodiscard]] bool needsAdvice(const Session& session);

/// Whether the data is small enough to be copied to a worker and analysed unasked.
[[nodiscard]] bool cheapToAnalyse(const Problem& problem);

/// Whether the same data has the same analysis under both.
[[nodiscard]] bool analysedAlike(const Settings& first, const Settings& second);

/// How far the widest margin's band reaches to each side of its line, on a plot of two terms or one. That is not
/// γ, which is measured where the run trains. Nothing where the band is no straight strip of such a plot.
[[nodiscard]] std::optional<double> bandOnPlot(const Analysis& found, const Problem& problem);

/// What the analysis looks for: "line", "plane" or "curve of this degree".
[[nodiscard]] Text separatorOf(const Problem& problem);

}  // namespace perceptron::web
