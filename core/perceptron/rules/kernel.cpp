#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "perceptron/models/kernel_model.hpp"
#include "perceptron/rules/classic.hpp"

namespace perceptron::rules {

namespace {

/// The lines of both learners below. `alpha` is from after the step.
void explainDual(StepCard& card, std::vector<double> alpha, Workspace& workspace) {
  const Visit& visit = card.visit;
  const double rate = workspace.inputs().rate();
  const double after = alpha[visit.position];
  if (visit.updated) alpha[visit.position] = withoutTrace(after - rate, after);

  std::vector<double> alphas;
  std::vector<double> labels;
  std::vector<double> kernels;
  for (std::uint32_t row = 0; row < alpha.size() && alphas.size() <= StepCard::mostTermsWritten; ++row) {
    if (alpha[row] == 0) continue;
    alphas.push_back(alpha[row]);
    labels.push_back(workspace.target(card.model).label(row));
    kernels.push_back(workspace.kernels().between(row, visit.position));
  }
  card.scoreBy(Formula::sumOfProducts("Σ ", " ", {{"αⱼ", alphas}, {"yⱼ", labels}, {"K(xⱼ, x)", kernels}}),
               !alphas.empty() && alphas.size() <= StepCard::mostTermsWritten);
  if (!visit.updated) return;
  const Formula eta("η", rate);
  card.lines.push_back({StepCard::Line::Kind::update, Formula("αᵢ", alpha[visit.position]) + eta, {"αᵢ", after}});
  card.moveBias((eta * card.y).folded());
  card.addsRow = !visit.after.weights.empty();
}

/// The dual form: the score is Σ αᵢ yᵢ K(xᵢ, x) + b, and a mistake on row i does αᵢ += η and b += η yᵢ.
class Dual : public Learner {
 public:
  using Learner::Learner;

  std::size_t pass(RowIds ids) override {
    return std::ranges::find_if(ids, [&](std::uint32_t id) { return target().wrong(id, sum_.signOf(id)); }) -
           ids.begin();
  }

  [[nodiscard]] Mask mistakes(RowIds ids) const override { return mistakesOf(sum_, ids); }

  void update(const Row& row) override {
    if (settings().tolerance) addLoss(std::abs(sum_.scoreOf(row.position)));
    sum_.add(row);
    setWorkPerVisit(sum_.supports().size() * workspace().kernels().workPerTerm());
  }

  void explain(StepCard& card) const override { explainDual(card, alpha(), workspace()); }

  [[nodiscard]] ModelPtr model(Weights /*which*/, std::size_t /*index*/) const override {
    return std::make_unique<KernelModel>(sum_);
  }
  [[nodiscard]] std::vector<double> alpha() const override { return sum_.alpha(); }
  [[nodiscard]] std::size_t bytes() const override { return sum_.supports().size_bytes(); }

 private:
  KernelModel sum_{workspace()};
};

/// With the linear kernel, w = Σ αᵢ yᵢ xᵢ is classic's, so this takes classic's exact steps and counts them by row.
class LinearDual : public Classic {
 public:
  using Classic::Classic;

  void update(const Row& row) override {
    Classic::update(row);
    ++counts_[row.position];
  }

  void explain(StepCard& card) const override { explainDual(card, alpha(), workspace()); }

  [[nodiscard]] std::vector<double> alpha() const override {
    const Arithmetic& arithmetic = workspace().arithmetic();
    std::vector<double> values(workspace().ids(Part::training).size());
    for (const auto& [position, count] : counts_) values[position] = arithmetic.weight(count * arithmetic.unit);
    return values;
  }
  [[nodiscard]] std::size_t bytes() const override { return Classic::bytes() + (32 * counts_.size()); }

 private:
  /// By position, of the rows that have been mistakes.
  std::unordered_map<std::uint32_t, double> counts_;
};

bool hasCurvedKernel(const Settings& settings) { return settings.kernel != Kernel::linear; }
bool hasDegree(const Settings& settings) { return settings.kernel == Kernel::poly; }

constexpr LearnerType eitherDual{
    .make =
        [](Workspace& workspace, std::size_t index) {
          return (hasCurvedKernel(workspace.settings()) ? learnerOf<Dual> : learnerOf<LinearDual>)
              .make(workspace, index);
        },
    .scaling = LinearDual::scaling};

constexpr std::array kernelChoices{
    Choice{"linear", Phrase("Linear"), Phrase("x·z, which gives the classic perceptron's line.")},
    Choice{"poly", Phrase("Polynomial"), Phrase("(γ x·z + 1) to the power of the degree.")},
    Choice{"rbf", Phrase("Gaussian (RBF)"), Phrase("exp(−γ‖x − z‖²), which fades with distance.")}};

constexpr Setting kernelSetting = choiceSetting<&Settings::kernel, kernelChoices>(
    "kernel", Phrase("Kernel"), Phrase("How alike two points count as."));
constexpr Setting degreeSetting = fieldSetting<&Settings::degree>("degree", SettingKind::whole, Phrase("Degree"),
                                                                  Phrase("The power of the polynomial kernel."),
                                                                  {.lowest = 1, .highest = 100}, hasDegree);
constexpr Setting gammaSetting = fieldSetting<&Settings::gamma>(
    "gamma", SettingKind::number, Phrase("γ"),
    Phrase("The kernel's scale, which is 1 / (features × variance of the training values) if left out."), aboveZero,
    hasCurvedKernel);

}  // namespace

extern constexpr Rule kernel{
    .name = "kernel",
    .label = Phrase("Kernel (dual form)"),
    .hint = Phrase("Counts the mistakes on each point, so that a kernel can bend the boundary."),
    .learner = eitherDual,
    .settings = {&kernelSetting, &degreeSetting, &gammaSetting, &rateSetting, &x0Setting},
    .converges = true,
    .novikoff = true,
    .dual = true,
    .change = "η y x",
};

}  // namespace perceptron::rules
