#include "web/features/studies/study_text.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/text/numerals.hpp"
#include "web/features/studies/sweep.hpp"

namespace perceptron::web {

namespace {

constexpr Refusal badShares{
    "setting", Phrase("\"{0}\" is not a list of shares. Give percentages above 0 and below 100, such as 10, 50, 90.")};

std::string withDecimals(double value, std::size_t decimals) {
  if (!std::isfinite(value) || std::abs(value) >= 1e12) return shown(value, 4);
  const std::uint64_t unit = std::llround(powerOfTen(static_cast<int>(decimals)));
  const std::uint64_t units = std::llround(std::abs(value) * static_cast<double>(unit));
  return (value < 0 && units > 0 ? "−" : "") + grouped(units / unit) + (decimals > 0 ? "." : "") +
         std::to_string(unit + (units % unit)).substr(1);
}

}  // namespace

const Phrase& labelOf(Measure measure) {
  static constexpr std::array<Phrase, measureNames.size()> labels{Phrase("Updates"),
                                                                  Phrase("Training error"),
                                                                  Phrase("Test error"),
                                                                  Phrase("measure", "Converged"),
                                                                  Phrase("measure", "Bias"),
                                                                  Phrase("Length ‖w‖"),
                                                                  Phrase("measure", "Separable")};
  return labels.at(std::to_underlying(measure));
}

std::string valueText(double value, Measure measure) {
  if (isRate(measure)) return shown(100 * value, 3) + "%";
  if (value < 1000 || value >= 1e12) return shown(value, 4);
  return value == std::floor(value) ? grouped(static_cast<std::uint64_t>(value)) : withDecimals(value, 1);
}

std::string estimateText(const Estimate& estimate, Measure measure) {
  if (!estimate.mean) return "–";
  const double factor = isRate(measure) ? 100 : 1;
  const std::string unit = isRate(measure) ? "%" : "";
  const double error = estimate.standardError.value_or(0) * factor;
  // Without an error, the mean itself must not be rounded away.
  const double least = error > 0 ? error : std::abs(*estimate.mean * factor) / 10;
  std::size_t decimals = error >= 10 && !isRate(measure) ? 0 : 2;
  while (least > 0 && least < std::pow(0.1, static_cast<double>(decimals)) && decimals < 6) ++decimals;
  const std::string mean = withDecimals(*estimate.mean * factor, decimals) + unit;
  return estimate.standardError ? mean + " ± " + withDecimals(error, decimals) + unit : mean;
}

Text summaryText(const Summary& summary, Measure measure) {
  if (isVerdict(measure) || !summary.median()) return Text{estimateText(summary, measure)};
  return msg("mean {0}, median {1}", estimateText(summary, measure), valueText(*summary.median(), measure));
}

Text barText(const Histogram& histogram, std::size_t bar, Measure measure) {
  if (isVerdict(measure)) return histogram.lowestOf(bar) > 0 ? msg("yes") : msg("no");
  const std::string lowest = valueText(histogram.lowestOf(bar), measure);
  if (histogram.tail && bar + 1 == histogram.bars()) return msg("{0} or more", lowest);
  const std::string highest =
      valueText(isRate(measure) ? std::min(histogram.highestOf(bar), 1.0) : histogram.highestOf(bar), measure);
  return lowest == highest ? Text{lowest} : msg("{0} to {1}", lowest, highest);
}

Text durationText(double seconds) {
  const auto count = [seconds](double unit) { return grouped(std::llround(std::min(seconds / unit, 1e15))); };
  if (seconds < 9.95) return msg("{0} s", withDecimals(std::max(seconds, 0.1), 1));
  if (seconds < 100) return msg("{0} s", count(1));
  if (seconds < 100 * 60) return msg("{0} min", count(60));
  if (seconds < 48 * 3600) return msg("{0} h", count(3600));
  return seconds < 730 * 86400 ? msg("{0} days", count(86400)) : msg("{0} years", count(365.25 * 86400));
}

std::string trainingPercentages(std::span<const double> testShares) {
  std::string text;
  for (const double share : testShares) text += (text.empty() ? "" : ", ") + spell(100 - (100 * share), 10);
  return text;
}

std::string testSharesFromPercentages(const std::string& typed) {
  std::string shares;
  const std::string plain = plainValues(typed, false);
  for (const double percentage : isRange(plain) ? expanded(valuesFromTyping(plain), true) : typedNumbers(plain)) {
    if (std::isnan(percentage) || percentage <= 0 || percentage >= 100) throw badShares(shortened(typed));
    // By way of its decimals, so that 99% is the share 0.01 that a script would give.
    shares += (shares.empty() ? "" : ",") + spell((100 - percentage) / 100, 10);
  }
  if (shares.empty()) throw badShares(shortened(typed));
  return shares;
}

}  // namespace perceptron::web
