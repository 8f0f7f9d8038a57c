#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "web/features/sharing/embedding.hpp"
#include "web/features/sharing/moments.hpp"

namespace perceptron::web::sharing {

TEST_CASE("every choice of panels and options comes back from its address") {
  for (unsigned bits = 0; bits < 512; ++bits) {
    Embedding embedding{.on = true};
    for (std::size_t i = 0; i < 9; ++i)
      embedding.*(i < 7 ? embedPanels[i] : embedFlags[i - 7]).chosen = ((bits >> i) & 1U) != 0;
    REQUIRE(embeddingOf(addressOf(embedding)) == embedding);
  }
  CHECK(embeddingOf({{"embed", ""}, {"loop", "1"}}) == Embedding{.on = true, .transport = true, .loop = true});
  CHECK_THROWS_WITH(embeddingOf({{"embed", "picture,curve"}}),
                    Catch::Matchers::StartsWith(R"("embed" cannot be "curve")"));
  CHECK_THROWS_AS(embeddingOf({{"autoplay", "yes"}}), Error);
}

TEST_CASE("the shell opens a moment, and a refused one changes nothing") {
  Page page(fromAddress({}));
  listenForMoments(page);
  const Address points{{"v", "3"}, {"points", "0,0,1;4,2,-1"}};
  CHECK(page.mail().deliver(OpenMoment{points}).pairs == points);
  CHECK_THROWS_AS(page.mail().deliver(OpenMoment{{{"step", "-1"}}}), Error);
  CHECK(page.mail().deliver(DescribeMoment{}).pairs == points);
  CHECK(page.mail().deliver(Summarise{}).value().rows == 2);
}

TEST_CASE("no key that quotes imported data is allowed in the address bar") {
  const DatasetPtr data = makeDataset({{4242, 0}, {0, 4242}}, {"secret a", "secret b"}, {"secret x", "secret y"});
  const Address address = toAddress(fromAddress({{"name", "secret.csv"},
                                                 {"testName", "secret test.csv"},
                                                 {"unlabelledName", "secret rows.csv"},
                                                 {"classes", "secret a"},
                                                 {"features", "secret x"},
                                                 {"x", "secret x"},
                                                 {"y", "secret y"},
                                                 {"model", "secret a"},
                                                 {"window", "0,4242,0,4242"},
                                                 {"initial", "4242,0,1"},
                                                 {"rate", "2"},
                                                 {"runs", "5"},
                                                 {"view", "weights"},
                                                 {"step", "120"}},
                                                {data, data, data}));
  Page page(fromAddress({}));
  listenForMoments(page);
  const AllowedKeys allowed = page.mail().deliver(AddressBarKeys{});
  const auto standing = [&](const std::vector<std::string>& keys) {
    std::string text;
    for (const auto& [key, value] : address) text += std::ranges::contains(keys, key) ? key + " " : "";
    return text;
  };
  CHECK(standing(allowed.besideData) == "v rate runs view step ");
  CHECK(standing(allowed.besideTest).contains("classes"));
  CHECK(!standing(allowed.besideTest).contains("testName"));
  CHECK(!standing(allowed.besideTest).contains("unlabelledName"));
  CHECK(Key{}.reveals == Reveals::anything);
}

}  // namespace perceptron::web::sharing
