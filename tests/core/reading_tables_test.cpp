#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <random>

#include "tests/core/reading_support.hpp"

using namespace perceptron;
using namespace perceptron::testing;

TEST_CASE("one table reads the same however it was saved") {
  for (const std::string_view text : {
           "1.5,-2,a\n3,4.25,b\n7,0.5,a",
           "p,q,class\r\n1.5,-2,a\r\n\r\n3,4.25,b\r\n7,.5,a\r\n\r\n",
           "p,q,class\r1.5,-2,a\r3,4.25,b\r7,0.5,a\r",
           "\uFEFFp;q;class\n1,5;-2;a\n3;4,25;b\n7;0,5;a\n",
           "1,5;-2;a\n3;4,25;b\n7;0,5;a\n",
           "1.5 -2 a  # first, of three\n3 4.25 b\n7 0.5 a % last\n",
           "a 1.5 -2 // first\nb 3 4.25\na 7 0.5\n",
           "p,q,class\n1.5,-2,a # first\n3,4.25,b // second\n7,0.5,a # third\n",
           "a,1.5,-2 # first, of three\nb,3,4.25\na,7,0.5\n",
           "1.5\t-2\ta\t# first\n3\t4.25\tb\n7\t0.5\ta\n",
           "1.5 -2 a;\n3 4.25 b ;\n7 0.5 a\n",
           "p,q,class;;\n1.5,-2,a;;\n3,4.25,b;;\n7,0.5,a;;\n",
           "(1.5, -2) a\n(3, 4.25) b\n(7, 0.5) a\n",
           "((1.5,-2),a),\n((3,4.25),b),\n((7,0.5),a)\n",
           "1,5 -2 a\n3,0 4,25 b\n7,0 0,5 a\n",
           "\"1,5\",-2,a\n3,\"4,25\",b\n7,\"0,5\",a\n",
           "sep=|\np|q|class\n1.5|-2|a\n3|4.25|b\n7|0.5|a\n",
           "1.5，－2，a\n３，4.25，b\n7，0.5，a\n",
           "  1.5e0   −2\ta\n 3 +4.25\tb\n7\t5E-1 a  \n",
           "1.5\t-2\ta\n3\t\t4.25\tb\n7\t0.5\ta\n",
           "1.5 -2,a\n3 4.25,b\n7 0.5,a\n",
           "p,q,class,\n1.5,-2,a,\n3,4.25,b,\n7,0.5,a,\n,,,\n",
           "p,q,class,\n1.5,-2,a\n3,4.25,b\n7,0.5,a\n",
           "p,q,class\n1.5,-2,a,\n3,4.25,b,\n7,0.5,a,\n",
           "\"p\", \"q\", \"class\"\n\"1.5\", \"-2\", \"a\"\n3, 4.25, b \n7,0.5,\u00A0a\n",
           ",p,q,class\n0,1.5,-2,a\n1,3,4.25,b\n2,7,0.5,a\n",
           ",0,1,2\n0,1.5,-2,a\n1,3,4.25,b\n2,7,0.5,a\n",
           "\"p\" \"q\" \"class\"\n\"1\" 1.5 -2 \"a\"\n\"2\" 3 4.25 \"b\"\n\"3\" 7 0.5 \"a\"\n",
           "     p     q class\n0  1.5 -2.00     a\n1  3.0  4.25     b\n2  7.0  0.50     a\n\n[3 rows x 3 columns]\n",
           "```\n| p | q | class |\n|---|:-:|--:|\n| 1.5 | -2 | a |\n| 3 | 4.25 | b |\n| 7 | 0.5 | a |\n```\n",
           "  p  |  q   | class\n-----+------+------\n 1.5 | -2 | a\n 3 | 4.25 | b\n 7 | 0.5 | a\n(3 rows)\n",
           "Lab 3 results\n\np q class\n1.5 -2 a\n3 4.25 b\n7 0.5 a\n",
           "Lab 3 results\np\tq\tclass\n1.5\t-2\ta\n3\t4.25\tb\n7\t0.5\ta\n",
           "Results,,\n,,\np,q,class\ncm,kg,\n1.5,-2,a\n3,4.25,b\n7,0.5,a\n",
           "Exported,2024-05-01\nRows,3\n\np,q,class\n1.5,-2,a\n3,4.25,b\n7,0.5,a\n",
           "Sizes,Sizes,Kind\np,q,class\n1.5,-2,a\n3,4.25,b\n7,0.5,a\n",
           "p,q,class\n1.5,-2,a\n3,4.25,b\n7,0.5,a\nTotal,2.75,\n\nSource: a survey, 2020\n",
           "% note\n// more\np,q,class\n1.5,-2,a\n#9,9,b\n3,4.25,b\np,q,class\n7,0.5,a\n",
           "\t\t\t\n\tp\tq\tclass\n\t1.5\t-2\ta\n\t3\t4.25\tb\n\t7\t0.5\ta\n",
           "class,name,p,q\na,\"Lee, \"\"Al\"\"\",1.5,-2\nb,\"two\nlines\",3,4.25\na,\"Big\" Jo,7,0.5\n",
           "#,p,q,class\n#1,1.5,-2,a\n#2,3,4.25,b\n#3,7,0.5,a\n",
           "编号,长,宽,类别\n1,1.5,-2,a\n2,3,4.25,b\n3,7,0.5,a\n",
       }) {
    CAPTURE(text);
    CHECK(rowsRead(text) == "a: 1.5 -2 | b: 3 4.25 | a: 7 0.5");
  }
}

