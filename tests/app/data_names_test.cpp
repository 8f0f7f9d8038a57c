#include "web/shared/data_names.hpp"

#include <catch2/catch_test_macros.hpp>

#include "perceptron/data/measured.hpp"
#include "perceptron/reading/reader.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/app/examples.hpp"
#include "web/features/boundary/rows.hpp"

namespace perceptron::web::testing {

TEST_CASE("every word of a measured set is a phrase, and reads the same in English") {
  for (const BuiltIn& set : builtIns()) {
    if (set.generate != nullptr) continue;
    const DatasetPtr data = builtInDataset(set.name);
    if (!data->sentences.empty()) continue;
    std::vector<std::string> names = data->features;
    names.push_back(data->labelName);
    for (const std::string& name : data->labels.classes) {
      if (!parseNumber(name)) names.push_back(name);
    }
    for (const std::string& name : names) {
      INFO(name);
      CHECK(dataName(*data, name).kind == Text::Kind::phrase);
      CHECK(dataName(*data, name).english() == name);
    }
  }
}

TEST_CASE("the reviews' classes show as words, and keep their names in addresses and in a user's file") {
  const Setup reviews = presetMoment("reviews").setup;
  CHECK(reviews.data->labels.classes == std::vector<std::string>{"0", "1"});
  CHECK(reviews.data->sentences.front() == "Wow... Loved this place.");
  CHECK(dataName(*reviews.data, reviews.data->label(0)).english() == "praise");
  CHECK(dataName(*editing::edited(reviews, {{0}}, {}).data, "0").english() == "complaint");
  CHECK(withDataNames(Text{"1"}, *reviews.data).english() == "1");

  const DatasetPtr own = reading::read("sentence\tsentiment\n" + measuredText("reviews"));
  REQUIRE(own->labelName == "sentiment");
  CHECK(dataName(*own, "1").english() == "1");
}

TEST_CASE("a built-in set's names are translated after an edit too, and a user's own never are") {
  const Language language("zh", {{std::string("data") + contextMark + "setosa", "山鸢尾"}});
  const Setup iris = presetMoment("iris").setup;
  CHECK(withDataNames(listed(iris.data->labels.classes), *iris.data).in(language) ==
        R"("山鸢尾", "versicolor", "virginica")");
  CHECK(dataName(*editing::edited(iris, {{0}}, language).data, "setosa").in(language) == "山鸢尾");

  Dataset fromFile = *iris.data;
  fromFile.source.emplace();
  CHECK(dataName(fromFile, "setosa").in(language) == "setosa");
  CHECK(dataName(*makeDataset({{1}}, {"setosa"}, {"sepal length"}), "setosa").in(language) == "setosa");
}

}  // namespace perceptron::web::testing
