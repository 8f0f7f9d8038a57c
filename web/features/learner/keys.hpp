#pragma once

#include "perceptron/training/textbooks.hpp"
#include "web/app/key.hpp"

namespace perceptron::web {

/// An address's settings are read after its keys, and so override the book's.
inline constexpr std::array textbookKeys{
    Key{"textbook",
        [](const Given& given, Moment& moment) {
          moment.setup.settings = withTextbook(moment.setup.settings, given.text());
          moment.setup.textbook = given.text();
        },
        [](const Moment& moment) { return unlessEmpty(moment.setup.textbook); }, Reveals::nothing}};

}  // namespace perceptron::web
