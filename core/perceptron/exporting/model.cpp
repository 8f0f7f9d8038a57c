#include "perceptron/exporting/model.hpp"

#include <algorithm>

#include "perceptron/training/setting_table.hpp"

namespace perceptron {

namespace {

std::vector<double> listOf(std::span<const double> values) { return {values.begin(), values.end()}; }

/// The training rows that any model gives weight to, and each model's α y for them.
Json kernelJson(const Run& run) {
  const Problem& problem = run.problem();
  std::vector<std::vector<double>> alpha(problem.modelCount());
  for (std::size_t model = 0; model < alpha.size(); ++model) alpha[model] = run.alpha(model);

  std::vector<std::vector<double>> support;
  std::vector<std::vector<double>> coefficients(alpha.size());
  for (std::size_t position = 0; position < problem.rows(Part::training).size(); ++position) {
    if (std::ranges::all_of(alpha, [&](const auto& ofModel) { return ofModel[position] == 0; })) continue;
    support.push_back(problem.point(Part::training, position));
    for (std::size_t model = 0; model < alpha.size(); ++model) {
      const bool positive = problem.labels(Part::training)[position] == problem.positiveClass(model);
      coefficients[model].push_back(positive ? alpha[model][position] : 0 - alpha[model][position]);
    }
  }
  return {{"gamma", problem.arithmetic().gamma},
          {"centres", listOf(problem.centres())},
          {"deviations", listOf(problem.deviations())},
          {"support", support},
          {"coefficients", coefficients}};
}

}  // namespace

Json modelJson(const Run& run) {
  const Problem& problem = run.problem();
  Json model{{"format", "perceptron-playground-model"},
             {"version", 1},
             {"classes", problem.classes()},
             {"features", problem.features()},
             {"terms", problem.terms()},
             {"means", listOf(problem.means())},
             {"steps", run.step()}};
  // Defaults are spelled out, so that the file can be read without the manual.
  for (const Setting& entry : settingTable()) {
    if (entry.applies == nullptr || entry.applies(problem.settings()))
      model["settings"][entry.name] = entry.get(problem.settings());
  }
  for (std::size_t i = 0; i < problem.modelCount(); ++i) {
    const Plane plane = run.plane(i, Weights::answer);
    if (run.linear()) model["weights"].push_back(plane.weights);
    model["bias"].push_back(plane.bias);
    model["updates"].push_back(run.updates(i));
  }
  if (!run.linear()) model["kernel"] = kernelJson(run);
  return model;
}

std::string modelFile(const Run& run) {
  return modelJson(run).dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace perceptron
