#include <array>
#include <catch2/catch_test_macros.hpp>

#include "perceptron/data/vocabulary.hpp"
#include "perceptron/reading/sample.hpp"
#include "tests/core/reading_support.hpp"

namespace perceptron::testing {

namespace {

const std::vector<std::string> trainRemarks{"the train left right on time", "late again, and no seat for me",
                                            "#delay we sat in a tunnel",    "clean, quiet, and quick as well",
                                            "nobody told us; why so slow",  "a kind guard found my bag"};
constexpr std::array trainVerdicts{"up", "down", "down", "up", "down", "up"};

/// A line for each remark, in which "@" stands for the remark, "$" for its verdict and "~" for a number.
std::string remarksAs(std::string_view form) {
  return linesOf(trainRemarks.size(), [&](std::size_t row) {
    std::string line(form);
    reading::replaceAll(line, "@", trainRemarks[row]);
    reading::replaceAll(line, "$", trainVerdicts.at(row));
    reading::replaceAll(line, "~", std::to_string(row * 7 % 5));
    return line;
  });
}

}  // namespace

TEST_CASE("sentences and their labels read the same, with or without quotes around their delimiters") {
  const std::string expected = rowsRead("label,text\n" + remarksAs("$,\"@\""));
  for (const std::string& text : {remarksAs("$ @"), remarksAs("$\u00A0@"), "label text\n" + remarksAs("$  @"),
                                  remarksAs("$\t@"), remarksAs("@\t$"), remarksAs("$,@"), remarksAs("$;@"),
                                  "text,label\n" + remarksAs("@,$"), "v1,v2,,,\n" + remarksAs("$,@,,")}) {
    CAPTURE(text);
    CHECK(rowsRead(text) == expected);
    CHECK(reading::read(text)->sentences == trainRemarks);
  }
  CHECK(isNoted(remarksAs("$,@"), "extra cells of 2 rows to the text, from line 2"));
  CHECK(rowsRead(
            "we had a fine trip 1\nit was far too slow, sadly 0\nall went very well 1\nwe never got there at all 0\n")
            .starts_with("1: 0 0 0 1"));
}

TEST_CASE("short texts of one length are not split at their spaces, and an open quote in a sentence is text") {
  CHECK(namesRead("text,label\nso ; so good,1\nso ; so bad,0\nso ; so fine,1\nso ; so poor,0\n") ==
        "bad,fine,good,poor,so -> label");
  CHECK(reading::read("label,text\n" +
                      linesOf(20, [](std::size_t row) { return "up,we took the early train " + std::to_string(row); }) +
                      "down,he said, \"never\nup,fine\n")
            ->sentences.at(20) == "he said, \"never");
}

TEST_CASE("extra cells join a sentence far down the file too, but a number beside other features does not") {
  const std::string plain = linesOf(300, [](std::size_t row) {
    return std::string(row % 2 == 0 ? "up" : "down") + ",we took the train number " + std::to_string(row) + ",,,";
  });
  CHECK(reading::read("v1,v2,,,\n" + plain + "up,one,\" two\",three,four\n")->sentences.back() ==
        "one, two, three, four");
  CHECK(
      rowsRead("label,text,stars\n" + remarksAs("$,\"@\",~") + "up,all was well,4,5\n").starts_with("ragged: Line 8"));
}

TEST_CASE("a backslash before a doubled quote is text, unless that makes no cell") {
  CHECK(reading::read("up,\"so \\\"\"\ngood\"\"\"\ndown,bad\nup,fine\ndown,poor\n")->sentences.front() ==
        "so \\\"\ngood\"");
  CHECK(rowsRead("1,\"say \\\"a\\\", b\"\n2,c\n") == "say \"a\", b: 1 | c: 2");
}

TEST_CASE("a table of words, and sentences without labels, are not labelled sentences") {
  const std::string weather = linesOf(12, [](std::size_t row) {
    return std::string(row % 2 == 0 ? "sunny hot" : "rainy cool") + (row == 5 ? "" : " damp") + " calm yes";
  });
  CHECK(rowsRead(weather).starts_with("ragged: Line 6"));
  CHECK(reading::examine(remarksAs("@")).problem);
  CHECK(rowsRead(remarksAs("# @") + remarksAs("% @")).starts_with("empty: "));
  CHECK(reading::holdsSentences(remarksAs("@")));
  CHECK_FALSE(reading::holdsSentences(remarksAs("$,@")));
  CHECK_FALSE(reading::holdsSentences(remarksAs("~ ~ ~ ~ ~")));
}

TEST_CASE("beside numbers, sentences become words, and names, addresses and rare remarks do not") {
  CHECK(namesRead("label\ttitle\ttext\tvotes\n" + remarksAs("$\tTrip ~\t@\t~"))
            .starts_with("votes,text=again,text=and,"));
  for (const std::string_view form : {"Berg, Mrs. Anna Maria (Ann Lund) ~", "Иванов Иван Иванович ~",
                                      "~ Long Mill Road, Upper Town, AB 123", "ford capri mk ~"}) {
    CAPTURE(form);
    CHECK(namesRead("label\twho\tvotes\n" + remarksAs("$\t" + std::string(form) + "\t~")) == "votes -> label");
  }
  CHECK(namesRead("label\tnote\tvotes\n" + remarksAs("$\t\t~") +
                  "up\tthis one was measured twice\t1\nup\tand so was this one\t2\n") == "votes -> label");
  CHECK(namesRead("label,text,votes\n1,这趟火车又快又干净而且很准时,3\n0,晚点了两个小时也没有人来解释,5\n")
            .starts_with("votes,text="));
}

TEST_CASE("marks belong to their word, but not for data whose words were cut at them") {
  const std::string_view hindi = "label,text\n1,कमरा साफ़ है\n0,कमरा गंदा है\n";
  const DatasetPtr data = reading::read(hindi);
  CHECK(data->features == std::vector<std::string>{"कमरा", "गंदा", "साफ़", "है"});
  CHECK(Vocabulary(*data).split("कमरा").front().spelling == "कमरा");

  const Dataset saved = *reading::read("label,text\n1,कमर\n0,नल\n");
  CHECK(rowsRead(hindi, {.like = reading::planOf(saved)}) == "1: 1 0 | 0: 1 0");
  CHECK(Vocabulary(saved).split("कमरा").front().spelling == "कमर");
}

}  // namespace perceptron::testing
