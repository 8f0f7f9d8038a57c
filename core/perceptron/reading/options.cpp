#include "perceptron/reading/options.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "perceptron/text/error.hpp"

namespace perceptron::reading {

namespace {

constexpr Refusal badOption{"option", Phrase("The option \"{0}\" has a value that it cannot take. Give {1}.")};

using Names = std::span<const std::string_view>;

constexpr std::array<std::string_view, 2> unreadableNames{"refuse", "missing"};
constexpr std::array<std::string_view, 2> labelsNames{"required", "optional"};
constexpr std::array<std::string_view, 15> optionNames{"name",   "label",     "encoding", "sheet",  "roles",
                                                       "header", "delimiter", "decimal",  "images", "unreadable",
                                                       "like",   "rows",      "labels",   "parts",  "turn"};

Text listedNames(Names names) { return listed(std::vector<std::string>(names.begin(), names.end()), names.size()); }

std::size_t choiceOf(const Json& value, std::string_view option, Names names) {
  const auto found = std::ranges::find(names, value.is_string() ? value.get<std::string>() : "");
  if (found == names.end()) throw badOption(option, msg("one of {0}", listedNames(names)));
  return static_cast<std::size_t>(found - names.begin());
}

bool switchOf(const Json& value, std::string_view option) {
  if (!value.is_boolean()) throw badOption(option, Phrase("true or false"));
  return value.get<bool>();
}

ColumnKey columnOf(const Json& value, std::string_view option) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > UINT32_MAX)
    throw badOption(option, Phrase("a name, or an index from 0"));
  return value.get<std::size_t>();
}

std::size_t rowCountOf(const Json& value) {
  if (!value.is_number_unsigned() || value == 0) throw badOption("rows", Phrase("a whole number above 0"));
  return static_cast<std::size_t>(std::min<std::uint64_t>(value.get<std::uint64_t>(), UINT32_MAX));
}

/// A list goes by place, with null for a guess. An object goes by name.
template <class Value>
std::vector<std::pair<ColumnKey, Value>> rolesOf(const Json& value, std::string_view option, Names names) {
  if (!value.is_structured()) throw badOption(option, Phrase("a list of roles, or an object of roles by name"));
  std::vector<std::pair<ColumnKey, Value>> roles;
  std::size_t index = 0;
  for (auto entry = value.begin(); entry != value.end(); ++entry, ++index) {
    if (entry->is_null()) continue;
    roles.emplace_back(value.is_array() ? ColumnKey(index) : ColumnKey(entry.key()),
                       static_cast<Value>(choiceOf(*entry, option, names)));
  }
  return roles;
}

void setOption(Options& options, const std::string& name, const Json& value) {
  if (name == "label") options.label = columnOf(value, name);
  if (name == "roles") options.roles = rolesOf<Role>(value, name, roleNames);
  if (name == "parts") options.parts = rolesOf<PartRole>(value, name, partRoleNames);
  if (name == "turn") options.turn = switchOf(value, name);
  if (name == "header") options.header = switchOf(value, name);
  if (name == "images") options.images = switchOf(value, name);
  if (name == "delimiter") options.delimiter = static_cast<Delimiter>(choiceOf(value, name, delimiterNames));
  if (name == "decimal") options.decimal = static_cast<DecimalMark>(choiceOf(value, name, markNames));
  if (name == "unreadable") options.unreadableIsMissing = choiceOf(value, name, unreadableNames) == 1;
  if (name == "encoding" && value.is_string()) options.encoding = value.get<std::string>();
  if (name == "sheet") options.sheet = columnOf(value, name);
  if (name == "rows") options.firstRows = rowCountOf(value);
  if (name == "labels") options.labelsOptional = choiceOf(value, name, labelsNames) == 1;
}

}  // namespace

Options optionsFromJson(const Json& value) {
  Options options;
  for (auto entry = value.begin(); entry != value.end(); ++entry) {
    const std::string& name = entry.key();
    if (std::ranges::find(optionNames, name) == optionNames.end())
      throw Error("option", msg("Reading has no option \"{0}\". The options are {1}.", shortened(name),
                                listedNames(optionNames)));
    if (!entry->is_null()) setOption(options, name, *entry);
  }
  return options;
}

}  // namespace perceptron::reading
