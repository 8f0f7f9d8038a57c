#include "web/features/sharing/moments.hpp"

#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "perceptron/data/packing.hpp"
#include "web/app/sample.hpp"
#include "web/features/sharing/embedding.hpp"
#include "web/shared/preferences.hpp"

namespace perceptron::web::sharing {

namespace {

constexpr std::size_t mostDots = 100;

/// Lets the shell pack a dataset once, however often it saves, and know it again after an undo.
struct AttachmentNumbers : Feature {
  std::map<std::weak_ptr<const Dataset>, unsigned, std::owner_less<>> numbers;
  unsigned last = 0;

  unsigned of(const DatasetPtr& data) {
    if (!data) return 0;
    std::erase_if(numbers, [](const auto& entry) { return entry.first.expired(); });
    unsigned& number = numbers[data];
    if (number == 0) number = ++last;
    return number;
  }
};

MomentOnScreen onScreen(Page& page) {
  const App& app = page.app();
  const Attachments attachments = attachmentsOf(app.setup());
  AttachmentNumbers& numbers = page.feature<AttachmentNumbers>();
  return {.pairs = toAddress(app.moment()),
          .data = numbers.of(attachments.data),
          .test = numbers.of(attachments.test),
          .unlabelled = numbers.of(attachments.unlabelled),
          .identity = app.setup().identity.number,
          .edited = app.setup().identity.edited,
          .playing = app.session() != nullptr && app.session()->playback().playing()};
}

Moment momentOf(const Address& pairs, std::span<const std::uint8_t> bytes, std::span<const std::size_t> sizes,
                const Language& language = {}) {
  std::array<DatasetPtr, 3> attached;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] > 0) attached.at(i) = unpack(bytes.first(sizes[i]));
    bytes = bytes.subspan(sizes[i]);
  }
  return fromAddress(withoutEmbedding(pairs), {attached[0], attached[1], attached[2]}, language);
}

int onGrid(double value, double from, double to) {
  const double share = (value - from) / (to - from);
  return static_cast<int>(std::lround(summaryGrid * (std::isfinite(share) ? share : 0.5)));
}

WorkSummary summaryOf(const Dataset& data, const Scatter& scatter) {
  WorkSummary summary{data.rows(), data.labels.classes.size()};
  const Window& box = scatter.bounds;
  // Two pixels say nothing about pictures.
  const std::size_t count = data.imageSide > 0 ? 0 : scatter.dots.size();
  for (const std::size_t i : sampleRows(count, strideFor(count, mostDots))) {
    const Scatter::Dot& dot = scatter.dots[i];
    summary.dots.push_back(
        {onGrid(dot.at.x, box.left, box.right), onGrid(dot.at.y, box.bottom, box.top), static_cast<int>(dot.label)});
  }
  return summary;
}

}  // namespace

void listenForMoments(Page& page) {
  Mailbox& mail = page.mail();
  mail.on<DescribeMoment>([&page](DescribeMoment) { return onScreen(page); });
  mail.on<AddressBarKeys>([](AddressBarKeys) {
    return AllowedKeys{keysRevealing(Reveals::nothing), keysRevealing(Reveals::trainingData)};
  });
  mail.on<PackData>([&page](PackData wanted) {
    try {
      const Setup& setup = page.app().setup();
      return pack(*std::array{setup.data, setup.test, setup.unlabelled.rows}.at(std::to_underlying(wanted.which)));
    } catch (const std::bad_alloc&) {
      throw Error("memory", msg("There is not enough memory to copy this data. Use fewer rows."));
    }
  });
  mail.on<OpenMoment>([&page](const OpenMoment& open) {
    const Language& language = page.feature<Preferences>().language;
    page.apply(command::Open{momentOf(open.pairs, open.bytes, open.sizes, language), open.play});
    // A notice was about what the user had before. At the start there is no such thing, and the notice is still unread.
    if (page.app().history().earlier() != nullptr) page.dismissNotice();
    return onScreen(page);
  });
  mail.on<Summarise>([&page](const Summarise& given) -> std::optional<WorkSummary> {
    try {
      if (!given.pairs) return summaryOf(*page.app().setup().data, page.app().scatter());
      const Moment moment = momentOf(*given.pairs, given.bytes, given.sizes);
      return summaryOf(*moment.setup.data, scatterOf(*moment.setup.data, moment.display));
    } catch (...) {
      return std::nullopt;
    }
  });
}

}  // namespace perceptron::web::sharing
