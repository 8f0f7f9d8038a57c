#include "web/page/messages.hpp"

#include "web/app/address.hpp"
#include "web/lab/studies.hpp"
#include "web/views/preferences.hpp"
#include "web/words/address.hpp"

namespace perceptron::web {

void listen(Page& page) {
  page.feature<Preferences>();
  page.feature<lab::Studies>();

  Mailbox& mail = page.mail();
  mail.on("play", [&page](const Message&) { page.send(command::Transport::play); });
  mail.on("notice", [&page](const Message& message) {
    page.notify({textFromJson(message.body), message.body.value("good", false) ? Tone::good : Tone::warning});
  });
  mail.on("noticeFaded", [&page](const Message& message) {
    if (message.body == page.noticeSerial()) page.dismissNotice();
  });
  mail.on("address", [&page](const Message& message) {
    page.later([&page, address = message.body.get<Address>()](App& app) {
      try {
        app.apply(command::Open{fromAddress(address)});
        page.dismissNotice();
      } catch (const Error& error) {
        page.notify({phrases::addressRefused(error.text())});
      }
    });
  });
}

}  // namespace perceptron::web
