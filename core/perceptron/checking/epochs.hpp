#pragma once

#include "perceptron/checking/verdict.hpp"

// Histories in which an entry covers several updates.
namespace perceptron::checking {

/// A run that has the history's entries at the ends of its epochs, whether first row to last or in batches.
[[nodiscard]] std::optional<std::pair<Convention, Settings>> fitByEpochs(const Judge& judge, const DatasetPtr& data);

/// On data so small, sums of rows look like single rows again and again, but all of them can be tried.
[[nodiscard]] bool isLikeGate(const Judge& judge);

/// Whether a right program that logs less often, in any order of rows, may have given what looks like this fault.
[[nodiscard]] bool maySumUpdates(const Judge& judge, const Fit& fit);

}  // namespace perceptron::checking
