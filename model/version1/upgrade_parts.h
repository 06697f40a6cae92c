#pragma once

#include "model/definitions/links.h"
#include "model/version1/schedule.h"

/// Each gives version 2 JSON in which whatever version 1 also had keeps its place, so that problems locate in both.
namespace penstock {

enum class AtSign { IsText, StartsExpression };

/// Formulas become expressions, and the names of linked services become references.
Json upgradeValues(const Settings& settings, const WindowCode& window, AtSign atSign, Problems& problems);

/// These give `properties`. A dataset whose place depends on its slice gets the parameters sliceStart and sliceEnd.
Json upgradeDataset(const DatasetTerms& dataset, Problems& problems);
Json upgradeConnection(const Settings& properties, Problems& problems);

/// The upgraded dataset for one that the schedule names.
using FindUpgraded = std::function<const Definition*(const DatasetTerms&)>;

/// It runs one window, given as windowStart and windowEnd. The checks of inputs follow the schedule's own activities.
Json upgradePipeline(const Schedule& schedule, const FindUpgraded& upgradedDataset, Problems& problems);

/// An environment's merge patch on an activity's `typeProperties`.
Json upgradeOverride(const Settings& patch, Problems& problems);

} // namespace penstock
