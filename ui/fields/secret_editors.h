#pragma once

#include "ui/fields/text_editors.h"

class QCheckBox;
class QLabel;

namespace penstock {

/// The name of a secret, which is all that the document gets, and a box whose text goes to the keyring.
class SecretEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit SecretEditor(const FieldSite& site);

    void display(const Settings& settings) override;
    /// As if it had been typed into the box.
    void keep(const QString& secret);

private:
    QString inventedName() const;
    void writeName(const QString& name, bool typed);
    void hold();
    void store();
    void showSource();

    QLineEdit* value_;
    SuggestEdit* name_;
    QLabel* source_;
    /// The name that the box's text belongs to.
    QString held_;
    bool isUnstored_ = false;
    /// Why the keyring did not take it.
    QString refusal_;
    bool isInFile_ = false;
    BackgroundJob job_;
};

/// A connection string as text. One that spells out a password is not written.
class ConnectionTextEditor : public LineEditor {
    Q_OBJECT

public:
    explicit ConnectionTextEditor(const FieldSite& site);

    void display(const Settings& settings) override;
    /// Empties the line.
    QString takeText();

protected:
    QString textOf(const Json& value) const override;
    void write(const QString& text, bool typed) override;

private:
    /// What the document held when the line's text was refused.
    std::optional<Json> refusedOver_;
};

/// A connection string as text, or the whole of it as a secret.
class ConnectionStringEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ConnectionStringEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    void switchTo(bool isSecret);

    ConnectionTextEditor* text_;
    SecretEditor* secret_;
    QCheckBox* isSecret_;
};

} // namespace penstock
