#include <string>

#include "tests/fuzz/reading_checks.hpp"

namespace perceptron::fuzz {

void arff(std::string_view input) { checkReading("@relation r\n" + std::string(input)); }

}  // namespace perceptron::fuzz
