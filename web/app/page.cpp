#include "web/app/page.hpp"

#include "web/app/setting_labels.hpp"

namespace perceptron::web {

void Page::send(Command command) {
  later([this, command = std::move(command)] {
    dismissNotice();
    apply(command);
  });
}

void Page::apply(const Command& command) {
  const Setup& setup = app_.setup();
  const bool had = !setup.settings.hidden.empty() || !setup.spareNeurons.empty();
  const auto before = had && !app_.hasAside() ? std::optional(setup) : std::nullopt;
  app_.apply(command);
  // Hidden neurons are the user's own work, so they never go without a word.
  if (!before || !setup.settings.hidden.empty() || app_.hasAside() || std::holds_alternative<command::History>(command))
    return;
  if (setup.spareNeurons.empty() && (std::holds_alternative<command::Open>(command) || !sameFeatures(*before, setup))) {
    notify({msg("The hidden neurons do not carry over. Undo brings them back."), Tone::neutral});
  } else if (!before->settings.hidden.empty() && setup.spareNeurons == before->settings.hidden) {
    notify({msg("The hidden neurons are put aside. The Neuron view brings them back."), Tone::neutral});
  }
}

void Page::show(std::function<void(Display&)> change) {
  later([this, change = std::move(change)] {
    Display display = app_.display();
    change(display);
    apply(command::Show{std::move(display)});
  });
}

bool Page::settle() {
  const bool any = !pending_.empty();
  while (!pending_.empty()) {
    for (const auto& work : std::exchange(pending_, {})) {
      try {
        work();
      } catch (...) {
        notify({withLabels(caughtError().text())});
      }
    }
  }
  return any;
}

bool Page::work(double seconds, double milliseconds) {
  bool more = app_.work(seconds, milliseconds);
  // By index, since one feature may make another.
  for (std::size_t i = 0; i < features_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    later([this, i, &more] { more |= features_[i].second->work(); });
    settle();
  }
  return more;
}

void Page::notify(Notice notice) {
  notice_ = std::move(notice);
  ++noticeSerial_;
  if (notice_->tone != Tone::warning) {
    constexpr int fadeMilliseconds = 4000;
    mail_.after(fadeMilliseconds, [this, serial = noticeSerial_] {
      if (serial == noticeSerial_) dismissNotice();
    });
  }
}

}  // namespace perceptron::web
