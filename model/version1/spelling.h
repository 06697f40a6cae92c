#pragma once

#include "model/definitions/snapshot.h"
#include "model/fields/settings.h"

/// Version 1 took keys in any case, and its JSON changed shape in 2015. These give the later shape, in one spelling.
namespace penstock {

/// The members that the user names, such as a procedure's parameters, keep their spelling.
Json withUsualKeys(const Json& json);

/// Each takes a definition's `properties`.
Settings respelledPipeline(const Settings& properties);
Settings respelledDataset(const Settings& properties);
Settings respelledConnection(const Settings& properties);

Settings propertiesOf(const Definition& definition);

/// Null if there is no such member.
Json takeMember(Json& object, const std::string& name);
void renameMember(Json& object, const std::string& from, const std::string& to);

} // namespace penstock
