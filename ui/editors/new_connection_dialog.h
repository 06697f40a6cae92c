#pragma once

#include "ui/editors/connection_chooser.h"
#include "ui/editors/draft.h"

#include <QDialog>

namespace penstock {

namespace Ui {
class NewConnectionDialog;
}

class Form;

class NewConnectionDialog : public QDialog {
    Q_OBJECT

public:
    NewConnectionDialog(Workspace& workspace, ConnectionKinds kinds, QWidget* parent);
    ~NewConnectionDialog() override;

    NewDocument connection() const { return draft_->result(); }
    void accept() override;

private:
    const ConnectionKind& kind() const;
    void startKind();
    void refresh();
    Problems showProblems();

    std::unique_ptr<Ui::NewConnectionDialog> ui_;
    std::unique_ptr<Draft> draft_;
    Form* settings_;
    /// Missing values count as problems only once the user has pressed Create.
    bool isSubmitted_ = false;
};

} // namespace penstock
