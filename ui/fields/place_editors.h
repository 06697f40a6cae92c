#pragma once

#include "ui/fields/text_editors.h"

namespace penstock {

/// A path as a connection stores it: relative if it lies inside the workspace, so that the workspace can move.
QString workspacePath(const QString& root, const QString& absolutePath);

/// A file or folder of this machine.
class LocalPathEditor : public LineEditor {
    Q_OBJECT

public:
    explicit LocalPathEditor(const FieldSite& site);

private:
    void browse();
};

/// A file or folder of the connection's store. Picking a file fills in the folder field beside it, if there is one.
class StorePathEditor : public LineEditor {
    Q_OBJECT

public:
    explicit StorePathEditor(const FieldSite& site);

private:
    /// The field of this kind that is part of the same path, which may be its own. Null if there is none.
    const Field* partOfPath(FieldKind kind) const;
    void browse();
};

} // namespace penstock
