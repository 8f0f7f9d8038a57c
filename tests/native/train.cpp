// Trains natively, so that the module's tests can hold WebAssembly to the same bits.
// Reads a JSON list of { x, y, settings } from standard input, and prints the list of results.
#include <cstdio>
#include <exception>

#include "perceptron/training/result_json.hpp"
#include "perceptron/training/setting_table.hpp"

int main() try {
  using namespace perceptron;
  Json results = Json::array();
  for (const Json& task : Json::parse(stdin)) {
    const DatasetPtr data =
        makeDataset(task.at("x").get<std::vector<std::vector<double>>>(), task.at("y").get<std::vector<std::string>>());
    results.push_back(toJson(train(data, settingsFromJson(task.at("settings")))));
  }
  std::puts(dumpJson(results).c_str());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
