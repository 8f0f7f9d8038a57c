#include <cstdio>
#include <perceptron/data/catalogue.hpp>
#include <perceptron/training/run.hpp>

int main() {  // NOLINT(bugprone-exception-escape): an error should end the test.
  using namespace perceptron;
  const Settings settings{
      .order = Order::cyclic, .classes = {"setosa", "versicolor"}, .features = {"sepal length", "sepal width"}};
  const Result result = train(builtInDataset("iris"), settings);
  std::printf("%d updates\n", static_cast<int>(result.updates[0]));
}
