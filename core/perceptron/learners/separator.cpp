#include "perceptron/learners/separator.hpp"

#include <bit>

#include "perceptron/learners/weight_stores.hpp"

namespace perceptron {

namespace {

/// `Target::wrong` for four rows at once.
class Verdicts {
 public:
  explicit Verdicts(const Target& target)
      : classes_(target.classes),
        positive_(lanes::Ints{} + target.positive),
        tieIsRight_{lanes::Ints{} - (target.tieIsWrong[0] ? 0 : 1), lanes::Ints{} - (target.tieIsWrong[1] ? 0 : 1)} {}

  [[nodiscard, gnu::always_inline]] unsigned wrong(const std::uint32_t* places, const lanes::Quad& scores) const {
    const lanes::Ints isPositive =
        lanes::Ints{classes_[places[0]], classes_[places[1]], classes_[places[2]], classes_[places[3]]} == positive_;
    const lanes::Ints above = lanes::lowHalves(scores.first > 0, scores.second > 0);
    const lanes::Ints below = lanes::lowHalves(scores.first < 0, scores.second < 0);
    const lanes::Ints right =
        (isPositive & (above | (tieIsRight_[1] & ~below))) | (~isPositive & (below | (tieIsRight_[0] & ~above)));
    return lanes::bitsOf(right) ^ 0xFU;
  }

 private:
  const std::uint16_t* classes_;
  lanes::Ints positive_;
  std::array<lanes::Ints, 2> tieIsRight_;
};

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
    const Verdicts verdicts(target_);
    Fours fours(places);
    for (std::size_t first = 0; first < places.size(); first += 4) {
      const std::uint32_t* const four = fours.from(first);
      if (const unsigned wrong = verdicts.wrong(four, weights_.scores(four, bias_)); wrong != 0)
        return first + std::countr_zero(wrong);
    }
    return places.size();
  }

  [[nodiscard]] Mask mistakes(Places places) const override {
    const Verdicts verdicts(target_);
    Fours fours(places);
    Mask wrong = 0;
    for (std::size_t first = 0; first < places.size(); first += 4) {
      const std::uint32_t* const four = fours.from(first);
      wrong |= Mask{verdicts.wrong(four, weights_.scores(four, bias_))} << first;
    }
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
