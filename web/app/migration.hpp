#pragma once

#include "web/app/moment.hpp"

namespace perceptron::web {

/// Before version 3, Adaline trained at η = 1 where no rate was given. This gives it that rate wherever it trains.
void migrateToVersion3(Moment& moment);

}  // namespace perceptron::web
