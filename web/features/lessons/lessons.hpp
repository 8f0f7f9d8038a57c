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

  /// See `Player::record`. Outside a lesson it does nothing.
  void record(const std::string& name, const std::string& value);

  /// Null outside a lesson.
  [[nodiscard]] const Player* player() const { return player_ ? &*player_ : nullptr; }

  /// A folded card opens again when its goal is reached.
  [[nodiscard]] bool folded() const { return player_ && doneWhenFolded_ == player_->done(); }
  void toggleFold() { doneWhenFolded_ = folded() ? std::nullopt : std::optional(player_->done()); }

 private:
  void open(const OpenLesson& wanted);
  void show(const Address& address);
  void readSetup();

  Page& page_;
  /// Empty for the user's file.
  std::string name_;
  std::optional<Player> player_;
  std::optional<bool> doneWhenFolded_;
  /// What the reading `changed` is measured against.
  Setup cardSetup_;
  /// The data, settings and study that were last read.
  Setup setup_;
  StudyChoices study_;
  std::string changed_;
};

}  // namespace perceptron::web::lessons
