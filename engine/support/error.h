#pragma once

#include "engine/api/failure.h"

#include <arrow/result.h>

#include <exception>
#include <functional>

namespace penstock {

/// How the engine reports failure to itself. It never crosses `engine/api`.
class EngineError : public std::exception {
public:
    explicit EngineError(Failure failure) : failure(std::move(failure)), what_(describe(this->failure).toStdString()) {}
    const char* what() const noexcept override { return what_.c_str(); }

    Failure failure;

private:
    std::string what_;
};

/// The code of a failure after which nobody knows whether the work took effect. It is never retried.
inline const QString kOutcomeUnknown = "OutcomeUnknown";

/// Also for the table or collection of a service.
inline const QString kSqlTableNotFound = "SqlTableNotFound";

/// Codes for the faults of one file that `skipErrorFile` can pass over.
inline const QString kFileNotFound = "UserErrorFileNotFound";
inline const QString kFileForbidden = "UserErrorForbidden";
inline const QString kInvalidFileName = "UserErrorInvalidFileName";
inline const QString kSourceChanged = "DataConsistencySourceDataChanged";
inline const QString kInconsistentData = "DataConsistencyVerificationFailed";

/// Unwinds work that was cancelled or timed out.
class Stopped : public std::exception {
public:
    const char* what() const noexcept override { return "stopped"; }
};

/// Call inside a catch block.
Failure currentFailure();

/// Turn Arrow's errors into an EngineError that names the file or table.
void check(const arrow::Status& status, const QString& item = {});

/// For a stream that Arrow calls. `check` throws again what `work` threw.
arrow::Status statusOf(const std::function<void()>& work);
bool carriesException(const arrow::Status& status);

template <typename Value>
Value unwrap(arrow::Result<Value> result, const QString& item = {}) {
    check(result.status(), item);
    return std::move(result).ValueUnsafe();
}

/// Runs `work`, and returns what it throws as a value.
template <typename Work>
auto outcomeOf(Work work) -> Outcome<decltype(work())> {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const std::exception&) {
        return std::unexpected(currentFailure());
    }
}

} // namespace penstock
