#pragma once

#include <optional>

#include "web/app/page.hpp"

namespace perceptron::web::opening {

struct Sentence {
  std::uint64_t step = 0;
  Text words;
};

/// The run on screen is the one that the page opens on by itself.
struct TellStory {
  FROM_SHELL(TellStory);
};

/// Tells the opening run, and holds Play at each sentence until that can have been read.
class Narrator : public Feature {
 public:
  explicit Narrator(Page& page);

  /// Takes the run on screen for the opening one.
  void begin();
  bool work() override;
  /// While that run is on the plot, at the usual pace.
  [[nodiscard]] bool telling() const;
  /// Of the step on screen, while it is telling.
  [[nodiscard]] Text words() const;

 private:
  Page& page_;
  std::vector<Sentence> story_;
  std::uint64_t run_ = 0;
  std::optional<std::uint64_t> lastStep_;
};

}  // namespace perceptron::web::opening
