#include "perceptron/data/packing.hpp"
#include "web/app/address.hpp"
#include "web/sharing/parts.hpp"

namespace perceptron::web::sharing {

namespace {

/// Lets the shell pack a dataset once, however often it saves.
struct AttachmentNumbers : Feature {
  std::array<DatasetPtr, 2> known;
  std::array<unsigned, 2> numbers = {};

  unsigned of(std::size_t slot, const DatasetPtr& data) {
    if (std::exchange(known[slot], data) != data) ++numbers[slot];
    return data ? numbers[slot] : 0;
  }
};

DatasetPtr unpackIfAny(std::span<const std::uint8_t> bytes) { return bytes.empty() ? nullptr : unpack(bytes); }

/// The bytes are the packed data and then the packed test set.
void openMoment(Page& page, App& app, const Message& message) {
  const std::span bytes(message.bytes);
  const std::size_t split = message.body.at("dataBytes");
  const Attachments attachments{unpackIfAny(bytes.first(split)), unpackIfAny(bytes.subspan(split))};
  app.apply(command::Open{fromAddress(message.body.at("pairs").get<Address>(), attachments)});
  page.dismissNotice();
}

}  // namespace

void listen(Page& page) {
  listenForEmbedding(page);
  page.mail().on("openMoment", [&page](const Message& message) {
    page.later([&page, message](App& app) {
      Json refusal;
      try {
        openMoment(page, app, message);
      } catch (...) {
        refusal = toJson(caughtError());
      }
      page.mail().post({"momentOpened", std::move(refusal)});
    });
  });
}

Json describeMoment(Page& page) {
  const Attachments attachments = attachmentsOf(page.app().experiment());
  const Session* session = page.app().session();
  AttachmentNumbers& numbers = page.feature<AttachmentNumbers>();
  Json moment;
  moment["pairs"] = toAddress(page.app().document());
  moment["data"] = numbers.of(0, attachments.data);
  moment["test"] = numbers.of(1, attachments.test);
  moment["playing"] = session != nullptr && session->playback().playing();
  return moment;
}

void dialogs(Page& page) {
  shareDialog(page);
  earlierWorkDialog(page);
  exportDialogs(page);
}

std::string fileStem(const Experiment& experiment, const char* what) {
  const std::string name = experiment.name.substr(0, experiment.name.rfind('.'));
  return (name.empty() ? "points" : name) + what;
}

void savePlayground(Page& page, bool asDemo) {
  page.mail().post({asDemo ? "saveDemo" : "saveFile", fileStem(page.app().experiment(), "")});
}

}  // namespace perceptron::web::sharing
