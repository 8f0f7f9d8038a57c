#include "perceptron/numerics/weight_vector.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "perceptron/numerics/judges.hpp"

namespace perceptron {

namespace {

/// Calls `use(term, value)` for a row of whole numbers, which have up to 15 digits.
template <class Use>
void forEachWholeTerm(Workspace& workspace, std::uint32_t id, const Use& use) {
  // A cast would check its range first, which takes as long as the rest of a term.
  const auto whole = [](double value) {
    constexpr double rounder = 0x1.8p52;
    return std::bit_cast<std::int64_t>(value + rounder) - std::bit_cast<std::int64_t>(rounder);
  };
  if (const SparseRows* const sparse = workspace.sparse()) {
    const Entries row = (*sparse)[id];
    for (std::size_t i = 0; i < row.size; ++i) use(row.columns[i], whole(row.values[i]));
    return;
  }
  const std::span<const double> row = workspace.row(id);
  for (std::size_t i = 0; i < row.size(); ++i) use(i, whole(row[i]));
}

/// Writes `scoresOf(four ids)` for all the ids.
template <class ScoresOf>
void scoreInFours(RowIds ids, std::span<double> scores, const ScoresOf& scoresOf) {
  for (std::size_t first = 0; first < ids.size(); first += 4) {
    const Four<double> four = scoresOf(fourFrom(ids, first)).values();
    for (std::size_t k = 0; k < 4; ++k) {
      if (first + k < ids.size()) scores[first + k] = four[k];
    }
  }
}

template <class Judge>
[[gnu::always_inline]] inline WeightVector::Suspect firstSuspectOf(const Judge& judge, RowIds ids) {
  constexpr unsigned all = (1U << Judge::atOnce) - 1;
  for (std::size_t first = 0; first < ids.size(); first += Judge::atOnce) {
    const auto [beyond, within] = judge(ids, first);
    if (beyond == all) continue;
    const int place = std::countr_one(beyond);
    return {.index = first + place, .sure = ((within >> place) & 1U) != 0};
  }
  return {.index = ids.size(), .sure = true};
}

}  // namespace

WeightVector::WeightVector(Workspace& workspace, Linear raw)
    : bias(raw.bias),
      workspace_(&workspace),
      target_(workspace.target(0)),
      numbers_(std::make_shared<Numbers>(Numbers{.doubles = std::move(raw.weights), .integers = {}})),
      running_(workspace.ids(Part::training).size()) {}

WeightVector::WeightVector(Workspace& workspace, std::size_t model) : WeightVector(workspace, workspace.start(model)) {
  const Arithmetic& arithmetic = workspace.arithmetic();
  target_ = workspace.target(model);
  width_ = arithmetic.width;
  if (width_ != Arithmetic::Width::int64) return;
  numbers_->integers.assign(values().begin(), values().end());
  if (arithmetic.start.empty()) return;
  integerBias_ = static_cast<std::int64_t>(arithmetic.start[model % arithmetic.start.size()].bias) *
                 static_cast<std::int64_t>(arithmetic.unit);
}

WeightVector::WeightVector(const WeightVector& other) = default;
WeightVector& WeightVector::operator=(const WeightVector& other) = default;
WeightVector::~WeightVector() = default;

WeightVector::Numbers& WeightVector::unshared() const {
  if (numbers_.use_count() > 1) numbers_ = std::make_shared<Numbers>(*numbers_);
  return *numbers_;
}

const std::vector<double>& WeightVector::values() const {
  if (!waiting_.empty()) catchUp();
  return numbers_->doubles;
}

[[gnu::noinline]] void WeightVector::catchUp() const {
  std::vector<double>& doubles = unshared().doubles;
  if (coarse_.exact()) {
    std::ranges::copy(coarse_.values(), doubles.begin());
  } else {
    if (waiting_.size() > 1) {
      for (const Update& update : waiting_) workspace_->fetch(update.id);
    }
    for (const Update& update : waiting_) addScaled(doubles, update.factor, workspace_->row(update.id));
  }
  waiting_.clear();
}

std::vector<double>& WeightVector::edit() {
  if (!waiting_.empty()) catchUp();
  coarse_.forget();
  running_.forget();
  greatestLength_.reset();
  return unshared().doubles;
}

void WeightVector::multiply(double factor) {
  for (double& weight : edit()) weight *= factor;
}

void WeightVector::add(double factor, const Row& row) {
  const Arithmetic& arithmetic = workspace_->arithmetic();
  const std::uint32_t id = row.position;
  SparseRows* const sparse = workspace_->sparse();
  bias += factor * (arithmetic.biasInput * arithmetic.biasInput);
  if (greatestLength_) *greatestLength_ += std::abs(factor) * workspace_->longestRow();
  if (sparse != nullptr) running_.add(*sparse, id, factor);

  if (width_ == Arithmetic::Width::int64) {
    addInIntegers(factor, id);
  } else if (sparse != nullptr) {
    sparse->addScaled(unshared().doubles, factor, id);
  } else if (workspace_->coarseAtOnce() && coarse_.follow(id, factor)) {
    waiting_.push_back({.id = id, .factor = factor});
  } else {
    if (!waiting_.empty()) workspace_->fetch(id);
    addScaled(edit(), factor, workspace_->row(id));
  }
}

[[gnu::noinline]] void WeightVector::addInIntegers(double factor, std::uint32_t id) {
  Numbers& numbers = unshared();
  const auto times = static_cast<std::int64_t>(factor);
  forEachWholeTerm(*workspace_, id, [&](std::size_t term, std::int64_t value) {
    numbers.integers[term] += times * value;
    numbers.doubles[term] = static_cast<double>(numbers.integers[term]);
  });
  const auto x0 = static_cast<std::int64_t>(workspace_->arithmetic().biasInput);
  integerBias_ += times * (x0 * x0);
  bias = static_cast<double>(integerBias_);
  coarse_.forget();
}

void WeightVector::shiftTo(const Row& row) {
  const Arithmetic& arithmetic = workspace_->arithmetic();
  if (width_ != Arithmetic::Width::int64) {
    bias = (row.label * (arithmetic.denominator * arithmetic.unit)) - dot(row.position);
    return;
  }
  const auto one = static_cast<std::int64_t>(arithmetic.denominator) * static_cast<std::int64_t>(arithmetic.unit);
  integerBias_ = (static_cast<std::int64_t>(row.label) * one) - dotInIntegers(row.position);
  bias = static_cast<double>(integerBias_);
}

double WeightVector::dot(std::uint32_t id) const {
  const std::span<const double> weights = values();
  const SparseRows* const sparse = workspace_->sparse();
  return sparse != nullptr ? perceptron::dot((*sparse)[id], weights) : perceptron::dot(workspace_->row(id), weights);
}

std::int64_t WeightVector::dotInIntegers(std::uint32_t id) const {
  const std::int64_t* const weights = numbers_->integers.data();
  std::int64_t sum = 0;
  forEachWholeTerm(*workspace_, id, [&](std::size_t term, std::int64_t value) { sum += weights[term] * value; });
  return sum;
}

[[gnu::noinline]] double WeightVector::score(RowIds ids, std::size_t index) const {
  if (width_ != Arithmetic::Width::doubles) {
    double found = 0;
    scores(ids.subspan(index, 1), {&found, 1});
    return found;
  }
  SparseRows* const sparse = workspace_->sparse();
  return dot(sparse != nullptr ? sparse->walk(ids, index) : ids[index]) + bias;
}

void WeightVector::scores(RowIds ids, std::span<double> scores) const {
  if (ids.empty()) return;
  const bool wholeRows = workspace_->arithmetic().wholeTest || ids.front() < workspace_->ids(Part::training).size();
  const Arithmetic::Width width = wholeRows ? width_ : Arithmetic::Width::doubles;
  if (width == Arithmetic::Width::int64) {
    // Rounded last, which keeps each one's sign.
    for (std::size_t i = 0; i < ids.size(); ++i) scores[i] = static_cast<double>(dotInIntegers(ids[i]) + integerBias_);
  } else if (SparseRows* const sparse = workspace_->sparse()) {
    for (std::size_t i = 0; i < ids.size(); ++i) scores[i] = dot(sparse->walk(ids, i)) + bias;
  } else if (width == Arithmetic::Width::bytes && coarseFor(ids.size())->exact()) {
    scoreInFours(ids, scores, [rows = coarse_.rows().bytes(), weights = coarse_.values(), b = bias](const auto& four) {
      return simd::toDoubles(dots(fourRows(rows, four), weights)) + b;
    });
  } else {
    scoreInFours(ids, scores, [&rows = workspace_->rows(), weights = std::span(values()), b = bias](const auto& four) {
      return dots(fourRows(rows, four), weights) + b;
    });
  }
}

const CoarseWeights* WeightVector::coarseFor(std::size_t rows) const {
  const bool many = rows >= 32;
  // Over many rows, a narrower doubt is worth rounding afresh.
  if (coarse_.ready() && !(many && coarse_.blurred())) return &coarse_;
  if (!workspace_->coarseAtOnce() && !(many && workspace_->hasCoarseRows())) return nullptr;
  coarse_.round(values(), workspace_->coarseRows(), /*whole=*/width_ == Arithmetic::Width::bytes);
  return coarse_.ready() ? &coarse_ : nullptr;
}

double WeightVector::rounding() const {
  // The small terms stand in for squares and products that underflow.
  if (!greatestLength_) greatestLength_ = std::sqrt(perceptron::dot(values(), values())) + 1e-150;
  if (*greatestLength_ > 1e150) return HUGE_VAL;
  // A row has at most 2^16 terms, and each rounds a sum no larger than ‖w‖ ‖x‖ by 2^−53 of it. This is four times that.
  return (0x1p-35 * *greatestLength_ * workspace_->longestRow()) + 1e-300;
}

template <class Use>
[[gnu::always_inline]] inline auto WeightVector::withJudge(const Margin& margin, std::size_t rows,
                                                           const Use& use) const {
  if (SparseRows* const sparse = workspace_->sparse()) {
    const double doubt = rounding() * static_cast<double>(running_.updates() + 1);
    return use(SparseJudge{sparse, values(), running_.products(), target_, margin.widenedBy(doubt)});
  }
  if (const CoarseWeights* const coarse = coarseFor(rows)) {
    if (const auto* const bytes = coarse->rows().bytes()) return use(CoarseJudge(bytes, *coarse, target_, margin));
    return use(CoarseJudge(coarse->rows().shorts(), *coarse, target_, margin));
  }
  const double doubt = width_ == Arithmetic::Width::int64 ? rounding() : 0;
  return use(DenseJudge{&workspace_->rows(), values(), target_, margin.widenedBy(doubt)});
}

WeightVector::Suspect WeightVector::firstSuspect(RowIds ids, const Margin& margin) const {
  return withJudge(margin, 1, [ids] [[gnu::always_inline]] (const auto& judge) { return firstSuspectOf(judge, ids); });
}

void WeightVector::signs(RowIds ids, std::span<double> signs) const {
  for (std::size_t first = 0; first < ids.size(); first += maskBits) {
    const RowIds some = ids.subspan(first, std::min(maskBits, ids.size() - first));
    const auto [wrong, open] = sureMistakes(some);
    for (std::size_t i = 0; i < some.size(); ++i) {
      const int turned = 1 - (2 * static_cast<int>((wrong >> i) & 1U));
      signs[first + i] = ((open >> i) & 1U) != 0 ? score(some, i) : turned * target_.label(some[i]);
    }
  }
}

std::size_t WeightVector::firstMistake(RowIds ids) const {
  for (std::size_t done = 0;; ++done) {
    const auto [index, sure] = withJudge(
        {.bias = bias}, 1,
        [rest = ids.subspan(done)] [[gnu::always_inline]] (const auto& judge) { return firstSuspectOf(judge, rest); });
    done += index;
    if (sure || target_.wrong(ids[done], score(ids, done))) return done;
  }
}

// With its two calls inlined, narrow rows train a third faster than when the loop makes each update.
[[gnu::flatten]] Corrections WeightVector::correct(RowIds ids, double rate, std::uint64_t most) {
  const auto update = [&] [[gnu::flatten]] (std::uint32_t id) {
    add(rate * target_.y(id), {workspace_, id, target_.y(id)});
  };
  return correctInTurn(ids, most, [&] [[gnu::flatten]] (RowIds rest) { return firstMistake(rest); }, update);
}

WeightVector::SureMistakes WeightVector::sureMistakes(RowIds ids) const {
  if (const SparseRows* const sparse = workspace_->sparse(); sparse != nullptr && running_.wantedAfter(ids.size())) {
    running_.start(*sparse, values());
    greatestLength_.reset();
  }
  const auto [wrong, right] = withJudge({.bias = bias}, ids.size(), [ids]<class Judge>(const Judge& judge) {
    std::pair<Mask, Mask> found;
    for (std::size_t first = 0; first < ids.size(); first += Judge::atOnce) {
      const auto [beyond, within] = judge(ids, first);
      found.first |= Mask{within} << first;
      found.second |= Mask{beyond} << first;
    }
    return found;
  });
  const Mask all = ids.size() == maskBits ? ~Mask{0} : (Mask{1} << ids.size()) - 1;
  return {.wrong = all & wrong, .open = all & ~(wrong | right)};
}

Mask WeightVector::mistakes(RowIds ids) const {
  auto [wrong, open] = sureMistakes(ids);
  if (width_ != Arithmetic::Width::bytes && coarse_.ready()) {
    for (Mask rest = open; rest != 0; rest &= rest - 1) workspace_->fetch(ids[std::countr_zero(rest)]);
  }
  for (; open != 0; open &= open - 1) {
    const int index = std::countr_zero(open);
    wrong |= Mask{target_.wrong(ids[index], score(ids, index))} << index;
  }
  return wrong;
}

}  // namespace perceptron
