#include "web/features/opening/narrator.hpp"

#include <algorithm>

namespace perceptron::web::opening {

namespace {

/// A glance at the picture, and then 220 words a minute. A translation says as much, and so takes as long.
double readingSeconds(const Text& words) {
  return 0.8 + (static_cast<double>(1 + std::ranges::count(words.english(), ' ')) * 60 / 220);
}

}  // namespace

Narrator::Narrator(Page& page) : page_(page) {
  page.mail().on<TellStory>([this](TellStory) { begin(); });
}

void Narrator::begin() {
  const Session& session = *page_.app().session();
  story_ = storyOf(session.sharedProblem());
  run_ = session.serial();
  lastStep_.reset();
  work();
}

bool Narrator::work() {
  if (!telling()) {
    // Another view or speed does not wait for a sentence that has gone.
    if (std::exchange(lastStep_, std::nullopt)) page_.apply(command::Linger{0});
    return false;
  }
  const Session& session = *page_.app().session();
  const std::uint64_t step = session.now().step();
  if (std::exchange(lastStep_, step) != step && session.playback().playing())
    page_.apply(command::Linger{readingSeconds(words())});
  return false;
}

bool Narrator::telling() const {
  const Session* session = page_.app().session();
  const Display& display = page_.app().display();
  return session != nullptr && session->serial() == run_ && display.view == boundaryView &&
         display.speed == Display{}.speed && !display.everyVisit;
}

Text Narrator::words() const {
  const Session& session = *page_.app().session();
  const std::uint64_t step = session.now().step();
  if (session.atResult()) return msg("Every point is right. What next?");
  const Sentence& last = *std::prev(std::ranges::upper_bound(story_, step, {}, &Sentence::step));
  if (session.playback().playing()) return last.words;
  if (step == 0) return msg("{0} Press Play to watch.", last.words);
  return last.step == step ? last.words : msg("This point is already on the right side, so nothing changes.");
}

}  // namespace perceptron::web::opening
