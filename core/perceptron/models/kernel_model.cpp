#include "perceptron/models/kernel_model.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

constexpr InputWords storedRowWords{.symbol = "K",
                                    .weight = "α y",
                                    .name = Phrase("K with row {0}"),
                                    .key = Phrase("Each input is K: how like this row a stored row is.")};

/// α y, from α y / η.
double weightOfCount(const Workspace& workspace, double count) {
  return workspace.arithmetic().weight(count * workspace.arithmetic().unit);
}

OwnInput storedRow(Workspace& workspace, std::uint32_t stored, double count, std::uint32_t position) {
  return {.key = stored,
          .number = workspace.inputs().rows(Part::training)[stored] + 1,
          .weight = weightOfCount(workspace, count),
          .value = workspace.kernels().between(stored, position)};
}

}  // namespace

const Form& KernelModel::form() const {
  static constexpr Form curved{.ownInputs = storedRowWords, .hasAlpha = true};
  return curved;
}

void KernelModel::add(const Row& row) {
  auto support = std::ranges::find(supports_, row.position, &Support::position);
  if (support == supports_.end())
    support =
        supports_.insert(support, {.position = row.position, .column = workspace().kernels().columnOf(row.position)});
  support->weight += row.label;
  estimate_.add(row.position, row.label);
  const double x0 = workspace().arithmetic().biasInput;
  bias_ += row.label * x0 * x0;
}

std::vector<OwnInput> KernelModel::ownInputs(std::uint32_t position) const {
  std::vector<OwnInput> inputs;
  inputs.reserve(supports_.size());
  for (const Support& support : supports_)
    inputs.push_back(storedRow(workspace(), support.position, support.weight, position));
  std::ranges::sort(inputs, {}, &OwnInput::key);
  return inputs;
}

double KernelModel::alphaOf(std::uint32_t position) const {
  const auto support = std::ranges::find(supports_, position, &Support::position);
  return support == supports_.end() ? 0 : weightOfCount(workspace(), std::abs(support->weight));
}

std::vector<double> KernelModel::alpha() const {
  std::vector<double> values(workspace().ids(Part::training).size());
  for (const Support& support : supports_)
    values[support.position] = weightOfCount(workspace(), std::abs(support.weight));
  return values;
}

void KernelModel::scores(RowIds ids, std::span<double> scores) const {
  std::ranges::transform(ids, scores.begin(), [&](std::uint32_t id) { return scoreOf(id); });
}

double KernelModel::signOf(std::uint32_t id) const {
  const std::optional<double> sign = estimate_.sign(workspace(), id, supports_, bias_);
  return sign ? *sign : scoreOf(id);
}

void KernelModel::signs(RowIds ids, std::span<double> signs) const {
  std::ranges::transform(ids, signs.begin(), [&](std::uint32_t id) { return signOf(id); });
}

double KernelModel::score(std::span<const double> row) const {
  return workspace().kernels().sum(row, supports_) + bias_;
}

/// The training rows that any model gives weight to, and each model's α y for them.
void KernelModel::addParameters(Json& file, std::span<const ModelPtr> all) const {
  const Inputs& inputs = workspace().inputs();
  std::vector<std::vector<double>> alphas;
  for (const ModelPtr& model : all) alphas.push_back(model->alpha());

  constexpr std::size_t mostSparseValues = 10'000'000;
  std::vector<std::vector<double>> support;
  std::vector<std::vector<double>> coefficients(alphas.size());
  for (std::size_t position = 0; position < inputs.rows(Part::training).size(); ++position) {
    if (std::ranges::all_of(alphas, [&](const auto& ofModel) { return ofModel[position] == 0; })) continue;
    if (inputs.sparse() && (support.size() + 1) * inputs.features().size() > mostSparseValues)
      throw Error(
          "limit",
          msg("With their zeros, the support vectors would take more than {0} values, which is the limit. Use fewer rows or features, or the linear kernel.",
              grouped(mostSparseValues)));
    support.push_back(inputs.point(Part::training, position));
    for (std::size_t model = 0; model < alphas.size(); ++model) {
      const bool positive = inputs.labels(Part::training)[position] == inputs.positiveClass(model);
      coefficients[model].push_back(positive ? alphas[model][position] : 0 - alphas[model][position]);
    }
  }
  file["kernel"] = {{"gamma", workspace().arithmetic().kernel.gamma},
                    {"centres", inputs.centres()},
                    {"deviations", inputs.deviations()},
                    {"support", support},
                    {"coefficients", coefficients}};
}

void KernelModel::addScores(python::Script& script, const Json& file) const {
  const Settings& settings = workspace().settings();
  const Kernel& chosen = workspace().arithmetic().kernel;
  const Json& kernel = file.at("kernel");
  if (settings.scale == Scale::standard) {
    script.array("CENTRES", kernel.at("centres"));
    script.array("DEVIATIONS", kernel.at("deviations"));
  }
  if (settings.inputScale != 1) script.constant("INPUT_SCALE", settings.inputScale);
  script.constant("GAMMA", kernel.at("gamma"));
  if (chosen.kind == Kernel::Kind::poly) script.constant("DEGREE", chosen.degree);
  script.array("SUPPORT", kernel.at("support"));
  script.array("COEFFICIENTS", kernel.at("coefficients"));
  script.add(R"(

def scores(points):
    """One column a model: the sum of alpha y K(support, x), plus b."""
    x, support = terms(points), terms(SUPPORT.reshape(-1, len(FEATURES)))
)");
  script.addIf(settings.scale == Scale::standard,
               "    x, support = (x - CENTRES) / DEVIATIONS, (support - CENTRES) / DEVIATIONS\n");
  script.addIf(settings.inputScale != 1, "    x, support = x * INPUT_SCALE, support * INPUT_SCALE\n");
  script.add(chosen.kind == Kernel::Kind::rbf
                 ? "    kernel = np.exp([-GAMMA * ((support - row) ** 2).sum(axis=1) for row in x])\n"
                 : "    kernel = (GAMMA * (x @ support.T) + 1) ** DEGREE\n");
  script.add("    return kernel @ COEFFICIENTS.T + BIAS\n");
}

const Form& LinearKernelModel::form() const {
  static constexpr Form linear{.flat = true, .ownInputs = storedRowWords, .hasAlpha = true};
  return linear;
}

std::vector<OwnInput> LinearKernelModel::ownInputs(std::uint32_t position) const {
  std::vector<OwnInput> inputs;
  for (const auto& [stored, count] : *counts_) inputs.push_back(storedRow(workspace(), stored, count, position));
  std::ranges::sort(inputs, {}, &OwnInput::key);
  return inputs;
}

std::vector<double> LinearKernelModel::alpha() const {
  std::vector<double> values(workspace().ids(Part::training).size());
  for (const auto& [stored, count] : *counts_) values[stored] = weightOfCount(workspace(), std::abs(count));
  return values;
}

}  // namespace perceptron
