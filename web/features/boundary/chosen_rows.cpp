#include "web/features/boundary/chosen_rows.hpp"

#include <algorithm>

#include "web/shared/subject.hpp"

namespace perceptron::web {

std::vector<std::uint32_t> rowsToChooseFrom(const Session& session) {
  const Subject subject(session);
  if (!subject.counted() || subject.stop() != Stop::running || !session.problem().visitsRows()) return {};
  return session.evaluation()->mistakes;
}

Text whyNotChosen(const Session& session, std::size_t position) {
  const Subject subject(session);
  if (!subject.counted() || !session.problem().visitsRows() ||
      !std::ranges::binary_search(subject.wrong(Part::training), position) ||
      std::ranges::binary_search(rowsToChooseFrom(session), position))
    return {};
  return subject.stop() == Stop::running ? msg("Training goes on from the current weights, and those get it right.")
                                         : msg("The run has ended. Go back to an earlier step to choose a point.");
}

std::vector<Command> trainOn(const App& app, std::size_t position) {
  const Session& session = *app.session();
  const std::uint64_t step = session.now().step() + 1;
  Setup next = app.setup();
  chooseVisit(next.settings, {step, session.problem().rows(Part::training)[position]});
  return {command::Transport::pause, command::Edit{std::move(next)}, command::Seek{step}};
}

}  // namespace perceptron::web