TEST_CASE("numbers are read as they are meant") {
  for (const auto& [text, expected] : std::initializer_list<ReadingCase>{
           {"\"1,234.5\",a\n\"12,000\",b\n", "a: 1234.5 | b: 12000"},
           {"1.234,5;a\n12.000;b\n", "a: 1234.5 | b: 12000"},
           {"1 234,5;a\n1'000;b\n", "a: 1234.5 | b: 1000"},
           {"(3,5);a\n2,5;b\n", "a: -3.5 | b: 2.5"},
           {"1 2 #f00\n3 4 #00f\n", "#f00: 1 2 | #00f: 3 4"},
           {"1,2,Room # 5,a\n3,4,Room # 6,b\n5,7,Room # 7,a\n", "a: 1 2 | b: 3 4 | a: 5 7"},
           {"8,5  dog\n9,25  cat\n", "dog: 8.5 | cat: 9.25"},
           {"dog 8,5\ncat 9,25\n", "dog: 8.5 | cat: 9.25"},
           {"1,250;a\n2,125;b\n", "a: 1.25 | b: 2.125"},
           {"1.250;a\n0.125;b\n", "a: 1.25 | b: 0.125"},
           {"0.7%,a\n-12 %,b\n", "a: 0.007 | b: -0.12"},
           {"$3.50,a\n(€4),b\n2.5-,a\n", "a: 3.5 | b: -4 | a: -2.5"},
           {"p,q,y\nTRUE,1,True\nfalse,2,False\n", "True: 1 1 | False: 0 2"},
           {"1,?,a\n,2,b\nNA,-,a\n4,5,b\n", "a: 1 ? | b: ? 2 | a: ? ? | b: 4 5"},
           {"p\tq\ty\n1\t\ta\n\t2\tb\n3\t4\ta\n", "a: 1 ? | b: ? 2 | a: 3 4"},
           {"#N/A,1,a\n2,3,b\n4,5,a\n", "a: ? 1 | b: 2 3 | a: 4 5"},
           {"0.5,+1\n0.7,-1.0\n0.1,1e0\n", "1: 0.5 | -1: 0.7 | 1: 0.1"},
           {"0.5,+\n0.7,-\n0.1,-\n", "+: 0.5 | -: 0.7 | -: 0.1"},
       }) {
    CAPTURE(text);
    CHECK(rowsRead(text) == expected);
  }
}

TEST_CASE("a decimal of any length is the double that the C library reads") {
  const std::string digits = "9071992547409931234567";
  for (std::size_t length = 1; length <= digits.size(); ++length) {
    for (std::size_t point = 0; point <= length; ++point) {
      for (const char* ending : {"", "e-3", "E+2"}) {
        const std::string text = (length % 2 == 0 ? "-" : "") + digits.substr(0, length).insert(point, ".") + ending;
        CAPTURE(text);
        CHECK(reading::readCell(text).value == std::strtod(text.c_str(), nullptr));
      }
    }
  }
}

TEST_CASE("a column keeps each cell as it was, in whatever order wider ones come") {
  std::vector<std::string> kinds{"0",
                                 "255",
                                 "256",
                                 "-1",
                                 "0.5",
                                 "-63.25",
                                 "1e-09",
                                 "70000",
                                 "4294967296",
                                 "?",
                                 "0.10000000149011612",
                                 "-3.4028234663852886e+38",
                                 "1.401298464324817e-45",
                                 "0.30000000000000004",
                                 "5e-324",
                                 "-1.7976931348623157e+308"};
  std::mt19937 random(3);
  for (std::size_t round = 0; round < 200; ++round) {
    std::ranges::shuffle(kinds, random);
    reading::CellColumn column;
    column.reserve(round % 3 * 70);
    const std::size_t rows = 20 * (1 + (round % 7));
    for (std::size_t row = 0; row < rows; ++row) column.add(kinds[row / 20]);
    for (std::size_t row = 0; row < rows; ++row) {
      const std::string& text = kinds[row / 20];
      CAPTURE(round, row, text);
      REQUIRE((text == "?" ? column.text(row) == text : column.cell(row).value == std::strtod(text.c_str(), nullptr)));
    }
  }
}

