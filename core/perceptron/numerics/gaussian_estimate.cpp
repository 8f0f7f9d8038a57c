#include "perceptron/numerics/gaussian_estimate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "perceptron/numerics/products.hpp"

namespace perceptron {

namespace {

using simd::Floats;

constexpr std::size_t supportsInBlock = 16;
/// A coordinate this large leaves nothing beyond doubt, so larger ones need not be told apart.
constexpr double furthest = 1e6;

/// 2^x, right to 5 parts in a million, or 2^−100 if that is more.
Floats powerOfTwo(Floats x) {
  x = x < -100.0F ? Floats{} - 100.0F : x;
  // Adding 1.5 × 2^23 leaves the nearest whole number in a float's lowest bits.
  constexpr float rounder = 0x1.8p23F;
  const Floats whole = x + rounder;
  const Floats t = (x - (whole - rounder)) * std::numbers::ln2_v<float>;
  const Floats series = 1 + (t * (1 + (t * (0.5F + (t * ((1.0F / 6) + (t * ((1.0F / 24) + (t * (1.0F / 120))))))))));
  using Bits [[gnu::vector_size(16)]] = std::uint32_t;
  return std::bit_cast<Floats>(std::bit_cast<Bits>(series) + (std::bit_cast<Bits>(whole) << 23U));
}

struct KernelSums {
  double terms = 0;
  double sizes = 0;
};

KernelSums sumOverBlocks(std::span<const float> blocks, std::span<const float> point, float squaredLength) {
  Floats terms{};
  Floats sizes{};
  for (const float* at = blocks.data(); at != blocks.data() + blocks.size();) {
    const float* const weights = at;
    at += supportsInBlock;
    Four<Floats> exponents;
    for (std::size_t k = 0; k < 4; ++k) exponents[k] = simd::load<Floats>(at + (4 * k)) - squaredLength;
    at += supportsInBlock;
    for (const float coordinate : point) {
      for (std::size_t k = 0; k < 4; ++k) exponents[k] += simd::load<Floats>(at + (4 * k)) * coordinate;
      at += supportsInBlock;
    }
    for (std::size_t k = 0; k < 4; ++k) {
      const Floats term = simd::load<Floats>(weights + (4 * k)) * powerOfTwo(exponents[k]);
      terms += term;
      sizes += std::bit_cast<Floats>(std::bit_cast<simd::Ints>(term) & INT32_MAX);
    }
  }
  const auto total = [](Floats four) { return (four[0] + four[1]) + (four[2] + four[3]); };
  return {.terms = total(terms), .sizes = total(sizes)};
}

}  // namespace

/// A list of weighted training rows that only grows, and each row's sum over it, which therefore only has to catch up.
class GaussianSums {
 public:
  GaussianSums(Workspace& workspace, std::span<const Support> supports) : workspace_(&workspace) {
    const std::span<const double> first = workspace.row(supports.front().position);
    origin_.assign(first.begin(), first.end());
    point_.resize(origin_.size());
    for (const Support& support : supports) append(support.position, support.weight);
    constexpr std::size_t mostKept = std::size_t{1} << 19U;
    const std::size_t rows = workspace.ids(Part::training).size() + workspace.ids(Part::test).size();
    kept_.resize(rows <= mostKept / workspace.inputs().modelCount() ? rows : 0);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  /// How many updates are in the list.
  [[nodiscard]] double updates() const { return updates_; }

  void append(std::uint32_t position, double weight) {
    if (size_ % supportsInBlock == 0) blocks_.resize(blocks_.size() + blockSize());
    float* const column = &blocks_[blocks_.size() - blockSize() + (size_++ % supportsInBlock)];
    const double squares = place(position);
    longest_ = std::max(longest_, std::sqrt(squares));
    updates_ += std::abs(weight);
    column[0] = static_cast<float>(weight);
    column[supportsInBlock] = static_cast<float>(-squares);
    for (std::size_t i = 0; i < point_.size(); ++i) column[(i + 2) * supportsInBlock] = 2 * point_[i];
  }

  std::optional<double> sign(std::uint32_t id, double bias) {
    // Each term is off by a share of its size: through its exponent's roundings, the series, and the sum's roundings.
    const double squares = place(id);
    const double reach = std::sqrt(squares) + longest_;
    const double roundings =
        (static_cast<double>(point_.size() + 6) * reach * reach) + (static_cast<double>(size_) / 4) + 16;
    const double share = (roundings * 0x1p-24) + 5e-6;
    if (!(share < 0.1)) return std::nullopt;

    Kept unkept;
    Kept& kept = kept_.empty() ? unkept : kept_[id];
    const auto addUpTo = [&](Kept& sum, std::size_t end) {
      const KernelSums more =
          sumOverBlocks(std::span(blocks_).subspan(sum.end, end - sum.end), point_, static_cast<float>(squares));
      sum = {.terms = sum.terms + more.terms, .doubt = sum.doubt + (1.2 * share * more.sizes), .end = end};
    };
    // The last block may yet gain rows.
    addUpTo(kept, size_ / supportsInBlock * blockSize());
    Kept all = kept;
    addUpTo(all, blocks_.size());
    const double score = all.terms + bias;
    return std::abs(score) > all.doubt + (updates_ * 0x1p-98) ? std::optional(score) : std::nullopt;
  }

 private:
  /// A row's sum over `blocks_` up to `end`.
  struct Kept {
    double terms = 0;
    double doubt = 0;
    std::size_t end = 0;
  };

  [[nodiscard]] std::size_t blockSize() const { return (point_.size() + 2) * supportsInBlock; }

  /// Fills `point_` so that K is 2 to the power of minus the squared distance. Returns its squared length.
  double place(std::uint32_t id) {
    const std::span<const double> row = workspace_->row(id);
    const double scale = std::sqrt(workspace_->arithmetic().kernel.gamma * std::numbers::log2e);
    double squares = 0;
    for (std::size_t i = 0; i < point_.size(); ++i) {
      const double coordinate = std::clamp((row[i] - origin_[i]) * scale, -furthest, furthest);
      point_[i] = static_cast<float>(coordinate);
      squares += coordinate * coordinate;
    }
    return squares;
  }

  Workspace* workspace_;
  /// For each 16 rows of the list: their weights, minus their squared lengths, and twice each coordinate.
  std::vector<float> blocks_;
  std::size_t size_ = 0;
  double updates_ = 0;
  double longest_ = 0;
  std::vector<Kept> kept_;
  /// The list's first row. Measuring from it keeps an offset in the data from using up the precision.
  std::vector<double> origin_;
  std::vector<float> point_;
};

void GaussianEstimate::add(std::uint32_t position, double label) {
  ++updates_;
  if (own_) own_->append(position, label);
  sums_ = own_;
}

std::optional<double> GaussianEstimate::sign(Workspace& workspace, std::uint32_t id, std::span<const Support> supports,
                                             double bias) {
  constexpr std::uint64_t mostCells = std::uint64_t{1} << 23U;
  const double gamma = workspace.arithmetic().kernel.gamma;
  if (workspace.arithmetic().kernel.kind != Kernel::Kind::rbf || workspace.sparse() != nullptr || gamma < 1e-100 ||
      gamma > 1e100 || supports.size() < supportsInBlock / 2 ||
      std::uint64_t{supports.size()} * workspace.width() * workspace.inputs().modelCount() > mostCells) {
    own_.reset();
    return std::nullopt;
  }
  std::shared_ptr<GaussianSums> sums = sums_.lock();
  // A row that was updated many times is listed once in a new list.
  if (!sums || sums->updates() != static_cast<double>(updates_) || sums->size() > (2 * supports.size()) + 64)
    sums_ = sums = own_ = std::make_shared<GaussianSums>(workspace, supports);
  return sums->sign(id, bias);
}

}  // namespace perceptron
