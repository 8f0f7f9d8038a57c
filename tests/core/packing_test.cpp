#include "perceptron/data/packing.hpp"

#include <catch2/catch_test_macros.hpp>

#include "perceptron/text/error.hpp"

using namespace perceptron;

namespace {

using PackedBytes = std::vector<std::uint8_t>;

std::string unpackingFault(const PackedBytes& bytes) {
  try {
    static_cast<void>(unpack(bytes));
  } catch (const Error& error) {
    return error.code();
  }
  return "none";
}

// Two rows of one feature, 0.7 of class "a" and 0.9 of class "b". Links that people keep hold this layout.
const PackedBytes twoPackedRows{'P', 'P', 'D', 1, 2, 1, 0, 0, 0, 0, 1, 'y', 2, 1, 'a', 1, 'b', 0, 1, 0, 1, 7, 9};

}  // namespace

TEST_CASE("packed data keeps its layout") {
  Dataset expected = *makeDataset({{0.7}, {0.9}}, {"a", "b"});
  expected.labelName = "y";
  const PackedBytes second{'P', 'P', 'D', 2, 2, 1, 0, 0, 0, 0, 1, 'y', 2, 1, 'a', 1, 'b', 0, 1, 0, 0, 1, 7, 9};
  CHECK(pack(expected) == second);
  CHECK(*unpack(second) == expected);
  CHECK(*unpack(twoPackedRows) == expected);
}

TEST_CASE("unpacking gives back every part of a dataset, in every cell type") {
  for (const double value : {255.0, -1.0, 300.0, 1e6, -999999999999999.0, 0.1 + 0.2, gap}) {
    Dataset dataset = *makeDataset({{value, 0, 1, 2}, {3, 4, 5, 6}}, {"是", "10"}, {"密度", "", "x3", "a=b"});
    dataset.notes = {msg("{0} and {1} more", msg("\"{0}\"", "a"), 2), Text::bilingual("A note.", "说明。")};
    dataset.imageSide = 2;
    dataset.zeroIfAbsent = {false, true, false, true};
    const DatasetPtr copy = unpack(pack(dataset));
    CHECK(*copy == dataset);
    CHECK(copy->values.cells().index() == dataset.values.cells().index());
  }
  const DatasetPtr blank = makeDataset({}, {}, {"x1", "x2"});
  CHECK(*unpack(pack(*blank)) == *blank);
}

TEST_CASE("a note of version 1 that is not UTF-8 is mended, so that it is saved as it is shown") {
  const std::vector<std::uint8_t> bytes{'P', 'P', 'D', 1, 0, 0, 0, 0, 0, 1, 1, 0xFF, 0, 1, 'y', 1, 1, '0', 0, 0};
  const DatasetPtr data = unpack(bytes);
  CHECK(data->notes.at(0).english() == "\uFFFD");
  CHECK(*unpack(pack(*data)) == *data);
}

TEST_CASE("damaged packed data is refused") {
  for (auto end = twoPackedRows.begin(); end != twoPackedRows.end(); ++end) {
    CHECK(unpackingFault({twoPackedRows.begin(), end}) == "damaged");
  }
  const auto changed = [](std::size_t at, std::uint8_t byte) {
    PackedBytes bytes = twoPackedRows;
    bytes[at] = byte;
    return unpackingFault(bytes);
  };
  CHECK(changed(3, 3) == "version");
  CHECK(changed(6, 2) == "damaged");     // a picture larger than the row
  CHECK(changed(16, 'a') == "damaged");  // one class twice
  CHECK(changed(18, 2) == "damaged");    // a row without a class
  CHECK(changed(20, 16) == "damaged");   // too many decimals

  PackedBytes infinite = pack(*makeDataset({{1e300}}, {"a"}));
  std::ranges::copy(PackedBytes{0, 0, 0, 0, 0, 0, 0xF0, 0x7F}, infinite.end() - 8);
  CHECK(unpackingFault(infinite) == "damaged");
}

TEST_CASE("packed data that claims a size past the limits is refused on its claim") {
  CHECK(unpackingFault({'P', 'P', 'D', 1, 0xC1, 0x84, 0x3D, 1}) == "limit");   // 1,000,001 rows
  CHECK(unpackingFault({'P', 'P', 'D', 1, 1, 0x81, 0x80, 0x04}) == "limit");   // 65,537 features
  CHECK(unpackingFault({'P', 'P', 'D', 1, 0xC0, 0x84, 0x3D, 65}) == "limit");  // 65 million cells
}
