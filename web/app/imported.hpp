#pragma once

#include <string>

#include "web/app/app.hpp"

namespace perceptron::web {

/// A file's data with the default settings and the present learner, at a pace that suits its size.
[[nodiscard]] Document importedDocument(const App& app, const std::string& name, DatasetPtr data, Scale scale);

/// The present experiment, tested on a second file. Refuses one that does not fit the run.
[[nodiscard]] Experiment testedOn(const App& app, const std::string& name, DatasetPtr test);

/// A dataset's names and classes, with one row of zeros a class: all that reading a test set for it needs.
[[nodiscard]] Dataset outlineOf(const Dataset& data);

}  // namespace perceptron::web
