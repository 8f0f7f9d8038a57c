#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "web/app/page.hpp"
#include "web/features/lessons/messages.hpp"
#include "web/features/lessons/player.hpp"

namespace perceptron::web::lessons {

/// Plays a lesson on the page, with the user's own work set aside meanwhile.
class Lessons : public Feature {
 public:
  explicit Lessons(Page& page);

  /// Gives the player its readings.
  bool work() override;

  // These change the app at once, so a view calls them through `Page::later`.
  /// Past the last card, the lesson ends.
  void turnTo(std::size_t index);
  void choose(std::size_t choice);
  void showSolution();
  void leave();

  /// Null outside a lesson.
  [[nodiscard]] const Player* player() const { return player_ ? &*player_ : nullptr; }

  /// A folded card opens again when its goal is reached.
  [[nodiscard]] bool folded() const { return player_ && doneWhenFolded_ == player_->done(); }
  void toggleFold() { doneWhenFolded_ = folded() ? std::nullopt : std::optional(player_->done()); }

 private:
  void open(const OpenLesson& wanted);
  void show(const Address& address);
  /// Whether the reader has opened data that the card is not about, which ends the lesson.
  [[nodiscard]] bool onOtherData() const;
  void noteScreen();

  Page& page_;
  /// Empty for the user's file.
  std::string name_;
  std::optional<Player> player_;
  std::optional<bool> doneWhenFolded_;
  /// What the reading `changed` is measured against.
  Setup cardSetup_;
  /// What was on screen in the last frame.
  Setup setup_;
  Display display_;
  std::uint64_t openings_ = 0;
};

}  // namespace perceptron::web::lessons
