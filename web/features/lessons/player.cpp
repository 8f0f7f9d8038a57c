#include "web/features/lessons/player.hpp"

#include <algorithm>
#include <utility>

namespace perceptron::web::lessons {

Player::Player(Lesson lesson) : lesson_(std::move(lesson)) { turnTo(0); }

void Player::turnTo(std::size_t index) {
  index_ = index;
  readings_.clear();
  startOver();
}

void Player::startOver() { state_ = {.done = card().choices.empty() && !hasGoal()}; }

void Player::choose(std::size_t choice) {
  if (choice >= card().choices.size()) return;
  const Answer& chosen = card().choices[choice];
  // A question with no right answer is one of opinion.
  const Tone otherwise = std::ranges::any_of(card().choices, &Answer::right) ? Tone::warning : Tone::neutral;
  state_ = {.chosen = choice, .done = true, .reply = {chosen.reply, chosen.right ? Tone::good : otherwise}};
}

void Player::observe(Readings readings) {
  readings_ = std::move(readings);
  if (!state_.reply.readings) state_.reply.readings = readings_;

  const auto holds = [&](const Condition& condition) { return condition.holds(readings_); };
  for (const Response& response : card().responses) {
    if (!(response.done || takesHints()) || !std::ranges::all_of(response.when, holds)) continue;
    state_.reply = {response.reply, response.done ? Tone::good : Tone::neutral, readings_};
    state_.done |= response.done;
    return;
  }
  // Praise stays while the reader plays on, but a hint goes with its cause.
  if (takesHints()) state_.reply = {};
}

std::string Player::say(const Text& text, const Language& language) const {
  return lesson_.filled(text.in(language), readings_);
}

std::string Player::reply(const Language& language) const {
  const std::string words = state_.reply.words.in(language);
  if (!state_.reply.readings && words.contains("{now.")) return "";
  return lesson_.filled(words, state_.reply.readings.value_or(Readings()));
}

bool Player::hasGoal() const { return std::ranges::any_of(card().responses, &Response::done); }

}  // namespace perceptron::web::lessons
