#pragma once

#include "model/definitions/definition_file.h"
#include "model/definitions/edit.h"
#include "model/definitions/links.h"

#include <QObject>

namespace penstock {

class Workspace;

/// A file's own text, with a parsed view of it. Edits splice the text, so all else in the file stays as it was.
/// It lives as long as its Workspace, even once deleted, and is used on that thread only.
class Document : public QObject {
    Q_OBJECT

public:
    /// All that undo restores.
    struct State {
        QString text;
        /// Relative to the workspace.
        QString file;
        bool exists = false;
        Companions companions;

        bool operator==(const State&) const = default;
    };

    Document(Workspace& workspace, DefinitionFile saved, Definition definition, bool exists);

    Workspace& workspace() const { return workspace_; }
    DocumentKind kind() const { return saved_.kind; }
    QString name() const { return definition_.name; }
    const State& state() const { return state_; }
    /// JSON null while the text does not parse.
    const Json& json() const { return *definition_.json; }
    const Definition& definition() const { return definition_; }
    /// Its references to other definitions.
    const std::vector<Link>& links() const;
    bool isModified() const { return state_ != savedState_ && (state_.exists || savedState_.exists); }

    /// Applies the edits in order as one undo step, labelled with translated text. Consecutive steps with the same
    /// non-empty `mergeKey` merge, so typing a name is one step. Does nothing while the text does not parse.
    void apply(const QString& label, const Edits& edits, const QString& mergeKey = {});

    /// Replaces the text, which need not parse, as an undo step on the same stack.
    void setText(const QString& text);

Q_SIGNALS:
    /// After any edit, undo or redo.
    void changed();

private:
    friend class Reloader;
    friend class Workspace;

    State stateAfter(const Edits& edits) const;
    /// With the name written wherever this kind of document keeps it. The file stays the same.
    State stateNamed(const QString& name, Edits edits = {}) const;
    void restore(const State& state);
    bool changedOnDisk() const;
    /// Empty on success.
    QString save();

    Workspace& workspace_;
    DefinitionFile saved_;
    State savedState_;
    State state_;
    Definition definition_;
    mutable std::optional<std::vector<Link>> links_;
};

} // namespace penstock
