#include "web/app/mailbox.hpp"

#include <catch2/catch_test_macros.hpp>
#include <optional>

namespace perceptron::web {

namespace {

enum class Size { small, large };

struct Item {
  Text label;
  std::optional<double> price;
  FIELDS(label, price);
};

struct Purchase {
  Size size = Size::small;
  std::vector<Item> items;
  std::map<std::string, bool> extras;
  Bytes bytes;
  TO_SHELL(Purchase, size, items, extras);
};

struct Receipt {
  std::vector<Item> items;
  Bytes bytes;
  FROM_SHELL(Receipt, items);
};

struct Bell {
  TO_SHELL(Bell);
};

}  // namespace

TEST_CASE("a message leaves as JSON under its fields' names, with its bytes beside it") {
  Mailbox mail;
  mail.post(Purchase{Size::large, {{{"tea"}, 2.5}, {{"water"}}}, {{"ice", true}}, {1, 2}});
  mail.post(Bell{});
  CHECK(mail.take<Bell>().size() == 1);
  const std::vector<Message> sent = mail.takeOutgoing();
  REQUIRE(sent.size() == 1);
  CHECK(sent[0].kind == "Purchase");
  CHECK(dumpJson(sent[0].body) ==
        R"({"extras":{"ice":true},"items":[{"label":"tea","price":2.5},{"label":"water","price":null}],"size":1})");
  CHECK(sent[0].bytes == Bytes{1, 2});
}

TEST_CASE("a message arrives as its struct") {
  Mailbox mail;
  Receipt heard;
  mail.on<Receipt>([&](Receipt receipt) { heard = std::move(receipt); });
  Message message{"Receipt", parseJson(R"({"items":[{"label":"tea","price":2.5},{"label":"water"}]})"), {7}};
  mail.exchange(message);
  REQUIRE(heard.items.size() == 2);
  CHECK(heard.items[0].price == 2.5);
  CHECK(heard.items[1].label.words == "water");
  CHECK(!heard.items[1].price);
  CHECK(heard.bytes == Bytes{7});
}

}  // namespace perceptron::web
