#include <catch2/catch_test_macros.hpp>

#include "perceptron/data/limits.hpp"
#include "tests/core/reading_support.hpp"

using namespace perceptron;
using namespace perceptron::testing;

TEST_CASE("LIBSVM is read by its pairs") {
  for (const auto& [text, expected] : std::initializer_list<ReadingCase>{
           {"+1 1:0.5 3:-1 \r\n-1 2:1e2\r\n", "1: 0.5 0 -1 | -1: 0 100 0"},
           {"# made by hand\n2\n1 qid:3 1:7 0:4 # remark\n", "2: 0 0 | 1: 4 7"},
           {"cat\t1:1\ndog\t2:2\n", "cat: 1 0 | dog: 0 2"},
           {"1 1:1 2:1 3:1\n0 2:1 x\n", "libsvm: Line 2 has \"x\""},
           {"1 1:1 2:1 3:1\n0 2:one\n", "value: Line 2 has \"one\""},
           {"1 1:1 2:1 3:1\n0 2:inf\n", "value: Line 2 has \"inf\""},
           {"1 1:1\n0 2:nan\n", "1: 1 0 | 0: 0 ?"},
           {"1 1:1\n0 2:1 2:3\n", "index: Line 2 gives the index 2 twice"},
           {"12:30,1,a\n13:45,2,b\n", "a: 1 | b: 2"},
       }) {
    CAPTURE(text);
    CHECK(rowsRead(text).substr(0, expected.size()) == expected);
  }
  CHECK(namesRead("1 0:1 2:1\n0 1:1\n") == "x0,x1,x2 -> label");
  CHECK(reading::read("1 1:1\n0 2:1\n")->zeroIfAbsent == std::vector{true, true});
}

TEST_CASE("ARFF is read by its declarations, dense or sparse") {
  const std::string head =
      "% about\n@RELATION r\n@attribute 'p q' REAL\n@attribute size{2,\n 4}\n@attribute kind {'it\\'s', b, c}\n\n@Data\n";
  CHECK(namesRead(head + "1,2,b\n2,4,b\n3,2,c\n") == "p q,size=2,size=4 -> kind");
  for (const auto& [rows, expected] : std::initializer_list<ReadingCase>{
           {"1.5, 2, 'it\\'s'\n% gap\n?,4,b\n", "it's: 1.5 1 0 | b: ? 0 1"},
           {"{0 1.5}\n{1 4, 2 \"b\"}, {3}\n{}\n", "it's: 1.5 1 0 | b: 0 0 1 | it's: 0 1 0"},
           {"1,2,b\n1,2\n", "ragged: Line 10 has 2 values"},
           {"1,2,'b\n", "quote: The quote that opens on line 9"},
           {"{3 1}\n", "arff: The sparse row on line 9"},
           {"{0 1\n", "arff: The sparse row on line 9"},
           {"x,2,b\ny,4,b\n", "value: Line 9 has \"x\""},
           {"", "empty: "},
       }) {
    CAPTURE(rows);
    CHECK(rowsRead(head + std::string(rows)).substr(0, expected.size()) == expected);
  }
  CHECK(rowsRead("@relation r\n@attribute bag relational\n").starts_with("arff: The attribute on line 2"));
  CHECK(rowsRead("@relation r\n@attribute p real\n1,2\n").starts_with("arff: Line 3"));
}

TEST_CASE("reading refuses what is past a limit, and takes what is at it") {
  CHECK_NOTHROW(reading::checkFile({}, limits::fileBytes));
  CHECK_THROWS_AS(reading::checkFile({}, limits::fileBytes + 1), Error);

  CHECK(rowsRead("1 2000000000:1\n").starts_with("limit: Line 1 has the index 2000000000"));
  CHECK(rowsRead("1 99999999999999999999999:1\n").starts_with("limit: Line 1"));
  CHECK(rowsRead("1 65537:1\n").starts_with("limit: Line 1"));
  CHECK(reading::read(linesOf(1001, [](std::size_t) { return "1 64000:1"; }))->values.cellCount() == 1001);
  CHECK(rowsRead(std::string(70'000, ',') + "1\n").starts_with("limit: Line 1 has 70,001 columns"));

  const auto classes = [](std::size_t count) {
    return "p,label\n" + linesOf(3 * count, [&](std::size_t row) { return "0.5,c" + std::to_string(row % count); });
  };
  CHECK(reading::read(classes(256))->labels.classes.size() == 256);
  CHECK(rowsRead(classes(257)).starts_with("limit: The label, \"label\", has more than 256 classes"));
}
