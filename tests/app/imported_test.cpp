#include "web/features/importing/imported.hpp"

#include <catch2/catch_test_macros.hpp>

#include "perceptron/data/packing.hpp"
#include "perceptron/reading/reader.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web {

TEST_CASE("imported data keeps how it was read through packing") {
  const std::string text = "0,500,1.5,1\n1,9000,2.5,0\n0,20,0.5,0\n1,700,3.5,1\n";
  const DatasetPtr data = reading::read(text, {.label = std::size_t{0}, .encoding = "gb18030"});
  Dataset stored = *unpack(pack(*data));
  CHECK(stored == *data);
  CHECK(stored.source.value_or(reading::Source{}).scalesDiffer);
  const reading::Plan plan = reading::planOf(*unpack(pack(outlineOf(stored))));
  CHECK(unpack(pack(outlineOf(stored)))->source.value_or(reading::Source{}).encoding == "gb18030");
  const DatasetPtr test = reading::read("0,7,8,1\n1,5,6,0\n", {.like = plan});
  CHECK(test->labels.ofRow == std::vector<std::uint8_t>{0, 1});
  CHECK(test->values.row(0) == std::vector<double>{7, 8, 1});

  stored.source.reset();
  const reading::Options versionOne{.like = reading::planOf(outlineOf(stored))};
  CHECK_THROWS_AS(reading::read("0,7,8,1\n1,5,6,0\n", versionOne), Error);
  const DatasetPtr guessed = reading::read("0,7,8,3\n1,5,6,0\n", versionOne);
  CHECK(guessed->values.row(0) == std::vector<double>{7, 8, 3});
  for (const Text& note : guessed->notes) CHECK_FALSE(note.english().contains("as in the training set"));
}

TEST_CASE("imported files are proposed as test sets by their names alone") {
  const Setup open{.origin = Origin::imported, .name = "book.xlsx", .data = makeDataset({{1}, {2}}, {"a", "b"})};
  for (const char* name : {"ntu_hw1_18_test.dat", "testSet.txt", "SPECT.test", "horseColicTest2.txt", "TESTDATA.CSV",
                           "a1a.t", "X_val.csv", "西瓜测试集.csv", "測試.csv", "鸢尾花test.csv"})
    CHECK(isProposedAsTest(open, name));
  for (const char* name :
       {"latest.csv", "values.csv", "contest.csv", "testosterone.csv", "train_test.csv", "训练集.csv", "b.txt"})
    CHECK_FALSE(isProposedAsTest(open, name));
  CHECK_FALSE(isProposedAsTest(exampleMoment("xor").setup, "test.csv"));
}

TEST_CASE("imported data keeps the settings that still apply") {
  Moment first{{.origin = Origin::imported,
                .name = "a.csv",
                .data = makeDataset({{1, 2}, {3, 4}}, {"a", "b"}, {"p", "q"}),
                .settings = {.order = Order::cyclic, .tie = Tie::negative, .rate = 0.5, .features = {"q"}}}};
  first.display.study.runs = 77;
  const App app(first);
  const Moment next = importedMoment(app, "b.csv", makeDataset({{1}, {2}}, {"c", "d"}), Scale::none);
  CHECK(next.setup.settings == Settings{.order = Order::cyclic, .tie = Tie::negative, .rate = 0.5});
  CHECK(next.display.study.runs == 77);
  CHECK(importedMoment(app, "c.csv", first.setup.data, Scale::none).setup.settings == first.setup.settings);
}

}  // namespace perceptron::web
