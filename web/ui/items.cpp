#include "perceptron/text/numbers.hpp"
#include "web/ui/row.hpp"

namespace perceptron::web::ui::item {

namespace {

/// A control whose words have all its width but `chrome`. It grows higher where they wrap.
Item wrapping(const std::string& text, TextStyle style, float width, float chrome,
              const std::function<void(Rect)>& draw) {
  const auto heightAt = [=](float given) {
    return given >= width ? controlHeight()
                          : std::max(controlHeight(), paragraphHeight(text, given - chrome, style) + 12);
  };
  return {width, [=](Rect area) { draw(area.withHeight(heightAt(area.width))); }, heightAt};
}

std::string longestOption(const Choices& spec) {
  return spec.options.empty() ? "" : std::ranges::max(spec.options, {}, [](const auto& one) { return textWidth(one); });
}

}  // namespace

Item control(float width, const std::function<void(Rect)>& draw) { return wrapping("", {}, width, 0, draw); }

Item words(const std::string& text, TextStyle style, const char* tag,
           const std::function<void(const Element&)>& finish) {
  const auto draw = [=](Rect area) {
    const Element twin = paragraph(wordsBox(area, text, style), text, style, nullptr, tag);
    if (finish) finish(twin);
  };
  return {textWidth(text, style) + 1, draw, [=](float width) { return paragraphHeight(text, width, style); }};
}

Item button(const std::string& key, const Button& spec, const Action& clicked) {
  const TextStyle style{.bold = spec.emphasis == Emphasis::primary};
  const float width = widthOf(spec);
  return wrapping(spec.iconOnly ? "" : spec.name, style, width, width - textWidth(spec.name, style), [=](Rect area) {
    if (ui::button(key, area, spec)) clicked();
  });
}

Item checkbox(const std::string& key, const std::string& name, bool checked, const std::string& hint,
              const Action& toggled) {
  return wrapping(name, {}, textWidth(name) + 30, 29, [=](Rect area) {
    if (ui::checkbox(key, area, name, checked, hint)) toggled();
  });
}

Item segments(const std::string& key, const Choices& spec, const Pick& picked) {
  const auto count = static_cast<float>(spec.options.size());
  return control(count * std::max(textWidth(longestOption(spec), {.bold = true}) + 20, 80.F), [=](Rect area) {
    if (const auto index = ui::segments(key, area, spec)) picked(*index);
  });
}

Item select(const std::string& key, const Choices& spec, const Pick& picked) {
  const std::string shown = spec.chosen < spec.options.size() ? spec.options[spec.chosen] : spec.name;
  return wrapping(shown, {}, textWidth(shown) + 38, 36, [=](Rect area) {
    if (const auto index = ui::select(key, area, spec)) picked(*index);
  });
}

Item field(const std::string& key, const TextField& spec, const std::function<void(std::string)>& typed) {
  const auto draw = [=](Rect area) {
    if (auto text = textField(key, area, spec)) typed(*std::move(text));
  };
  return control(0, draw).stretched(100);
}

Item pager(std::uint64_t page, std::uint64_t perPage, std::uint64_t total,
           const std::function<void(std::uint64_t)>& turned) {
  const std::uint64_t end = std::min(total, (page + 1) * perPage);
  const Text range = perPage == 1 ? Phrase("page", "{0} of {1}")(grouped(end), grouped(total))
                                  : msg("{0}–{1} of {2}", grouped((page * perPage) + 1), grouped(end), grouped(total));
  const Items parts{
      button("previous", iconButton(tr("Previous page"), Icon::left, page == 0), [=] { turned(page - 1); }),
      words(tr(range), {colors().muted}),
      button("next", iconButton(tr("Next page"), Icon::right, end == total), [=] { turned(page + 1); })};
  return control(rowWidth(parts, {6, 0}), [=](Rect area) { row(area, parts, {6, 0}); }).atRight();
}

}  // namespace perceptron::web::ui::item
