#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "web/app/notice.hpp"
#include "web/features/lessons/lesson.hpp"

namespace perceptron::web::lessons {

/// One reader's way through a lesson. It decides what the card says, and knows the playground only by its readings.
class Player {
 public:
  explicit Player(Lesson lesson);

  /// The playground should show the card's setup next.
  void turnTo(std::size_t index);
  /// The playground should show the card's solution next, if it has one.
  void choose(std::size_t choice);
  /// The playground has come to rest like this.
  void observe(Readings readings);
  /// The reader has changed the data, settings or study. What was said and done was of the earlier ones.
  void startOver();

  [[nodiscard]] const Lesson& lesson() const { return lesson_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] const Card& card() const { return lesson_.cards[index_]; }
  [[nodiscard]] bool onLastCard() const { return index_ + 1 == lesson_.cards.size(); }
  [[nodiscard]] std::optional<std::size_t> chosen() const { return state_.chosen; }
  /// Whether the reader has done what the card asks.
  [[nodiscard]] bool done() const { return state_.done; }
  [[nodiscard]] bool offersSolution() const { return card().solution && takesHints(); }

  /// A text of the card, with its slots filled.
  [[nodiscard]] std::string say(const Text& text, const Language& language) const;
  /// Empty if there is none.
  [[nodiscard]] std::string reply(const Language& language) const;
  [[nodiscard]] Tone tone() const { return state_.reply.tone; }

 private:
  struct Reply {
    Text words = {};
    Tone tone = Tone::neutral;
    /// As they were when it was given. A choice's wait until its solution has come to rest.
    std::optional<Readings> readings = std::nullopt;
  };

  /// What starts afresh with each card.
  struct CardState {
    std::optional<std::size_t> chosen = std::nullopt;
    bool done = false;
    Reply reply = {};
  };

  [[nodiscard]] bool hasGoal() const;
  [[nodiscard]] bool takesHints() const { return card().choices.empty() && !(state_.done && hasGoal()); }

  Lesson lesson_;
  std::size_t index_ = 0;
  Readings readings_;
  CardState state_;
};

}  // namespace perceptron::web::lessons
