#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "perceptron/models/kernel_model.hpp"
#include "perceptron/rules/classic.hpp"

namespace perceptron::rules {

namespace {

/// The lines of both learners below. `alpha` is from after the step.
void explainDual(StepCard& card, std::vector<double> alpha, Workspace& workspace) {
  const Visit& visit = card.visit;
  const double rate = workspace.inputs().rate();
  const double after = alpha[visit.position];
  alpha[visit.position] = visit.alpha;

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

  void measure(std::size_t /*index*/, Visit& visit) const override { visit.alpha = sum_.alphaOf(visit.position); }
  void explain(StepCard& card) const override { explainDual(card, sum_.alpha(), workspace()); }

  [[nodiscard]] ModelPtr model(Weights /*which*/, std::size_t /*index*/) const override {
    return std::make_unique<KernelModel>(sum_);
  }
  [[nodiscard]] std::size_t bytes() const override { return sum_.supports().size_bytes(); }

 protected:
  std::size_t firstUnsettled(RowIds ids) override { return pass(ids); }

 private:
  KernelModel sum_{workspace()};
};

/// With the linear kernel, w = Σ αᵢ yᵢ xᵢ is classic's, so this takes classic's exact steps and counts them by row.
class LinearDual : public Classic {
 public:
  using Classic::Classic;

  void update(const Row& row) override {
    Classic::update(row);
    if (counts_.use_count() > 1) counts_ = std::make_shared<Counts>(*counts_);
    (*counts_)[row.position] += row.label;
  }

  void measure(std::size_t /*index*/, Visit& visit) const override {
    const Arithmetic& arithmetic = workspace().arithmetic();
    if (const auto found = counts_->find(visit.position); found != counts_->end())
      visit.alpha = arithmetic.weight(std::abs(found->second) * arithmetic.unit);
  }

  void explain(StepCard& card) const override { explainDual(card, model(Weights::current, 0)->alpha(), workspace()); }

  [[nodiscard]] ModelPtr model(Weights /*which*/, std::size_t /*index*/) const override {
    return std::make_unique<LinearKernelModel>(workspace(), weights, counts_);
  }
  [[nodiscard]] std::size_t bytes() const override { return Classic::bytes() + (32 * counts_->size()); }

 private:
  using Counts = LinearKernelModel::Counts;

  /// Models and checkpoints share them until the next update.
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

constexpr LearnerType eitherDual{
    .make =
        [](Workspace& workspace, std::size_t index) {
          return (workspace.arithmetic().kernel.curved() ? learnerOf<Dual> : learnerOf<LinearDual>)
              .make(workspace, index);
        },
    .scaling = LinearDual::scaling};

/// In the order of `Kernel::Kind`.
constexpr std::array kernelChoices{
    Choice{"linear", Phrase("Linear"), Phrase("x·z, which gives the classic perceptron's line.")},
    Choice{"poly", Phrase("Polynomial"), Phrase("(γ x·z + 1) to the power of the degree.")},
    Choice{"rbf", Phrase("Gaussian (RBF)"), Phrase("exp(−γ‖x − z‖²), which fades with distance.")}};

constexpr Setting kernelSetting =
    ownChoice("kernel", Phrase("Kernel"), Phrase("How alike two points count as."), kernelChoices);

Kernel::Kind kindOfKernel(const Settings& settings) {
  return static_cast<Kernel::Kind>(static_cast<int>(kernelSetting.in(settings)));
}

constexpr Setting degreeSetting =
    ownSetting("degree", Phrase("Degree"), Phrase("The power of the polynomial kernel."), 3,
               {.lowest = 1, .highest = 100, .whole = true},
               [](const Settings& settings) { return kindOfKernel(settings) == Kernel::Kind::poly; });
constexpr Setting gammaSetting = ownSetting(
    "gamma", Phrase("γ"),
    Phrase("The kernel's scale, which is 1 / (features × variance of the training values) if left out."), std::nullopt,
    aboveZero, [](const Settings& settings) { return kindOfKernel(settings) != Kernel::Kind::linear; });

Kernel chosenKernel(const Settings& settings) {
  return {.kind = kindOfKernel(settings),
          .degree = static_cast<std::uint32_t>(degreeSetting.in(settings)),
          .gamma = gammaSetting.in(settings)};
}

}  // namespace

extern constexpr Rule kernel{
    .name = "kernel",
    .label = Phrase("Kernel (dual form)"),
    .hint = Phrase("Counts the mistakes on each point, so that a kernel can bend the boundary."),
    .family = Family::perceptron,
    .learner = eitherDual,
    .settings = {&kernelSetting, &degreeSetting, &gammaSetting, &rateSetting, &x0Setting},
    .ignores = {"initial"},
    .kernel = chosenKernel,
    .converges = true,
    .novikoff = true,
    .change = "η y x",
};

}  // namespace perceptron::rules
