#include "perceptron/learners/separator.hpp"

#include <bit>
#include <concepts>

#include "perceptron/learners/verdicts.hpp"
#include "perceptron/learners/weight_stores.hpp"

namespace perceptron {

namespace {

template <class Store>
class SeparatorOf final : public Separator {
 public:
  using Score = Store::Score;

  SeparatorOf(Workspace& workspace, std::size_t model)
      : workspace_(&workspace),
        target_(workspace.target(model)),
        weights_(workspace,
                 std::span<const double>(workspace.start(model).weights).first(workspace.problem().terms().size())) {
    const Arithmetic& arithmetic = workspace.arithmetic();
    const auto unit = static_cast<Score>(arithmetic.unit);
    gain_ = static_cast<Score>(arithmetic.gain);
    if (workspace.settings().fitBias && workspace.settings().algorithm != Algorithm::threshold)
      biasGain_ = gain_ * unit * unit;
    if (!arithmetic.start.empty())
      bias_ = static_cast<Score>(arithmetic.start[model % arithmetic.start.size()].bias) * unit;
  }

  [[nodiscard]] std::unique_ptr<Separator> clone() const override { return std::make_unique<SeparatorOf>(*this); }

  [[nodiscard]] std::size_t firstMistake(Places places) const override {
    return withJudge([places](const auto& wrongOf) {
      std::size_t first = 0;
      for (; first + 4 <= places.size(); first += 4) {
        if (const unsigned wrong = wrongOf(&places[first]); wrong != 0) return first + std::countr_zero(wrong);
      }
      if (first == places.size()) return first;
      return std::min<std::size_t>(first + std::countr_zero(wrongOf(Fours(places).from(first))), places.size());
    });
  }

  [[nodiscard]] Mask mistakes(Places places) const override {
    const Mask wrong = withJudge([places](const auto& wrongOf) {
      Fours fours(places);
      Mask found = 0;
      for (std::size_t first = 0; first < places.size(); first += 4) found |= Mask{wrongOf(fours.from(first))} << first;
      return found;
    });
    return places.size() == maskBits ? wrong : wrong & ((Mask{1} << places.size()) - 1);
  }

  void scores(Places places, std::span<double> scores) const override {
    const bool test = !places.empty() && places.front() >= workspace_->places(Part::training).size();
    if (test && !workspace_->arithmetic().wholeTest) {
      scoreRows(*workspace_, linear(), places, scores);
      return;
    }
    Fours fours(places);
    for (std::size_t first = 0; first < places.size(); first += 4)
      copyFour(weights_.scores(fours.from(first), bias_), scores.subspan(first));
  }

  [[nodiscard]] Linear linear() const override {
    Linear raw{.weights = weights_.values(), .bias = static_cast<double>(bias_)};
    raw.weights.resize(workspace_->width());
    return raw;
  }

  void add(std::uint32_t position) override {
    const auto label = static_cast<Score>(target_.label(position));
    weights_.add(position, label * gain_);
    bias_ += label * biasGain_;
  }

  void shiftTo(std::uint32_t position) override {
    const Arithmetic& arithmetic = workspace_->arithmetic();
    const Score one = static_cast<Score>(arithmetic.denominator) * static_cast<Score>(arithmetic.unit);
    bias_ = (static_cast<Score>(target_.label(position)) * one) - weights_.product(position);
  }

 private:
  /// Calls `use` with the quickest function that says which of four places are mistakes.
  template <class Use>
  [[nodiscard, gnu::always_inline]] auto withJudge(const Use& use) const {
    if constexpr (std::same_as<Store, ShortWeights>) {
      const std::span<const std::int16_t> narrow = weights_.narrow();
      const WholeVerdicts verdicts(target_, bias_);
      if (const SmallPicture* pictures = workspace_->pictures(); pictures != nullptr && !narrow.empty()) {
        return use([&] [[gnu::always_inline]] (const std::uint32_t* four) {
          return verdicts.wrong(four, pictureSums(pictures, four, narrow.data()));
        });
      }
      if (!narrow.empty()) {
        return use([&, rows = weights_.rows()] [[gnu::always_inline]] (const std::uint32_t* four) {
          return verdicts.wrong(four, blockSums(fourRows(rows, four), narrow));
        });
      }
    }
    return use([this, verdicts = Verdicts(target_)] [[gnu::always_inline]] (const std::uint32_t* four) {
      return verdicts.wrong(four, weights_.scores(four, bias_));
    });
  }

  Workspace* workspace_;
  Target target_;
  Store weights_;
  Score bias_ = 0;
  Score gain_ = 0;
  Score biasGain_ = 0;
};

}  // namespace

std::unique_ptr<Separator> makeSeparator(Workspace& workspace, std::size_t model) {
  switch (workspace.arithmetic().width) {
    case Arithmetic::Width::bytes:
      return std::make_unique<SeparatorOf<ShortWeights>>(workspace, model);
    case Arithmetic::Width::int64:
      return std::make_unique<SeparatorOf<IntegerWeights>>(workspace, model);
    default:
      return std::make_unique<SeparatorOf<DoubleWeights>>(workspace, model);
  }
}

}  // namespace perceptron
