#pragma once

// What some programs write above their rows, beside a header.

#include <string_view>

#include "perceptron/reading/sample.hpp"
#include "perceptron/reading/table.hpp"

namespace perceptron::reading {

/// Whether the first record holds counts or parameters, as "3 2 200" does above rows of another length.
[[nodiscard]] bool startsWithCounts(std::string_view text, const Sample& sample);

/// If the sample starts with Orange's lines of names, types and roles, declares those in `table` and removes the
/// last two lines from the sample. `table.declared` has one entry a column.
bool takeOrangeHeader(Sample& sample, Table& table);

}  // namespace perceptron::reading
