#pragma once

// What nearly every batch includes. The unoptimised presets parse it once for each target.

#include <arrow/array.h>
#include <arrow/buffer.h>
#include <arrow/builder.h>
#include <arrow/io/interfaces.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <nlohmann/json.hpp>

#include <QtCore>

#ifdef QT_WIDGETS_LIB
#include <QtWidgets>
#endif
#ifdef QT_TESTLIB_LIB
#include <QTest>
#endif

#include <expected>
#include <format>
#include <future>
#include <map>
#include <ranges>
#include <set>
#include <thread>

// Every batch would otherwise instantiate the parser and the printer again.
inline std::string reprintedJson(const std::string& text) {
    return nlohmann::ordered_json::parse(text).dump();
}
