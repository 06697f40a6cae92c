#pragma once

#include "model/support/json.h"

#include <map>
#include <string_view>

namespace penstock {

/// Json itself searches all earlier members for each name, which takes hours for an object of millions.
class ObjectBuilder {
public:
    explicit ObjectBuilder(std::size_t likelySize) { members().reserve(likelySize); }

    /// A repeated name keeps its first place and takes its last value. `name` must outlive the builder.
    void set(std::string_view name, Json value) {
        const auto [place, isNew] = places_.try_emplace(name, members().size());
        if (isNew)
            members().emplace_back(name, nullptr);
        members()[place->second].second = std::move(value);
    }

    Json finish() { return std::move(object_); }

private:
    Json::object_t::Container& members() { return object_; }

    Json::object_t object_;
    std::map<std::string_view, std::size_t> places_;
};

} // namespace penstock
