#include "ui/editors/draft.h"

#include "model/fields/names.h"
#include "ui/session/consent.h"

#include <QLineEdit>

namespace penstock {

Draft::Draft(Workspace& workspace, DocumentKind kind, QLineEdit* name, NoticeList* nameProblems)
    : workspace_(workspace),
      document_(scratch_.create(kind, workspace.freeName(kind, "draft"), Json::object())),
      name_(name),
      nameProblems_(nameProblems) {
    connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
        isNameTyped_ = !text.isEmpty();
        showNameProblem();
    });
}

FormContext Draft::context() const {
    return {.document = &document_, .snapshot = [this] { return snapshot(); }, .consent = &Consent::of(workspace_)};
}

Snapshot Draft::snapshot() const {
    Snapshot snapshot = workspace_.snapshot();
    std::ranges::copy(scratch_.snapshot().definitions, std::back_inserter(snapshot.definitions));
    return snapshot;
}

void Draft::assume(const NewDocument& connection) {
    if (assumed_)
        scratch_.remove(*assumed_);
    assumed_ = &scratch_.create(DocumentKind::Connection, connection.name, connection.properties);
}

void Draft::setProperties(const Json& properties) {
    document_.apply({}, {Edit::set("/properties", properties)});
}

void Draft::suggestName(const QString& text) {
    if (isNameTyped_)
        return;
    name_->setText(text.isEmpty() ? QString() : workspace_.freeName(document_.kind(), asName(text)));
    nameProblems_->setNotices({});
}

bool Draft::acceptName() {
    if (showNameProblem().isEmpty())
        return true;
    name_->setFocus();
    return false;
}

NewDocument Draft::result() const {
    return {name_->text().trimmed(), jsonAt(document_.json(), "/properties")};
}

QString Draft::showNameProblem() {
    QString problem = workspace_.nameProblem(document_.kind(), result().name);
    nameProblems_->setNotice(Notice::Tone::Error, problem);
    return problem;
}

} // namespace penstock
