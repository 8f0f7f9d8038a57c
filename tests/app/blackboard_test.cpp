#include "tests/app/support.hpp"
#include "tests/core/training/cases.hpp"
#include "web/features/blackboard/typed_example.hpp"
#include "web/features/blackboard/typed_points.hpp"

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
                                                        {"3 3 1\n4 3 1", "two classes"},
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

}  // namespace perceptron::web::testing
