#include "web/features/opening/narrator.hpp"

#include <algorithm>
#include <array>

#include "perceptron/text/numerals.hpp"
#include "perceptron/training/timeline.hpp"

namespace perceptron::web::opening {

namespace {

/// One sentence for the start and one for each update, of a short classic run that separates two classes of points.
std::vector<Sentence> storyOf(const ProblemPtr& problem) {
  // True of any update. They are told in turn, wherever the run has no news of its own.
  const std::array ideas{
      msg("Each step scores one point: above 0 means triangle, and below 0 means circle."),
      msg("This point was on the wrong side, so an update changed the weights and moved the line."),
      msg("The learning rate η sets the size of each update, and here it is {0}.", shown(problem->rate())),
      msg("The arrow w shows the weights, and points to the triangles' side of the line."),
      msg("Points that are already right change nothing, so it learns only from its mistakes."),
      msg("If any line can part the points, the neuron is sure to find one."),
      msg("Where no line can, the Pocket learner keeps the best line so far in its pocket.")};
  std::size_t told = 0;

  std::vector<Sentence> story{{0, msg("This neuron must learn a line that parts the circles from the triangles.")}};
  const std::uint64_t rows = problem->epochLength();
  Timeline timeline(problem);
  for (std::size_t errors = rows; !timeline.now().finished();) {
    timeline.seekUpdate(story.size(), 0);
    const std::uint64_t step = timeline.now().step();
    const std::size_t errorsBefore = std::exchange(errors, timeline.now().result().trainErrors);
    Text words;
    if (step == 1 && timeline.lastVisit(0)->score == 0) {
      words = msg("Its weights start at 0, so the first point scores 0, and that counts as a mistake.");
    } else if (errors == 0) {
      words = msg("This update has put the last point right.");
    } else if (step > rows && story.back().step <= rows) {
      words = msg("One pass over all {0} points is an epoch, and the second has now begun.", grouped(rows));
    } else if (errors > 2 * errorsBefore && errors > rows / 4) {
      words = msg("Helping one point can harm others: the {0} with red rings are wrong now.", grouped(errors));
    } else {
      words = ideas.at(std::min(told++, ideas.size() - 1));
    }
    story.push_back({step, std::move(words)});
  }
  return story;
}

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
