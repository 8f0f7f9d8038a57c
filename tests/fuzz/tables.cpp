#include "tests/fuzz/reading_checks.hpp"

namespace perceptron::fuzz {

/// After a first "!", two bytes choose what the user overrules.
void tables(std::string_view input) {
  reading::Options options;
  if (input.size() >= 3 && input.front() == '!') {
    const unsigned shape = static_cast<unsigned char>(input[1]);
    const unsigned role = static_cast<unsigned char>(input[2]);
    if (shape % 8 < 6) options.delimiter = static_cast<reading::Delimiter>(shape % 8);
    if ((shape & 8U) != 0) options.header = (shape & 16U) != 0;
    if ((shape & 32U) != 0) options.decimal = static_cast<reading::DecimalMark>(shape >> 7U);
    options.unreadableIsMissing = (shape & 64U) != 0;
    if (role < 128) options.roles = {{std::size_t{(role / 4) % 4}, static_cast<reading::Role>(role % 4)}};
    input.remove_prefix(3);
  }
  checkReading(input, options);
}

}  // namespace perceptron::fuzz
