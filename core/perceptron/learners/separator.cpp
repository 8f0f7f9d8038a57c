#include "perceptron/learners/separator.hpp"

#include <algorithm>
#include <bit>
#include <type_traits>
#include <vector>

#include "perceptron/learners/products.hpp"

namespace perceptron {

namespace {

/// Weights of the same type as the rows: doubles, or 64-bit integers.
template <class Number>
class PlainWeights {
 public:
  using Score = Number;

  PlainWeights(RowCache<Number>& rows, std::span<const double> start)
      : rows_(&rows), weights_(start.begin(), start.end()) {}

  [[nodiscard]] Four<Score> products(Places places, std::size_t first) const {
    return dots(fourRows(*rows_, places, first), weights_);
  }
  [[nodiscard]] std::vector<double> values() const { return {weights_.begin(), weights_.end()}; }

  void add(std::uint32_t position, Score factor) {
    const Number* const row = (*rows_)[position];
    if constexpr (std::is_same_v<Number, double>) {
      addScaled(weights_, factor, row);
    } else {
      for (std::size_t i = 0; i < weights_.size(); ++i) weights_[i] += factor * row[i];
    }
  }

 private:
  RowCache<Number>* rows_;
  std::vector<Number> weights_;
};

/// Weights for rows of bytes. Each is high × 2^16 + low, and the high halves are skipped while they are all 0.
class SplitWeights {
 public:
  using Score = std::int64_t;

  SplitWeights(std::span<const std::uint8_t* const> rows, std::span<const double> start)
      : rows_(rows.data()), low_(start.size()), high_(start.size()) {
    for (std::size_t i = 0; i < start.size(); ++i) {
      split(static_cast<std::int32_t>(start[i]), low_[i], high_[i]);
      wide_ = wide_ || high_[i] != 0;
    }
  }

  [[nodiscard]] Four<Score> products(Places places, std::size_t first) const {
    const Four<const std::uint8_t*> rows = fourRows(rows_, places, first);
    Four<Score> sums = dots(rows, low_);
    if (wide_) {
      const Four<Score> high = dots(rows, high_);
      for (std::size_t k = 0; k < 4; ++k) sums[k] += high[k] * half;
    }
    return sums;
  }

  [[nodiscard]] std::vector<double> values() const {
    std::vector<double> values(low_.size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = (high_[i] * half) + low_[i];
    return values;
  }

  void add(std::uint32_t position, Score factor) {
    const std::uint8_t* __restrict const row = rows_[position];
    std::int16_t* __restrict const low = low_.data();
    std::int16_t* __restrict const high = high_.data();
    const auto times = static_cast<std::int32_t>(factor);
    std::int16_t anyHigh = 0;
    for (std::size_t i = 0, count = low_.size(); i < count; ++i) {
      split((high[i] * half) + low[i] + (times * row[i]), low[i], high[i]);
      anyHigh |= high[i];
    }
    wide_ = anyHigh != 0;
  }

 private:
  static constexpr std::int32_t half = 1 << 16;

  static void split(std::int32_t weight, std::int16_t& low, std::int16_t& high) {
    low = static_cast<std::int16_t>(weight);
    high = static_cast<std::int16_t>((weight + (half / 2)) >> 16);
  }

  const std::uint8_t* const* rows_;
  std::vector<std::int16_t> low_;
  std::vector<std::int16_t> high_;
  bool wide_ = false;
};

template <class Store>
class SeparatorOf final : public Separator {
 public:
  using Score = Store::Score;

  SeparatorOf(Workspace& workspace, std::size_t model, Store weights)
      : workspace_(&workspace), target_(workspace.target(model)), weights_(std::move(weights)) {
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
    for (std::size_t first = 0; first < places.size(); first += 4) {
      if (const unsigned wrong = fourMistakes(places, first); wrong != 0) return first + std::countr_zero(wrong);
    }
    return places.size();
  }

  [[nodiscard]] Mask mistakes(Places places) const override {
    Mask wrong = 0;
    for (std::size_t first = 0; first < places.size(); first += 4) wrong |= Mask{fourMistakes(places, first)} << first;
    return places.size() == maskBits ? wrong : wrong & ((Mask{1} << places.size()) - 1);
  }

  void scores(Places places, std::span<double> scores) const override {
    const bool test = !places.empty() && places.front() >= workspace_->places(Part::training).size();
    if (test && !workspace_->arithmetic().wholeTest) {
      scoreRows(*workspace_, linear(), places, scores);
      return;
    }
    for (std::size_t first = 0; first < places.size(); first += 4) {
      const Four<Score> products = weights_.products(places, first);
      for (std::size_t k = 0; k < 4 && first + k < places.size(); ++k)
        scores[first + k] = static_cast<double>(products[k] + bias_);
    }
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
    bias_ = (static_cast<Score>(target_.label(position)) * one) - weights_.products({&position, 1}, 0)[0];
  }

 private:
  /// Past the end of `places`, the last one's bit repeats.
  [[nodiscard, gnu::always_inline]] unsigned fourMistakes(Places places, std::size_t first) const {
    const Four<Score> products = weights_.products(places, first);
    unsigned wrong = 0;
    for (std::size_t k = 0; k < 4; ++k) {
      wrong |= unsigned{target_.wrong(places[std::min(first + k, places.size() - 1)], products[k] + bias_)} << k;
    }
    return wrong;
  }

  Workspace* workspace_;
  Target target_;
  Store weights_;
  Score bias_ = 0;
  Score gain_ = 0;
  Score biasGain_ = 0;
};

template <class Store>
std::unique_ptr<Separator> separatorOf(Workspace& workspace, std::size_t model, Store weights) {
  return std::make_unique<SeparatorOf<Store>>(workspace, model, std::move(weights));
}

}  // namespace

std::unique_ptr<Separator> makeSeparator(Workspace& workspace, std::size_t model) {
  const std::vector<double> padded = workspace.start(model).weights;
  const auto start = std::span(padded).first(workspace.problem().terms().size());
  switch (workspace.arithmetic().width) {
    case Arithmetic::Width::bytes:
      return separatorOf(workspace, model, SplitWeights(workspace.bytes(), start));
    case Arithmetic::Width::int64:
      return separatorOf(workspace, model, PlainWeights(workspace.integers(), start));
    default:
      return separatorOf(workspace, model, PlainWeights(workspace.doubles(), padded));
  }
}

}  // namespace perceptron