TEST_CASE("a long table keeps each word and number in its row") {
  // The names have more values than are remembered, and the towns differ only in the middle.
  const auto town = [](std::size_t row) { return "Lower Saxon " + std::to_string(row % 3) + " upon the Water"; };
  const DatasetPtr data =
      reading::read("name,town,size,class\n" + linesOf(700, [&](std::size_t row) {
                      const std::string size = row % 100 == 99 ? "?" : std::to_string(row * row % 701);
                      return "n" + std::to_string(row) + "," + town(row) + "," + size + (row % 7 < 3 ? ",yes" : ",no");
                    }));
  REQUIRE(data->rows() == 700);
  for (std::size_t row = 0; row < 700; ++row) {
    const std::vector<double> values = data->values.row(row);
    REQUIRE(values.size() == 4);
    CHECK((values[row % 3] == 1 && values[0] + values[1] + values[2] == 1));
    CHECK((row % 100 == 99 ? std::isnan(values[3]) : values[3] == static_cast<double>(row * row % 701)));
    CHECK(data->label(row) == (row % 7 < 3 ? "yes" : "no"));
  }
}

TEST_CASE("a number that could be read two ways is refused until the mark is chosen") {
  const std::string_view text = "p\ty\n950\ta\n1,250\tb\n";
  CHECK(rowsRead(text).starts_with(R"(ambiguous: Line 3 has "1,250" in "p")"));
  CHECK(rowsRead(text, {.decimal = reading::DecimalMark::point}) == "a: 950 | b: 1250");
  CHECK(rowsRead(text, {.decimal = reading::DecimalMark::comma}) == "a: 950 | b: 1.25");
  CHECK(rowsRead("1.250;a\n2.125;b\n3.500;a\n1.750;b\n4.000;a\n1,5;b\n").starts_with("ambiguous: Line 1"));
}

TEST_CASE("bad input is refused with its cause and line") {
  using namespace std::string_view_literals;
  for (const auto& [text, expected] : std::initializer_list<ReadingCase>{
           {" \n\n", "empty: The file or sheet is empty"},
           {"# only this\n", "empty: The file has no rows"},
           {"p,q,class\n", "empty: The file has a header but no rows"},
           {"1\n2\n3\n", "columns: From line 1"},
           {"p,q,y\n1,2,a\n3,4,b\n5,a\n6,7,b\n", "ragged: Line 4 has 2 values, but the table has 3"},
           {"p,q,y\n1,a\n3,4,b\n6,7,b\n", "ragged: Line 2 "},
           {"1,a\n3,4,b\n6,7,a\n", "ragged: Line 1 "},
           {"y,p,q\na,1,2\nb,3,4\nb,5\n", "ragged: Line 4 "},
           {"y,p,q\na,1,2\nb,3,4\nb\n", "ragged: Line 4 "},
           {"p,q,y\r\n1,2,\"a\r\nb\"\r\n3,4,b\r\n5,6,7,a\r\n", "ragged: Line 5 "},
           {"p,q,y\n1,5,2,5,a\n3,5,4,5,b\n", "ragged: The header on line 1 has 3 names"},
           {"p,q,y\n1,2,a\n3,4,\"b\n5,6,a\n", "quote: The quote that opens on line 3, column 3"},
           {"p,q,y\n1,2,\"a\n3,4,\"b\"\n5,6,a\n", "quote: The quote that opens on line 2"},
           {"p,q,y\n1,2,a\nInf,4,b\n", R"(value: Line 3 has "Inf" in "p")"},
           {"1,-inf,a\n3,4,b\n", "value: Line 1 has \"-inf\" in column 2"},
           {"1,1e999,a\n3,4,b\n", "value: Line 1"},
           {"p,y\n1.5,0\n2.5,inf\n3.5,1\n", "value: Line 3"},
           {"p,y\n1.5,a\n2.5,b\n3..5,a\n", "value: Line 4 has \"3..5\""},
           {"p,label\n1.5,a\n2.5,b\n3.5,c\n4.5,d\n", "label: From line 2 on, the label, \"label\", has a different"},
           {"1.5,2.5\n2.5,3.5\n0.5,1.5\n4.5,0.5\n", "label: No column looks like a label"},
           {"p,sex,label\n1,m,\n2,f,\n3,m,\n", "label: The label, \"label\", has no value"},
           {"id,label\n1,a\n2,b\n", "columns: Beside the label"},
           {"\x89PNG\r\n", "format: This is a picture"},
           {"{\n  \"x\": [1, 2]}", "format: This is JSON"},
           {"p\0,\0y\0\n\0"sv, "encoding: "},
       }) {
    CAPTURE(text);
    CHECK(rowsRead(text).substr(0, expected.size()) == expected);
  }
}

