#include <catch2/catch_test_macros.hpp>

#include "tests/core/reading_support.hpp"

namespace perceptron::testing {

namespace {

void checkReadings(std::initializer_list<ReadingCase> cases) {
  for (const auto& [text, expected] : cases) {
    CAPTURE(text);
    CHECK(rowsRead(text).substr(0, expected.size()) == expected);
  }
}

/// The label's column, or the columns that the reader asks about.
std::vector<std::size_t> labelsFound(std::string_view text) {
  const reading::Reading found = reading::examine(text);
  std::vector<std::size_t> columns;
  for (const reading::Answer& answer : found.question.value_or(reading::Question{}).answers)
    columns.push_back(answer.value);
  for (std::size_t i = 0; found.data && i < found.columns.size(); ++i) {
    if (found.columns[i].role == reading::Role::label) columns.push_back(i);
  }
  return columns;
}

/// 30 rows. Each column takes its letters in turn, each for `run` rows, with "#" for a measurement.
std::string tableOf(std::string_view header, std::initializer_list<std::pair<std::string_view, std::size_t>> columns) {
  return std::string(header) + "\n" + linesOf(30, [&](std::size_t row) {
           std::string line;
           for (const auto& [letters, run] : columns) {
             line += line.empty() ? "" : ",";
             line += letters == "#" ? std::to_string(row * 17 % 31) + ".5"
                                    : std::string(1, letters[row / run % letters.size()]);
           }
           return line;
         });
}

}  // namespace

TEST_CASE("the label is asked about where the last column has a rival, and only there") {
  using Found = std::vector<std::size_t>;
  CHECK(labelsFound(tableOf("", {{"ep", 2}, {"xyz", 1}, {"ugmd", 3}})) == Found{0, 2});
  CHECK(labelsFound(tableOf("", {{"10", 15}, {"01", 1}, {"01", 2}, {"011", 1}, {"01", 4}})) == Found{0, 4});
  CHECK(labelsFound(tableOf("sum,default,phone", {{"#", 1}, {"12", 2}, {"yn", 3}})) == Found{1, 2});
  CHECK(labelsFound(tableOf("a,b,c,d", {{"#", 1}, {"12", 2}, {"345", 3}, {"#", 1}})) == Found{1, 2});

  CHECK(labelsFound(tableOf("", {{"mf", 2}, {"#", 1}, {"01", 3}})) == Found{2});
  CHECK(labelsFound(tableOf("", {{"01", 2}, {"#", 1}, {"123", 10}})) == Found{2});
  CHECK(labelsFound(tableOf("", {{"ab", 15}, {"#", 1}, {"123", 1}})) == Found{0});
  CHECK(labelsFound(tableOf("default,sum,rooms", {{"12", 2}, {"#", 1}, {"345", 3}})) == Found{0});
  CHECK(labelsFound("0,0,0,0\n0,0,1,0\n0,1,0,0\n0,1,1,1\n1,0,0,0\n1,0,1,1\n1,1,0,1\n1,1,1,1\n") == Found{3});

  const std::string doubtful = tableOf("", {{"ep", 2}, {"xyz", 1}, {"ugmd", 3}});
  CHECK(rowsRead(doubtful).ends_with(R"(the option "label": 0 for column 1 or 2 for column 3.)"));
  CHECK(rowsRead(doubtful, {.label = std::size_t{0}}).starts_with("e: "));
}

TEST_CASE("among many columns with the same answers, the label may be at either end") {
  using Found = std::vector<std::size_t>;
  CHECK(labelsFound(tableOf("", {{"122", 1}, {"#", 1}, {"12", 2}, {"12", 3}, {"12", 4}})) == Found{0, 4});
  CHECK(labelsFound(tableOf("", {{"122", 1}, {"12", 1}, {"12", 2}, {"12", 3}, {"12", 4}})) == Found{4});
  CHECK(labelsFound(tableOf("", {{"122", 1}, {"#", 1}, {"#", 1}, {"12", 4}})) == Found{3});
}

TEST_CASE("few values alone make no label in a table that ends in measurements") {
  for (const std::string& text :
       {tableOf("", {{"#", 1}, {"234", 1}, {"#", 1}}), tableOf("", {{"234", 1}, {"5678", 2}, {"#", 1}}),
        tableOf("rooms,area,price", {{"234", 1}, {"#", 1}, {"#", 1}}),
        tableOf("area,town,price", {{"#", 1}, {"pqr", 1}, {"#", 1}})}) {
    CAPTURE(text);
    CHECK(rowsRead(text).starts_with("ambiguous: The table ends in measurements"));
    CHECK(reading::read(text, {.label = labelsFound(text).front()})->labels.classes.size() == 3);
  }
  for (const std::string& text :
       {tableOf("", {{"234", 1}, {"#", 1}, {"#", 1}}), tableOf("wine,acid,ash", {{"234", 10}, {"#", 1}, {"#", 1}}),
        tableOf("ill,visits,mass", {{"01", 1}, {"234", 1}, {"#", 1}})}) {
    CAPTURE(text);
    CHECK(reading::read(text)->features.size() == 2);
    CHECK(labelsFound(text) == std::vector<std::size_t>{0});
  }
}

TEST_CASE("a few long rows of measurements are no examples, unless the user or a word says so") {
  const auto rowOf = [](const std::string& first, std::size_t step, const std::string& last) {
    std::string row = first;
    for (std::size_t i = 1; i < 19; ++i) row += "," + std::to_string(i * step) + ".5";
    return row + "," + last + "\n";
  };
  const std::string inputs = rowOf("0", 1, "20");
  for (const std::string& text :
       {inputs + rowOf("1", 3, "60.5"), inputs + rowOf("0.5", 3, "670"), inputs + rowOf("0.5", 3, "20"),
        inputs + rowOf("0", 2, "7.5") + rowOf("2", 5, "8.5") + rowOf("1", 3, "9.5")}) {
    CAPTURE(text);
    CHECK(rowsRead(text).contains("rows of 20 numbers, so its examples may be in columns"));
  }
  const std::string two = inputs + rowOf("1", 3, "60.5");
  CHECK(rowsRead(two, {.label = std::size_t{0}}).starts_with("0: 1.5 2.5"));
  CHECK(rowsRead(two, {.turn = false}).starts_with("0: 1.5 2.5"));
  CHECK(rowsRead(rowOf("0.5", 1, "up") + rowOf("1.5", 3, "down")).starts_with("up: 0.5 1.5"));
  // Two patterns of 3 × 3, each with its class.
  CHECK(rowsRead("1,0,1,0,1,0,1,0,1,1\n0,1,0,1,0,1,0,1,0,-1\n").starts_with("1: 1 0 1"));
}

TEST_CASE("a whole number with a minus after it is negative among numbers, and a word among words") {
  checkReadings({
      {"1.5,1-\n2.5,1\n0.5,1-\n", "-1: 1.5 | 1: 2.5 | -1: 0.5"},
      {"p,y\n12-,a\n7,b\n?,a\n$3-,b\n", "a: -12 | b: 7 | a: ? | b: -3"},
      {"12-,a\n7,b\n5,a\n3-,b\n", "a: -12 | b: 7 | a: 5 | b: -3"},
      {"1.5,2-\n2.5,2+\n0.5,2\n3.5,2-\n4.5,2\n", "2-: 1.5 | 2+: 2.5 | 2: 0.5"},
      {"1.5,20-\n2.5,30-\n0.5,20-\n", "20-: 1.5 | 30-: 2.5"},
  });
  CHECK(isNoted("1.5,1-\n2.5,1\n0.5,1-\n", "minus sign after them"));
  const reading::Options grades{.like = reading::planOf(*reading::read("1.5,2-\n2.5,2+\n0.5,2\n3.5,2-\n4.5,2\n"))};
  CHECK(rowsRead("1.5,2-\n2.5,2\n", grades) == "2-: 1.5 | 2: 2.5");
}

TEST_CASE("a quote joins lines only where they are not rows") {
  checkReadings({
      {"1\t\"tall\ta\n2\tplain\tb\n3\t6\"\ta\n4\twide\tb\n", "a: 1 | b: 2 | a: 3 | b: 4"},
      {"1\t\"tall\ta\n2\tplain\tb\n3\twide\ta\n", "a: 1 | b: 2 | a: 3"},
      {"1\t\"two\nlines\"\ta\n2\tplain\tb\n3\twide\ta\n", "a: 1 | b: 2 | a: 3"},
      {"1,\"tall,a\n2,plain,b\n3,6\",a\n4,wide,b\n5,low,a\n",
       "quote: The quote that opens on line 1, column 2 would join"},
      {"1,\"x\\\"\",z\",a\n2,y,b\n", "a: 1 | b: 2"},
      {"1,\"say \\\"a\\\"\",a\n2,y,b\n", "a: 1 | b: 2"},
      {"'1','a, b'\n'2','c'\n'3','it's'\n", "a, b: 1 | c: 2 | it's: 3"},
      {"1,'tis\n2,dogs'\n3,'tis\n", "'tis: 1 | dogs': 2"},
  });
}

TEST_CASE("what a file declares wins") {
  checkReadings({
      {"kind\tp\tname\tq\nd\tc\ts\t2 4\nclass\t\tmeta\n0\t1.5\tx\t2\n1\t2.5\tx\t4\n0\t3.5\ty\t4\n",
       "0: 1.5 1 0 | 1: 2.5 0 1"},
      {"p\ty\nc\td\n\t\n1.5\ta\n2.5\tb\n", "a: 1.5 | b: 2.5"},
      {"@attribute k {a,b}\n@attribute p real\n@attribute q real\n@attribute class {u,v}\n@inputs p, class\n@outputs k\n"
       "@data\na,1,5,u\nb,2,6,v\n",
       "a: 1 1 0 | b: 2 0 1"},
      {"@attribute t {#f00,\n#0f0}\n@attribute c {NA,AAa,Aaa}\n@data\n#f00,NA\n#0f0,AAa\n#f00,Aaa\n",
       "NA: 0 1 | AAa: 1 0 | Aaa: 0 1"},
      {"@attribute p real\n@attribute c {1,2,more}\n@data\n1,1\n2,2\n3,more\n4,1\n", "1: 1 | 2: 2 | more: 3"},
  });
}

TEST_CASE("lines and columns that are not data are left out") {
  checkReadings({
      {"0,1,2\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n", "0: 0 0 | 0: 0 1 | 0: 1 0 | 1: 1 1"},
      {"0,1,2\n5,3,1\n4,4,2\n7,3,1\n", "2: 0 1 | 1: 5 3"},
      {"3 2\n1.5 2.5 1\n1.1 2.9 1\n6.5 7.5 2\n", "1: 1.5 2.5 | 1: 1.1 2.9 | 2: 6.5 7.5"},
      {"2 2 3\n1.5 2.5 1\n1.1 2.9 1\n6.5 7.5 2\n", "1: 1.5 2.5 | 1: 1.1 2.9 | 2: 6.5 7.5"},
      {"3,1,cat,dog\n1.5,0\n1.1,0\n6.5,1\n", "0: 1.5 | 0: 1.1 | 1: 6.5"},
      {",0\n0,a\n1,b\n2,a\n", "columns: Beside the label"},
      {"p,Unnamed: 0,y\n1.5,17,a\n2.5,3,b\n", "a: 1.5 | b: 2.5"},
      {"p,StaffNumber,y\n1.5,2,a\n2.5,5,b\n0.5,7,a\n3.5,8,b\n1.5,12,b\n", "a: 1.5 | b: 2.5"},
      {"code,fruit,p\n1,fig,1.5\n1,fig,2.5\n2,lime,3.5\n2,lime,4.5\n2,lime,5.5\n2,lime,6.5\n",
       "fig: 1.5 | fig: 2.5 | lime: 3.5"},
      {"u,v,class\n3,3,b\n4,3,b\n1,1,a\n0,1,a\n", "b: 3 3 | b: 4 3 | a: 1 1 | a: 0 1"},
      {"0,0,0\n0,1,0\n1,0,1\n1,1,1\n", "0: 0 0 | 0: 0 1 | 1: 1 0"},
      {"1.5,EU\n2.5,NA\n3.5,AS\n4.5,EU\n", "EU: 1.5 | NA: 2.5"},
      {"1.5,cat\n2.5,NA\n3.5,dog\n4.5,cat\n", "cat: 1.5 | dog: 3.5"},
      {"19.000;a\n7.500;b\n", "ambiguous: Line 1"},
      {"\"\",\"x\"\n\"1\",3\n\"2\",2\n\"3\",3\n", "columns: Beside the label"},
      {"\x80\x04\x95", "format: This is a Python pickle"},
      {std::string_view("\x07\0\0\0\0\0\x01\x02", 8), "format: This is a binary"},
  });
  const std::string pixels = linesOf(9, [](std::size_t row) {
    std::string line = "0";
    for (std::size_t i = 1; i < 63; ++i) line += (row + i) % 3 == 0 ? ",255" : ",0";
    return line + ",0";
  });
  CHECK(rowsRead(pixels).starts_with("label: Every column is a pixel"));
}

TEST_CASE("a test set keeps an overruled header and delimiter, and may lack labels") {
  const reading::Options overruled{.header = true, .delimiter = reading::Delimiter::comma};
  reading::Options asTest{.like = reading::planOf(*reading::read("7,9\n1,5 a\n2,5 b\n", overruled))};
  CHECK(rowsRead("7,9\n3,5 b\n4,5 a\n", asTest) == "5 b: 3 | 5 a: 4");

  asTest = {.like = reading::planOf(*reading::read("a,1.5,2\nb,2.5,3\n", {.label = std::size_t{0}})),
            .labelsOptional = true};
  CHECK(rowsRead("3.5,4\n4.5,5\n", asTest) == "(none): 3.5 4 | (none): 4.5 5");
  CHECK(rowsRead("?,3.5,4\n?,4.5,5\n", asTest) == "(none): 3.5 4 | (none): 4.5 5");
  CHECK(rowsRead("b,3.5,4\n", asTest) == "b: 3.5 4");
  CHECK(rowsRead("1.5,a\n2.5,b\n3.5,a\n", {.firstRows = 2}) == "a: 1.5 | b: 2.5");
}

}  // namespace perceptron::testing
