#pragma once

#include "web/app/page.hpp"

namespace perceptron::web {

/// What `make` gives, for work that takes too long for each frame. It is made anew only when `key` changes.
/// Each call in the source has a value of its own.
template <class Key, class Make>
auto& remembered(Page& page, const Key& key, const Make& make) {
  struct Memo : Feature {
    std::optional<Key> key;
    std::optional<decltype(make())> value;
  };
  Memo& memo = page.feature<Memo>();
  if (memo.key != key) {
    memo.value.emplace(make());
    memo.key = key;
  }
  return *memo.value;
}

}  // namespace perceptron::web
