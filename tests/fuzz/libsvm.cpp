#include <string>

#include "tests/fuzz/reading_checks.hpp"

namespace perceptron::fuzz {

/// The first row keeps most inputs in this format.
void libsvm(std::string_view input) { checkReading("1 1:1 2:1 3:1 4:1 5:1 6:1\n" + std::string(input)); }

}  // namespace perceptron::fuzz