TEST_CASE("a header is told from data, and its names are made distinct") {
  CHECK(namesRead("# p q y\n1 2 0\n3 4 1\n") == "p,q -> y");
  CHECK(namesRead("p,p,,class\n1,2,3,a\n4,5,6,b\n") == "p,p (2),x3 -> class");
  CHECK(namesRead("2019,2020,class\n1,5,a\n4,2,b\n") == "2019,2020 -> class");
  CHECK(namesRead("0,1,a\n0.5,1.5,b\n") == "x1,x2 -> class");
  CHECK(namesRead("sky,go\nsun,yes\nrain,no\nsun,yes\nrain,yes\n") == "sky=rain,sky=sun -> go");
  CHECK(namesRead("sun,yes\nrain,no\nsun,yes\nrain,yes\n") == "x1=rain,x1=sun -> class");
  CHECK(namesRead("7,9,0\n1,5,1\n4,2,0\n", {.header = true}) == "7,9 -> 0");
  CHECK(rowsRead("p,y\n1,a\n2,a\n", {.header = false, .unreadableIsMissing = true}) == "y: ? | a: 1 | a: 2");
}

TEST_CASE("all that is skipped or changed is noted") {
  CHECK(isNoted("1 2 0\n3 4 1 # odd\n", "comment at the end of 1 row, from line 2"));
  const std::string_view text =
      "Title\n# remark\nid,p,q,class\n1,5%,1,Yes\n\n2,NA,2,yes.\n3,7%,3,\n4,8%,4,no\n5,9%,7,Yes\nTotal,,,\n";
  CHECK(rowsRead(text) == "Yes: 0.05 1 | Yes: ? 2 | no: 0.08 4 | Yes: 0.09 7");
  for (const std::string_view words :
       {"1 line above the table, from line 1", "1 comment or ruled line, from line 2", "1 blank line, from line 5",
        "Left out \"id\"", "25% is 0.25", "1 cell is missing in \"p\", from line 6", "1 row with no label, from line 7",
        R"("yes." is "Yes")", "under the table, from line 10"}) {
    CAPTURE(words);
    CHECK(isNoted(text, words));
  }
}

namespace {

/// A random table's text, and what must be read from it.
std::pair<std::string, std::string> randomTable(std::mt19937& random) {
  const auto pick = [&](std::initializer_list<const char*> choices) {
    return choices.begin()[random() % choices.size()];
  };
  const std::string delimiter = pick({",", ", ", ";", "\t", "|", " ", "   "});
  const std::string lineEnd = pick({"\n", "\r\n", "\r"});
  const std::string quote = pick({"", "\""});
  const char mark = delimiter.front() != ',' && random() % 2 == 0 ? ',' : '.';
  const std::size_t width = 2 + (random() % 5);
  const std::size_t labelAt = random() % width;
  std::string text;
  const auto write = [&](const std::string& cell, std::size_t column) {
    text.append(quote).append(cell).append(quote).append(column + 1 < width ? delimiter : lineEnd);
  };
  if (random() % 2 == 0) {
    for (std::size_t column = 0; column < width; ++column) write("name" + std::to_string(column), column);
  }
  std::string expected;
  for (std::size_t row = 0; row < 12; ++row) {
    const std::string label = row % 2 == 0 ? "cat" : "dog";
    expected.append(row == 0 ? "" : " | ").append(label).append(":");
    for (std::size_t column = 0; column < width; ++column) {
      std::string number = spell((static_cast<double>(random() % 200'000) - 100'000) / 100);
      if (column != labelAt) expected += " " + number;
      std::ranges::replace(number, '.', mark);
      write(column == labelAt ? label : number, column);
    }
  }
  return {text, expected};
}

}  // namespace

TEST_CASE("random tables come back exactly from every delimiter, line end and place of the label") {
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    const auto [text, expected] = randomTable(random);
    CAPTURE(text);
    REQUIRE(rowsRead(text) == expected);
  }
}
