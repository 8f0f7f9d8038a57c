#include <string_view>

#include "perceptron/data/packing.hpp"
#include "perceptron/text/error.hpp"
#include "tests/fuzz/require.hpp"

namespace perceptron::fuzz {

void packed(std::string_view input) {
  DatasetPtr data;
  try {
    data = unpack({reinterpret_cast<const std::uint8_t*>(input.data()), input.size()});
  } catch (const Error&) {
    return;
  }
  for (std::size_t row = 0; row < data->rows(); ++row) {
    require(className(data->label(row)) == data->label(row), "every row has a class, spelled plainly");
  }
  require(*unpack(pack(*data)) == *data, "the data comes back from its packed form");
}

}  // namespace perceptron::fuzz
