#include "web/features/blackboard/views/blackboard.hpp"

#include "perceptron/text/numbers.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/features/blackboard/typed_example.hpp"
#include "web/figures/setting_field.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

namespace {

constexpr const char* dialogKey = "blackboard";

class Blackboard : public Feature {
 public:
  explicit Blackboard(Page& page) : page_(page) {}

  void open() {
    // What was typed and never used is still there.
    if (example_.points == used_) {
      example_ = blackboard::exampleFrom(page_.app().setup());
      used_ = example_.points;
    }
    check();
    ui::open(dialogKey);
  }

  void dialog() {
    ui::dialog(dialogKey, {.title = tr("Type an example"), .width = 700, .footer = [this] { return footer(); }},
               [this](ui::Flow& flow) { body(flow); });
  }

 private:
  void check() {
    moment_.reset();
    try {
      moment_ = blackboard::momentOf(example_);
      const Dataset& data = *moment_->setup.data;
      verdict_ = msg("{0} {0:point|points} of {1} {1:feature|features}.", data.rows(), data.features.size());
      const std::vector<std::string>& classes = data.labels.classes;
      verdict_ = classes.size() == 2 ? msg("{0} The positive class is {1}.", verdict_, classes.back())
                                     : msg("{0} There are {1} classes.", verdict_, classes.size());
      if (const auto unused = data.labels.classesWithoutRows(); !unused.empty())
        verdict_ = msg("{0} No point has the class {1}.", verdict_, listed(unused));
    } catch (const Error& error) {
      verdict_ = error.text();
    }
  }

  void body(ui::Flow& flow) {
    const bool wide = flow.width() >= 600;
    flow.columns(
        wide ? flow.width() * 0.46F : 0, [&](ui::Flow& left) { points(left, wide ? 216 : 120); },
        [&](ui::Flow& right) { choices(right); });
  }

  void points(ui::Flow& flow, float height) {
    const ui::TextField field{.name = tr("Points and their classes"),
                              .value = example_.points,
                              .placeholder = "(3, 3) +1\n(4, 3) +1\n(1, 1) −1"};
    if (auto typed = ui::textArea("points", flow.take(height), field)) {
      example_.points = *std::move(typed);
      check();
    }
    ui::focusLastDeclared();
    const bool calm = moment_ || example_.points.empty();
    const TextStyle style{calm ? ui::colors().muted : ui::colors().warning};
    // Room for the longer messages, so that the form keeps still while one types.
    const float room = std::max(paragraphHeight(tr(verdict_), flow.width(), style), 64.F);
    ui::paragraph(flow.take(room, 0), tr(verdict_), style, "status");
  }

  void choices(ui::Flow& flow) {
    for (const char* name : {"order", "seed", "tie", "rate", "fitBias"}) {
      const std::optional<Json> value = settingField(flow, example_.settings, name);
      if (!value) continue;
      try {
        assign(example_.settings, name, *value);
        check();
      } catch (const Error& error) {
        verdict_ = error.text();
      }
    }
    const Setting& start = setting("initial");
    if (!applies(start, example_.settings)) return;
    const ui::TextField field{.name = tr(start.label),
                              .value = example_.start,
                              .placeholder = tr("zeros, or w₁, w₂, b"),
                              .hint = tr(start.hint),
                              .live = true};
    if (auto typed = ui::textField("start", flow.field(field.name, field.hint, 160), field)) {
      example_.start = *std::move(typed);
      check();
    }
  }

  ui::Items footer() {
    const auto use = [this] {
      used_ = example_.points;
      if (moment_) page_.send(command::Open{*moment_});
      ui::close(dialogKey);
    };
    return {
        item::button("use", {.name = tr("Use this data"), .emphasis = ui::Emphasis::primary, .disabled = !moment_}, use)
            .atRight()};
  }

  Page& page_;
  blackboard::TypedExample example_;
  /// The points as they were last opened or offered.
  std::string used_;
  /// What the example stands for, or else `verdict_` says what is wrong with it.
  std::optional<Moment> moment_;
  Text verdict_;
};

}  // namespace

void openBlackboard(Page& page) { page.feature<Blackboard>().open(); }

void blackboardDialog(Page& page) { page.feature<Blackboard>().dialog(); }

}  // namespace perceptron::web::views
