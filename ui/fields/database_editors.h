#pragma once

#include "engine/api/inspect.h"
#include "ui/fields/text_editors.h"

namespace penstock {

class NoticeList;

/// A schema, table or procedure of the connection. Picking a table fills in the schema field beside it.
class DatabaseObjectEditor : public LineEditor {
    Q_OBJECT

public:
    explicit DatabaseObjectEditor(const FieldSite& site);

protected:
    void writePicked(int index) override;

private:
    const Field* schemaField() const;
};

/// Also fills in the fields beside it from the procedure's parameters.
class ProcedureEditor : public DatabaseObjectEditor {
    Q_OBJECT

public:
    explicit ProcedureEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    const Field* sibling(const QString& name) const;
    void importParameters();
    Edits editsFor(const std::vector<ProcedureParameter>& parameters) const;

    QWidget* import_ = nullptr;
    NoticeList* result_ = nullptr;
    QString shown_;
    BackgroundJob job_;
};

} // namespace penstock
