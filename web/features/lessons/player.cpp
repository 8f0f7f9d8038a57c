#include "web/features/lessons/player.hpp"

#include <algorithm>
#include <utility>

namespace perceptron::web::lessons {

namespace {

/// In any of its languages.
bool hasSlot(const Text& text, std::string_view prefix) {
  return std::ranges::any_of(slotsIn(text.words), [&](std::string_view slot) { return slot.starts_with(prefix); }) ||
         (!text.arguments.empty() && hasSlot(text.arguments.front(), prefix));
}

}  // namespace

Player::Player(Lesson lesson) : lesson_(std::move(lesson)) { turnTo(0); }

void Player::turnTo(std::size_t index) {
  index_ = index;
  state_.readings.clear();
  startOver();
}

void Player::startOver() {
  // The card's own text may state readings.
  state_ = {.readings = std::move(state_.readings)};
  state_.done = card().choices.empty() && !hasGoal();
}

void Player::choose(std::size_t choice) {
  if (choice >= card().choices.size()) return;
  const Answer& chosen = card().choices[choice];
  state_.chosen = choice;
  state_.done = true;
  state_.settingUp |= card().solution.has_value();
  // A question with no right answer is one of opinion.
  const Tone otherwise = std::ranges::any_of(card().choices, &Answer::right) ? Tone::warning : Tone::neutral;
  const bool mustWait = state_.settingUp && hasSlot(chosen.reply, readingPrefix);
  answer(mustWait ? Text() : chosen.reply, chosen.right ? Tone::good : otherwise);
}

void Player::observe(Readings readings) {
  for (const auto& [name, value] : state_.recorded) readings[name] = value;
  state_.readings = std::move(readings);
  if (std::exchange(state_.settingUp, false) && state_.chosen) answer(card().choices[*state_.chosen].reply, tone());

  const auto holds = [&](const Condition& condition) { return lesson_.holds(condition, state_.readings); };
  for (const Response& response : card().responses) {
    if (!(response.done || takesHints()) || !std::ranges::all_of(response.when, holds)) continue;
    answer(response.reply, response.done ? Tone::good : Tone::neutral);
    state_.done |= response.done;
    return;
  }
  // Praise stays while the reader plays on, but a hint goes with its cause.
  if (takesHints()) state_.reply = {};
}

void Player::record(const std::string& name, const std::string& value) {
  state_.recorded[name] = value;
  if (!state_.settingUp) observe(state_.readings);
}

std::string Player::say(const Text& text, const Language& language) const {
  return lesson_.filled(text.in(language), state_.readings);
}

std::string Player::reply(const Language& language) const {
  return lesson_.filled(state_.reply.words.in(language), state_.reply.readings);
}

bool Player::hasGoal() const { return std::ranges::any_of(card().responses, &Response::done); }

void Player::answer(const Text& words, Tone tone) { state_.reply = {words, tone, state_.readings}; }

}  // namespace perceptron::web::lessons
