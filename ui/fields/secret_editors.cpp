#include "ui/fields/secret_editors.h"

#include "engine/api/secrets.h"
#include "model/import/arm_template.h"
#include "ui/session/references.h"
#include "ui/support/plain_text.h"
#include "ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QUuid>

namespace penstock {

SecretEditor::SecretEditor(const FieldSite& site)
    : FieldEditor(site),
      value_(new QLineEdit(this)),
      name_(new SuggestEdit(this)),
      source_(wrappingLabel({}, Look::Muted, this)) {
    value_->setObjectName(inputName() + ".value");
    value_->setAccessibleName(labelOf(field()));
    value_->setEchoMode(QLineEdit::Password);
    value_->setPlaceholderText(tr("Type it for the keyring"));
    row().addWidget(value_, 1);
    setInput(name_);
    name_->setAccessibleName(tr("Name of the secret for %1").arg(labelOf(field())));
    name_->setPlaceholderText(tr("or name a secret"));
    name_->setToolTip(tr("The secret's name, not the secret. Only this goes into the file."));
    addBelow(source_);
    source_->setObjectName(inputName() + ".source");
    source_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) { writeName(name, true); });
    connect(value_, &QLineEdit::textEdited, this, &SecretEditor::hold);
    connect(value_, &QLineEdit::editingFinished, this, &SecretEditor::store);
}

void SecretEditor::display(const Settings& settings) {
    const QString name = textAt(unwrapped(jsonAt(settings.raw(field()), "/secretName")), {});
    name_->showText(name);
    if (name != held_) {
        held_.clear();
        refusal_.clear();
        isUnstored_ = false;
        job_.cancel();
        value_->clear();
    }
    isInFile_ = name.isEmpty() && settings.isSet(field());
    showSource();
}

void SecretEditor::keep(const QString& secret) {
    value_->setText(secret);
    hold();
    store();
}

/// Every workspace shares the keyring, so a plain name could replace another's secret.
QString SecretEditor::inventedName() const {
    constexpr int kUniqueDigits = 6;
    return asSecretName(QString(field().key).section('/', -1)) + '-' +
           QUuid::createUuid().toString(QUuid::Id128).left(kUniqueDigits);
}

void SecretEditor::writeName(const QString& name, bool typed) {
    Json reference = settings().raw(field());
    if (!reference.contains("secretName")) {
        reference = {{"type", "AzureKeyVaultSecret"}};
        const Snapshot snapshot = context().snapshot();
        if (const auto vault = std::ranges::find(snapshot.definitions, "AzureKeyVault", typeOf);
            vault != snapshot.definitions.end())
            reference["store"] = referenceTo(DocumentKind::Connection, vault->name);
    }
    reference["secretName"] = isExpression(name) ? wrappedExpression(name) : Json(name);
    Q_EMIT edited({editTo(name.isEmpty() ? Json() : reference)}, typed);
}

/// At each key, so that a test which follows at once need not wait for the keyring.
void SecretEditor::hold() {
    const bool isNamed = !name_->text().isEmpty();
    held_ = isNamed ? name_->text() : inventedName();
    holdSecret(held_, value_->text());
    isUnstored_ = !value_->text().isEmpty();
    if (!isNamed)
        writeName(held_, false);
}

void SecretEditor::store() {
    if (!std::exchange(isUnstored_, false))
        return;
    // It is not stopped, since a dialog may close while the keyring is being unlocked.
    job_.start([name = held_, secret = value_->text()](const std::stop_token&) { return storeSecret(name, secret); },
               [this](const Outcome<void>& stored) {
                   refusal_ = stored ? QString() : stored.error().cause;
                   showSource();
               });
}

void SecretEditor::showSource() {
    const QString name = name_->text();
    const QString variable = isExpression(name) ? secretVariable({}) + "…" : secretVariable(name);
    const bool isInVariable = !name.isEmpty() && qEnvironmentVariableIsSet(qPrintable(variable));
    if (isInFile_)
        source_->setText(tr("The file holds the secret itself. Type it again, or a name, to leave only a reference."));
    else if (isInVariable)
        source_->setText(tr("Read from %1, which is set.").arg(variable));
    else if (!refusal_.isEmpty())
        source_->setText(
            tr("No keyring took it, so it lasts until Penstock closes. After that, set %1.").arg(variable));
    else
        source_->setText(tr("Read from %1, or else from the desktop keyring.").arg(variable));
    source_->setToolTip(literalToolTip(refusal_));
    setLook(source_, refusal_.isEmpty() ? Look::Muted : Look::Warning);
    source_->setVisible(!name.isEmpty() || isInFile_);
    value_->setEnabled(!isInVariable && !isExpression(name));
}

ConnectionTextEditor::ConnectionTextEditor(const FieldSite& site) : LineEditor(site) {
    line().setPlaceholderText(tr("key=value;key=value"));
}

void ConnectionTextEditor::display(const Settings& settings) {
    if (refusedOver_ && *refusedOver_ == settings.raw(field()))
        return;
    if (std::exchange(refusedOver_, std::nullopt))
        Q_EMIT refused({});
    LineEditor::display(settings);
}

QString ConnectionTextEditor::takeText() {
    QString text = line().text();
    line().clear();
    refusedOver_.reset();
    Q_EMIT refused({});
    return text;
}

QString ConnectionTextEditor::textOf(const Json& value) const {
    return LineEditor::textOf(value.is_object() ? jsonAt(value, "/value") : value);
}

void ConnectionTextEditor::write(const QString& text, bool typed) {
    if (spellsOutSecret(text)) {
        refusedOver_.emplace(settings().raw(field()));
        Q_EMIT refused(tr("It holds a password, so it is not written to the file. Take the password out, or keep the "
                          "whole string as a secret."));
        return;
    }
    refusedOver_.reset();
    Q_EMIT refused({});
    LineEditor::write(text, typed);
}

ConnectionStringEditor::ConnectionStringEditor(const FieldSite& site)
    : FieldEditor(site),
      text_(new ConnectionTextEditor(site)),
      secret_(new SecretEditor(site)),
      isSecret_(new QCheckBox(tr("Keep the whole string as a secret"), this)) {
    for (FieldEditor* editor : std::initializer_list<FieldEditor*>{text_, secret_}) {
        row().addWidget(editor, 1);
        connect(editor, &FieldEditor::edited, this, &FieldEditor::edited);
        connect(editor, &FieldEditor::refused, this, &FieldEditor::refused);
    }
    addBelow(isSecret_);
    isSecret_->setObjectName(inputName() + ".isSecret");
    connect(isSecret_, &QCheckBox::clicked, this, &ConnectionStringEditor::switchTo);
}

void ConnectionStringEditor::display(const Settings& settings) {
    // While the field is empty, the user's pick stands.
    if (settings.isSet(field()))
        isSecret_->setChecked(keyVaultSecretName(settings.raw(field())).has_value());
    text_->setHidden(isSecret_->isChecked());
    secret_->setHidden(!isSecret_->isChecked());
    FieldEditor* shown = isSecret_->isChecked() ? static_cast<FieldEditor*>(secret_) : text_;
    setFocusProxy(shown->focusProxy());
    shown->displayAt(settings);
}

void ConnectionStringEditor::switchTo(bool isSecret) {
    const QString text = text_->takeText();
    if (isSecret && !text.isEmpty()) {
        secret_->displayAt(settings());
        secret_->keep(text);
    } else if (settings().has(field())) {
        Q_EMIT edited({editTo({})}, false);
    }
    display(settings());
}

} // namespace penstock
