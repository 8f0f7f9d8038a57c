#include "perceptron/numerics/shrinking_weights.hpp"

#include <cmath>
#include <utility>

#include "perceptron/numerics/products.hpp"

namespace perceptron {

ShrinkingWeights::ShrinkingWeights(Workspace& workspace, std::size_t model, double alpha, bool keepsMean)
    : workspace_(&workspace),
      target_(workspace.target(model)),
      direction_(workspace, model),
      // α^−¾ by square roots, which round alike everywhere.
      now_{.alpha = alpha, .headStart = 1 / (std::sqrt(alpha) * std::sqrt(std::sqrt(alpha))), .bias = direction_.bias},
      weightSum_(keepsMean ? workspace.width() : 0) {
  measureDirection();
}

std::size_t ShrinkingWeights::pass(RowIds ids) {
  // On a copy, which can stay in registers.
  Schedule now = now_;
  std::size_t done = 0;
  while (done < ids.size()) {
    // Over k steps the scale falls by about k / age of itself, so one margin on the direction serves a run of rows.
    const double age = now.headStart + now.steps;
    const double further = std::min(std::floor(age / 64), static_cast<double>(ids.size() - done - 1));
    const RowIds some = ids.subspan(done, static_cast<std::size_t>(further) + 1);
    const double slack = (1 + std::abs(now.bias)) / now.scale * ((1.1 * further / age) + 1e-9);
    const Margin margin{.bias = now.bias / now.scale, .lowest = 1 / now.scale, .highest = 1 / now.scale};
    const auto [quiet, sure] = std::isfinite(slack) ? direction_.firstSuspect(some, margin.widenedBy(slack))
                                                    : WeightVector::Suspect{.index = 0, .sure = false};
    for (std::size_t i = 0; i < quiet; ++i) now.takeQuietStep();
    done += quiet;
    if (quiet == some.size()) continue;

    // Only the loss needs a sure row's product, and only `tolerance` needs the loss.
    if (sure && !workspace_->settings().tolerance) break;
    product_ = direction_.dot(ids[done]);
    if (target_.y(ids[done]) * ((now.scale * product_) + now.bias) <= 1) break;
    now.takeQuietStep();
    ++done;
  }
  now_ = now;
  return done;
}

void ShrinkingWeights::shrinkAndAdd(const Row& row) {
  const double factor = now_.rate() * row.label;
  now_.loss += 1 - (row.label * ((now_.scale * product_) + now_.bias)) + now_.penalty();
  if (!weightSum_.empty()) addScaled(weightSum_, std::exchange(now_.scaleSum, 0), direction_.values());
  now_.scale *= now_.shrink();
  const bool rescales = now_.scale < smallestScale;
  if (rescales) direction_.multiply(std::exchange(now_.scale, 1));
  const double step = factor / now_.scale;
  direction_.add(step, row);
  if (workspace_->settings().fitBias) now_.bias += factor;
  if (rescales) {
    measureDirection();
  } else if (workspace_->settings().tolerance) {
    // A sparse row has far fewer terms than the weights.
    now_.squaredLength += step * ((2 * product_) + (step * row.squaredNorm()));
  }
  now_.endStep();
}

[[gnu::flatten]] Corrections ShrinkingWeights::correct(RowIds ids, std::uint64_t most) {
  const auto update = [&] [[gnu::flatten]] (std::uint32_t id) { shrinkAndAdd({workspace_, id, target_.y(id)}); };
  return correctInTurn(ids, most, [&] [[gnu::flatten]] (RowIds rest) { return pass(rest); }, update);
}

double ShrinkingWeights::takeLoss() { return std::exchange(now_.loss, 0); }

Linear ShrinkingWeights::current() const {
  Linear raw{.weights = direction_.values(), .bias = now_.bias};
  for (double& weight : raw.weights) weight *= now_.scale;
  return raw;
}

Linear ShrinkingWeights::mean() const {
  if (weightSum_.empty() || now_.steps == 0) return current();
  Linear raw{.weights = weightSum_, .bias = now_.biasSum / now_.steps};
  addScaled(raw.weights, now_.scaleSum, direction_.values());
  for (double& weight : raw.weights) weight /= now_.steps;
  return raw;
}

void ShrinkingWeights::measureDirection() {
  if (workspace_->settings().tolerance) now_.squaredLength = dot(direction_.values(), direction_.values());
}

}  // namespace perceptron
