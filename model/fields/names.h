#pragma once

#include <QString>

#include <functional>

namespace penstock {

constexpr qsizetype kLongestDocumentName = 140;
constexpr qsizetype kLongestActivityName = 55;

/// Why ADF would refuse the name, or empty text.
QString spellingProblem(const QString& name, qsizetype longest);

/// `wanted`, or the first of `wanted_2`, `wanted_3`… that is not taken.
QString numberedName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

/// `text` with what a name cannot hold replaced by `_`.
QString asName(QString text);

/// The same for names that differ only in letter case, spaces and punctuation.
QString looseName(const QString& name);

} // namespace penstock
