#pragma once

#include "model/support/json.h"

#include <QString>

#include <algorithm>
#include <vector>

namespace penstock {

enum class DocumentKind {
    Pipeline,
    Dataset,
    Connection,
    Environment,
    /// It holds the global parameters.
    Factory,
    Trigger,
    DataFlow,
    IntegrationRuntime,
    Credential,
};

/// A place in a workspace.
struct Location {
    DocumentKind kind = DocumentKind::Pipeline;
    QString document;
    /// A JSON pointer from the document's root. The value need not exist.
    QString pointer;

    Location below(const QString& relativePointer) const { return {kind, document, pointer + relativePointer}; }
    bool operator==(const Location&) const = default;
};

/// Whether it is `outer`, or lies below it.
inline bool isWithin(const Location& inner, const Location& outer) {
    return inner.kind == outer.kind && inner.document == outer.document && isWithin(inner.pointer, outer.pointer);
}

/// An error stops a run; a warning does not.
enum class Severity { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    Location location;
    /// A sentence that names the setting and, where there is one, the remedy.
    QString message;
    /// The activity that the problem affects, if it was found through one.
    QString activity;
    /// An error that only needs a connection, or a login for one, from an environment.
    bool needsBinding = false;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

inline bool hasErrors(const Problems& problems) {
    return std::ranges::contains(problems, Severity::Error, &Problem::severity);
}

inline bool blocksAnyEnvironment(const Problem& problem) {
    return problem.severity == Severity::Error && !problem.needsBinding;
}

inline Problem asUnbound(Problem problem) {
    problem.needsBinding = true;
    return problem;
}

inline Problems attributedTo(const QString& activity, Problems problems) {
    for (Problem& problem : problems)
        problem.activity = activity;
    return problems;
}

/// Adds those that are not there yet.
inline void append(Problems& problems, const Problems& more) {
    for (const Problem& problem : more)
        if (!std::ranges::contains(problems, problem))
            problems.push_back(problem);
}

} // namespace penstock
