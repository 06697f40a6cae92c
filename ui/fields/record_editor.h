#pragma once

#include "ui/fields/field_editor.h"

class QLabel;

namespace penstock {

/// The members of one entry of a list: the short ones side by side, and each long one on a line of its own.
class RecordEditor : public QWidget {
    Q_OBJECT

public:
    /// `site` is that of a member, without the field. It takes ownership of `name`, which may be null, and `remove`.
    RecordEditor(const FieldSite& site, QWidget* name, QWidget* remove, bool isFirst, QWidget* parent);

    void display(const Settings& record);
    /// Focuses the member that holds the place, or else the first input.
    void focusOn(const QString& place);

Q_SIGNALS:
    void edited(const penstock::Edits& edits, bool typed);
    void refused(const QString& reason);

private:
    QWidget* captioned(QWidget* input, const QString& caption, const QString& help);

    Fields fields_;
    std::vector<FieldEditor*> members_;
    bool hasCaptions_ = true;
};

} // namespace penstock
