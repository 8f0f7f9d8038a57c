#include "web/features/boundary/chosen_rows.hpp"

#include <algorithm>
#include <iterator>

namespace perceptron::web {

std::vector<std::uint32_t> rowsToChooseFrom(const Session& session) {
  const Evaluation* evaluation = session.evaluation();
  std::vector<std::uint32_t> positions;
  if (evaluation == nullptr || evaluation->step != session.now().step() || session.now().finished() ||
      !session.problem().visitsRows())
    return positions;
  std::ranges::set_union(evaluation->of(Part::training).wrongAsWatched, evaluation->mistakes,
                         std::back_inserter(positions));
  return positions;
}

std::vector<Command> trainOn(const App& app, std::size_t position) {
  const Session& session = *app.session();
  const std::uint64_t step = session.now().step() + 1;
  Setup next = app.setup();
  chooseVisit(next.settings, {step, session.problem().rows(Part::training)[position]});
  return {command::Transport::pause, command::Edit{std::move(next)}, command::Seek{step}};
}

}  // namespace perceptron::web
