#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "perceptron/data/catalogue.hpp"
#include "perceptron/exporting/csv.hpp"
#include "perceptron/exporting/tables.hpp"
#include "perceptron/reading/reader.hpp"

using namespace perceptron;

namespace {

std::string asCsvCell(std::string_view text) {
  std::string file;
  CsvWriter(file).text(text);
  return file;
}

/// Without the byte order mark, and with a bar for each line's end.
std::string onOneLine(Export table) {
  std::string text = table.finish().substr(3);
  std::erase(text, '\r');
  std::ranges::replace(text, '\n', '|');
  return text;
}

Timeline threePointsAt(std::uint64_t step, const char* algorithm) {
  Timeline timeline(std::make_shared<const Problem>(makeDataset({{3, 3}, {4, 3}, {1, 1}}, {"1", "1", "-1"}),
                                                    Settings{.algorithm = algorithm, .order = Order::restart}));
  timeline.seek(step);
  return timeline;
}

void checkReadsBack(const DatasetPtr& data) {
  const DatasetPtr read = reading::read(dataCsv(data).finish());
  CHECK(read->features == data->features);
  CHECK((read->values == data->values && read->labels == data->labels && read->imageSide == data->imageSide));
}

}  // namespace

TEST_CASE("a cell that starts like a formula stays text, and a number stays a number") {
  for (const std::string text : {"=1+1", "+a", "-2+3", "@SUM(A1)", "\t=A1", "  =A1", "＝A1", "-inf"})
    CHECK(asCsvCell(text) == "\"\u00A0" + text + "\"");
  for (const std::string text : {"-1", "+1", "-1.5e-7", "a=b", "花"}) CHECK(asCsvCell(text) == text);
  CHECK(asCsvCell("a,\"b\"\n=c") == "\"a,\"\"b\"\"\n=c\"");
}

TEST_CASE("the reader reads exported data back the same") {
  for (const BuiltIn& set : builtIns()) {
    CAPTURE(set.name);
    checkReadsBack(builtInDataset(set.name));
  }
  const std::vector<std::vector<double>> rows{{1.234, gap, 1}, {1e200, 0.1 + 0.2, 0}, {-1e-9, 2.125, 1},
                                              {gap, 7, 0},     {2.5, -3, 1},          {3.5, 4, 0}};
  const std::vector<std::string> labels{"=cmd|x", "a,\"b\"", "-", "=cmd|x", "a,\"b\"", "-"};
  for (const auto& features : std::vector<std::vector<std::string>>{{"=A1", "-x; y", "长\n度"},
                                                                    {"# of legs", "5%", "class"},
                                                                    {"% fat", "label", "species"},
                                                                    {"target", "label", "class"}}) {
    CAPTURE(features);
    checkReadsBack(makeDataset(rows, labels, features));
  }
}

TEST_CASE("the table of updates is Li Hang's, up to the step on screen") {
  CHECK(onOneLine(updatesCsv(threePointsAt(1000, "classic"))) ==
        "model,update,step,row,y,score,w[x1],w[x2],b|1,1,1,1,1,0,3,3,1|1,2,4,3,-1,7,2,2,0|1,3,7,3,-1,4,1,1,-1|"
        "1,4,10,3,-1,1,0,0,-2|1,5,11,1,1,-2,3,3,-1|1,6,14,3,-1,5,2,2,-2|1,7,17,3,-1,2,1,1,-3|");
  CHECK(onOneLine(updatesCsv(threePointsAt(6, "pocket"))) ==
        "model,update,step,row,y,score,w[x1],w[x2],b,pocketed|1,1,1,1,1,0,3,3,1,1|1,2,4,3,-1,7,2,2,0,0|");
  CHECK(onOneLine(updatesCsv(threePointsAt(0, "classic"))) == "model,update,step,row,y,score,w[x1],w[x2],b|");
}

TEST_CASE("predictions name each row, and leave a tie's class empty") {
  CHECK(onOneLine(predictionsCsv(threePointsAt(1, "classic").now())) ==
        "row,part,label,predicted,correct,score[1]|1,training,1,1,1,19|2,training,1,1,1,22|3,training,-1,1,0,7|");
  CHECK(onOneLine(predictionsCsv(threePointsAt(0, "classic").now())).ends_with("|3,training,-1,,0,0|"));
}

TEST_CASE("a long table is the same however often it is interrupted, and outlives its run") {
  auto timeline = std::make_unique<Timeline>(
      std::make_shared<const Problem>(builtInDataset("digits"), Settings{.epochs = 12, .classes = {"1", "8", "9"}}));
  timeline->seek(Goal::endless);
  const std::uint64_t updates = timeline->now().updates();
  const std::string whole = updatesCsv(*timeline).finish();
  Export table = updatesCsv(*timeline);
  timeline.reset();

  std::string pieces;
  int calls = 0;
  for (bool done = false; !done; ++calls) {
    done = table.write(Deadline::after(-1));
    pieces += table.take();
  }
  CHECK((calls > 10 && pieces == whole));
  CHECK(static_cast<std::uint64_t>(std::ranges::count(whole, '\n')) == updates + 1);
}

TEST_CASE("a batch's update names no one row") {
  Timeline timeline(std::make_shared<const Problem>(makeDataset({{3, 3}, {4, 3}, {1, 1}}, {"1", "1", "-1"}),
                                                    Settings{.order = Order::batch}));
  timeline.seek(1);
  CHECK(onOneLine(updatesCsv(timeline)) == "model,update,step,row,y,score,w[x1],w[x2],b|1,1,1,,,,6,5,1|");
}

TEST_CASE("a table of several pages numbers its updates without a gap, and one past the limit is refused") {
  // Two rows that contradict each other make every step an update.
  Timeline timeline(std::make_shared<const Problem>(makeDataset({{1}, {1}}, {"a", "b"}),
                                                    Settings{.order = Order::cyclic, .epochs = updateTableRowLimit}));
  timeline.seek(13'000);
  std::string expected = "model,update,step,row,y,score,w[x1],b|";
  for (int step = 1; step <= 13'000; ++step) {
    const std::string count = "," + std::to_string(step);
    expected.append("b").append(count).append(count).append(step % 2 == 1 ? ",1,-1,0,-1,-1|" : ",2,1,-2,0,0|");
  }
  CHECK((onOneLine(updatesCsv(timeline)) == expected));
  timeline.seek(updateTableRowLimit + 1);
  CHECK_THROWS_AS(updatesCsv(timeline), Error);
}
