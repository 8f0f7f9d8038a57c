#pragma once

#include <cstdint>
#include <vector>

#include "web/app/app.hpp"

namespace perceptron::web {

/// The training positions that the user may have the next step visit, ascending: those that the current weights get
/// wrong, and so learn from. There are none once the run has ended, or while the rows are being counted.
[[nodiscard]] std::vector<std::uint32_t> rowsToChooseFrom(const Session& session);

/// Why a click on a training row with a ring would train nothing. Empty for any other row.
[[nodiscard]] Text whyNotChosen(const Session& session, std::size_t position);

/// The commands that make the next step visit a training row, and take that step. They are one step of undo.
[[nodiscard]] std::vector<Command> trainOn(const App& app, std::size_t position);

}  // namespace perceptron::web
