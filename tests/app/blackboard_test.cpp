#include "perceptron/data/packing.hpp"
#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"
#include "web/features/blackboard/typed_example.hpp"
#include "web/features/blackboard/typed_points.hpp"
#include "web/features/boundary/rows.hpp"

namespace perceptron::web::testing {

TEST_CASE("A typed example reads the same however it is written") {
  for (const char* text :
       {"(3, 3) +1\n(4, 3) +1\n\n(1, 1) −1\n", "3 3 1\r\n4\t3\t1\r\n1,1,-1", "3,3,1;4,3,1;1,1,-1",
        "x₁ = (3, 3)ᵀ, y₁ = +1\nx2=[4;3], y2=1\nx3 = (1,1)^T → -1", "T = {((3, 3), 1), ((4, 3), 1), ((1, 1), −1)}",
        "[[3, 3, 1], [4, 3, 1], [1, 1, -1]]", "Positive: (3, 3), (4, 3)\nnegative: (1, 1)",
        "(3, 3) (8/2, 3) + (1, 1) -", "正例：（３，３），（4，3）；负例：（1，1）", "+1 (3, 3) (4, 3) -1 (1, 1)",
        "array([[ 3.,  3.,  1.],\n  [ 4.,  3.,  1.],\n  [ 1.,  1., -1.]])", "[3 3 1; 4 3 1; 1 1 -1]",
        "X = np.array([[3, 3], [4, 3], [1, 1]])\ny = ['pos', 'pos', 'neg']"}) {
    CAPTURE(text);
    CHECK(*blackboard::typedPoints(text) == *cases::liHang());
  }
}

TEST_CASE("A typed example that is unclear is refused by its line") {
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{" \n", "Type each point"},
                                                        {"(3, 3) 1\n(4, x) 1", "Line 2 has \"x\""},
                                                        {"(3, 3) 1\n\n(4, 3)", "Line 3 has a point of 1 number"},
                                                        {"(3, 3) 1 (4, 3)", "Line 1 needs"},
                                                        {"(3, 3) 1 2", "Line 1 needs"},
                                                        {"a (3, 3) b", "Line 1 needs"},
                                                        {"() 1", "Line 1 needs"},
                                                        {"1/0 1", "\"1/0\""},
                                                        {"3 3 a\n4 3 a", "two classes"},
                                                        {"classes: a, b", "Type each point"},
                                                        {std::string(30'000, '1'), "Paste cells"}}) {
    const std::string& points = text;
    const std::string refusal = cases::refusalOf([&] { return blackboard::momentOf({.points = points}); });
    CAPTURE(text.substr(0, 40), refusal);
    CHECK(refusal.contains(cause));
  }
}

TEST_CASE("A typed example opens with its order and start, and can be typed on") {
  blackboard::TypedExample example = blackboard::exampleFrom(builtInMoment("blobs").setup);
  CHECK((example.points.empty() && example.settings.order == Order::cyclic));
  example.points = "3 3 1\n4 3 1\n1 1 -1";
  example.settings.order = Order::restart;
  App app(blackboard::momentOf(example));
  CHECK(after(app, command::Transport::finish).updates == std::vector<std::uint64_t>{7});

  example.start = "w = (1, 1), b = −3";
  const Setup setup = blackboard::momentOf(example).setup;
  CHECK(setup.settings.initial == std::vector<Plane>{{{1, 1}, -3}});
  CHECK(blackboard::exampleFrom(setup).points == "(3, 3) +1\n(4, 3) +1\n(1, 1) -1\n");
  CHECK(blackboard::momentOf(blackboard::exampleFrom(setup)).setup.settings == setup.settings);
  example.start = "1";
  CHECK(cases::refusalOf([&] { return blackboard::momentOf(example); }).contains("Give 2 weights"));
}

TEST_CASE("A typed class need not have a point, and lasts through links and edits") {
  using Names = std::vector<std::string>;
  const auto opened = [](const Moment& moment) { return fromAddress(toAddress(moment), attachmentsOf(moment.setup)); };
  const Moment one = blackboard::momentOf({.points = "(3, 2) +1"});
  CHECK(valueOf(toAddress(one), "points") == "3,2,1;,-1");
  CHECK(*opened(one).setup.data == *one.setup.data);
  CHECK(train(one.setup.data).weights == std::vector<std::vector<double>>{{3, 2}});

  // All three scores are 0, so A wins, and the update goes from A to C.
  const Moment three =
      blackboard::momentOf({.points = "Classes: {A, B, C}\n(1, 2) C", .settings = {.multiclass = Multiclass::joint}});
  const DatasetPtr data = three.setup.data;
  CHECK(train(data, three.setup.settings).weights == std::vector<std::vector<double>>{{-1, -2}, {0, 0}, {1, 2}});
  CHECK(*unpack(pack(*data)) == *data);
  CHECK(*blackboard::typedPoints(blackboard::exampleFrom(three.setup).points) == *data);
  CHECK(editing::edited(three.setup, {{1, {0, 1}, "A"}}, {}).data->labels.classesWithoutRows() == Names{"B"});
  CHECK(cases::refusalOf([&] { return train(data, {.classes = {"A", "B"}}); }).contains("No row has any"));
}

}  // namespace perceptron::web::testing
