#pragma once

#include <string>

#include "web/app/app.hpp"

namespace perceptron::web {

/// Whether a file's name says that it is the test set of the open data.
[[nodiscard]] bool isProposedAsTest(const Setup& open, const std::string& file);

/// A file's data with the present settings that still apply, at a pace that suits its size.
[[nodiscard]] Moment importedMoment(const App& app, const std::string& name, DatasetPtr data, Scale scale);

/// The present experiment, tested on a second file. Refuses one that does not fit the run.
[[nodiscard]] Setup testedOn(const App& app, const std::string& name, DatasetPtr test);

/// A dataset's names and classes, with one row of zeros a class: all that reading a test set for it needs.
[[nodiscard]] Dataset outlineOf(const Dataset& data);

}  // namespace perceptron::web
