#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "perceptron/data/catalogue.hpp"
#include "perceptron/data/measured.hpp"
#include "perceptron/data/packing.hpp"
#include "perceptron/exporting/libsvm.hpp"
#include "perceptron/exporting/tables.hpp"
#include "perceptron/text/words.hpp"
#include "tests/core/reading_support.hpp"

namespace perceptron::testing {

namespace {

/// 2,000 rows of 65,536 features, which is twice the limit of dense cells.
std::string wideFile() {
  return linesOf(2000, [](std::size_t i) {
    return std::string(i % 2 == 0 ? "+1" : "-1") + " 65536:0.5 " + std::to_string(i + 1) + ":" + std::to_string(i);
  });
}

std::string spelledWords(std::string_view text) {
  std::string words;
  for (const Word& word : wordsIn(text)) words += (words.empty() ? "" : " ") + word.spelling;
  return words;
}

constexpr std::string_view fourReviews =
    "text,label\nGood food,1\n\"Bad, bad food\",0\n=good+good,1\nA bad day,0\nNot at all GOOD,0\n";

}  // namespace

TEST_CASE("a LIBSVM file keeps only its values that are not 0, and only those count towards the limit") {
  const DatasetPtr data = reading::read(wideFile());
  CHECK(data->values.sparse());
  CHECK(data->values.cellCount() == 3999);
  CHECK(data->features.back() == "x65536");
  CHECK(data->values.at(7, 7) == 7);
  CHECK(data->values.at(7, 8) == 0);
  CHECK(data->values.at(7, 65535) == 0.5);
  CHECK(*unpack(pack(*data)) == *data);

  const DatasetPtr again = reading::read(libsvmFile(*data));
  CHECK(again->values == data->values);
  CHECK(again->labels == data->labels);
  CHECK_THROWS_AS(dataCsv(data), Error);
}

TEST_CASE("a wide LIBSVM file's faults are refused by their line") {
  CHECK(rowsRead(wideFile() + "1 3:inf\n").starts_with("value: Line 2001 has \"inf\""));
  CHECK(rowsRead(wideFile() + "1 3:1 3:2\n").starts_with("index: Line 2001"));
  CHECK(rowsRead(wideFile() + "1,2 3:1\n").starts_with("label: Line 2001 has several labels"));
  CHECK(rowsRead(wideFile() + "1 0:1\n").starts_with("limit: The data has 65,537 features"));
}

TEST_CASE("a wide LIBSVM file takes its options, and its training set's indices") {
  CHECK(reading::read(wideFile(), {.firstRows = 10})->rows() == 10);
  const DatasetPtr data = reading::read(wideFile(), {.roles = {{"x2", reading::Role::ignored}}});
  CHECK(data->features[1] == "x3");
  CHECK(data->values.at(2, 1) == 2);

  const reading::Options like{.like = reading::planOf(*data)};
  const DatasetPtr test = reading::read("1 2:5 4:6\n7 1:3\n", like);
  CHECK(test->features == data->features);
  CHECK(test->values.cellCount() == 2);
  CHECK(test->values.at(0, 2) == 6);
  CHECK(isNoted("1 2:5 4:6\n7 1:3\n", "a class that the training set lacks, from line 2", like));
}

TEST_CASE("LIBSVM is matched to a table's x1, x2 and x5 by index, or by place if it is just as wide") {
  const reading::Options like{.like = reading::planOf(*reading::read("x1,x2,x5,y\n1,2,3,0\n4,6,5,1\n"))};
  CHECK(rowsRead("1 1:7 5:9\n0 2:8 3:4\n", like) == "1: 7 0 9 | 0: 0 8 0");
  CHECK(rowsRead("1 1:7 3:9\n0 2:8\n", like) == "1: 7 0 9 | 0: 0 8 0");
}

TEST_CASE("sparse LIBSVM that is read cell by cell says whether its scales differ") {
  const std::string file = "1 1:900 2:0.5\n0 1:5 64:1\n1 2:1\n";
  CHECK(reading::read(file)->values.sparse());
  CHECK(reading::examine(file).scalesDiffer);
}

TEST_CASE("LIBSVM as wide as a picture stays sparse, past the limit of dense cells too") {
  const std::string file =
      linesOf(82'000, [](std::size_t i) { return std::to_string(i % 2) + " 3:" + std::to_string(i % 256) + " 784:1"; });
  const DatasetPtr pictures = reading::read(file);
  CHECK(pictures->imageSide == 28);
  CHECK(pictures->values.sparse());
  CHECK(pictures->values.at(300, 2) == 44);
  CHECK(reading::read("1 1:300\n0 256:1\n")->imageSide == 0);
}

TEST_CASE("a wide LIBSVM file may have gaps, a category among its indices, or no labels") {
  CHECK(std::isnan(reading::read(wideFile() + "1 3:?\n")->values.at(2000, 2)));

  const DatasetPtr data = reading::read(
      wideFile(),
      {.roles = {{"x1", reading::Role::ignored}, {"x2", reading::Role::ignored}, {"x3", reading::Role::category}}});
  CHECK(data->features[1] == "x3=2");
  CHECK(data->values.at(2, 1) == 1);
  CHECK(data->values.at(30, 0) == 1);

  const std::string unlabelled = linesOf(2000, [](std::size_t i) { return "3:2 " + std::to_string(i + 4) + ":7"; });
  const DatasetPtr rows = reading::read(unlabelled, {.like = reading::planOf(*data), .labelsOptional = true});
  CHECK(rows->values.cellCount() == 4000);
  CHECK(rows->values.at(30, 32) == 7);
}

TEST_CASE("words are found as scikit-learn finds them, and Chinese ones character by character") {
  CHECK(spelledWords("Wow... I didn't LOVE it_2, 10/10!") == "wow didn love it_2 10 10");
  CHECK(spelledWords("CAFÉ Größe ХОРОШО ΟΔΟΣ İstanbul") == "café größe хорошо οδος i\u0307stanbul");
  CHECK(spelledWords("cafe\u0301 ❤\uFE0Fok \u0301a") == "cafe\u0301 ok");
  CHECK(spelledWords("很好吃，ok的a") == "很 好 吃 ok 的");
  CHECK(spelledWords("ab\xFF\xE4\xBD cd\xF0") == "ab cd");
}

TEST_CASE("free text becomes words where nothing else can be a feature") {
  CHECK(namesRead(fourReviews) == "all,at,bad,day,food,good,not -> label");
  CHECK(rowsRead(fourReviews).starts_with("1: 0 0 0 0 1 1 0 | 0: 0 0 1 0 1 0 0 | 1: 0 0 0 0 0 1 0"));
  const std::string_view mixed = "text,stars,label\nvery good,5,a\nvery bad,1,b\nso good,4,a\nso bad,1,b\n";
  CHECK(namesRead(mixed) == "stars -> label");
  const reading::Options asWords{.roles = {{"text", reading::Role::words}}};
  CHECK(namesRead(mixed, asWords) == "stars,text=bad,text=good,text=so,text=very -> label");
  CHECK(rowsRead(mixed, asWords).starts_with("a: 5 0 1 0 1 | b: 1 1 0 0 1"));
}

TEST_CASE("a test file of sentences has the training set's words") {
  const reading::Options like{.like = reading::planOf(*reading::read(fourReviews))};
  CHECK(rowsRead("text,label\nawful food,0\nlovely,1\n", like) == "0: 0 0 0 0 1 0 0 | 1: 0 0 0 0 0 0 0");
}

TEST_CASE("sentences are saved and exported as text") {
  const DatasetPtr data = reading::read(fourReviews);
  CHECK(unpack(pack(*data))->sentences == data->sentences);
  const std::string csv = dataCsv(data).finish();
  CHECK(csv.contains("\"\u00A0=good+good\",1"));
  CHECK(reading::read(csv)->sentences == data->sentences);
}

TEST_CASE("the built-in reviews are what the reader makes of their file") {
  const DatasetPtr reviews = builtInDataset("reviews");
  const DatasetPtr read = reading::read(measuredText("reviews"));
  CHECK(reviews->rows() == 1000);
  CHECK(reviews->features.size() == 2035);
  CHECK(read->features == reviews->features);
  CHECK(read->values == reviews->values);
  CHECK(reading::read(dataCsv(reviews).finish(), {.like = reading::planOf(*reviews)})->values == reviews->values);
}

}  // namespace perceptron::testing
