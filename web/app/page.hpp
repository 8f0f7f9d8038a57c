#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "web/app/app.hpp"
#include "web/app/mailbox.hpp"
#include "web/app/notice.hpp"

namespace perceptron::web {

/// A part of the page with state of its own, which no link or undo holds.
class Feature {
 public:
  Feature() = default;
  Feature(const Feature&) = delete;
  Feature& operator=(const Feature&) = delete;
  virtual ~Feature() = default;

  /// Before each frame is painted, after the app's own work. Returns whether it wants another frame.
  virtual bool work() { return false; }
};

/// What views get. They read the app and send it commands, which take effect after the pass.
class Page {
 public:
  explicit Page(const Moment& moment) : app_(moment) {}

  [[nodiscard]] const App& app() const { return app_; }
  [[nodiscard]] Mailbox& mail() { return mail_; }

  void send(Command command);
  /// Sends the display with one change.
  void show(std::function<void(Display&)> change);
  /// Runs after the pass. What it throws becomes a notice.
  void later(std::function<void()> work) { pending_.push_back(std::move(work)); }
  /// Takes effect at once, and throws if it is refused. It is for `later`, messages and `Feature::work`: a view that
  /// is being drawn still holds parts of the app, so it must `send`.
  void apply(const Command& command);
  /// Runs what was sent. Returns whether there was any.
  bool settle();
  /// The app's and the features' share of a frame. Returns whether more is left.
  bool work(double seconds, double milliseconds);

  /// A warning stays until it is dismissed or the user does something else. Others fade.
  void notify(Notice notice);
  [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
  void dismissNotice() { notice_.reset(); }

  /// The one of its type, made on first use: from this page, if it takes one.
  template <class Specific>
  Specific& feature() {
    const void* const kind = &typeTag<Specific>;
    for (const auto& [knownKind, known] : features_) {
      if (knownKind == kind) return static_cast<Specific&>(*known);
    }
    std::unique_ptr<Specific> made;
    if constexpr (std::constructible_from<Specific, Page&>) {
      made = std::make_unique<Specific>(*this);
    } else {
      made = std::make_unique<Specific>();
    }
    return static_cast<Specific&>(*features_.emplace_back(kind, std::move(made)).second);
  }

 private:
  /// Its address tells the types apart, since the page is built without RTTI.
  template <class Specific>
  static constexpr char typeTag = 0;

  App app_;
  Mailbox mail_;
  std::vector<std::function<void()>> pending_;
  std::vector<std::pair<const void*, std::unique_ptr<Feature>>> features_;
  std::optional<Notice> notice_;
  std::uint64_t noticeSerial_ = 0;
};

}  // namespace perceptron::web
