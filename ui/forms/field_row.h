#pragma once

#include "ui/fields/field_editor.h"
#include "ui/theme/theme.h"
#include "ui/widgets/notice_list.h"

#include <QPointer>

class QLabel;

namespace penstock {

enum class HelpPlacement { Beside, Below };

/// A field's label, editor, help and problems.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    /// The same everywhere, so that separate forms on a page line up.
    static constexpr int kLabelWidth = 156;
    static constexpr int kLabelGap = 12;

    /// Takes ownership of the editor.
    FieldRow(FieldEditor* editor, HelpPlacement placement, QWidget* parent);

    /// Makes a label line up with those of the rows.
    static void styleLabel(QLabel* label);

    FieldEditor& editor() const { return *editor_; }
    void setProblems(Problems problems);

private:
    void showNotices();

    FieldEditor* editor_;
    NoticeList* notices_;
    Problems problems_;
    QString refusal_;
    Look border_ = Look::Plain;
    QPointer<QWidget> bordered_;
};

} // namespace penstock
