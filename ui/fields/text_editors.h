#pragma once

#include "ui/fields/field_editor.h"
#include "ui/pickers/suggest_edit.h"

class QPlainTextEdit;

namespace penstock {

/// A field's `choices`, as a list to pick from.
std::vector<Suggestion> suggestionsOf(const Field& field);

/// One line, written as the user types. The default shows as the placeholder.
class LineEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit LineEditor(const FieldSite& site);

    void display(const Settings& settings) override;

protected:
    SuggestEdit& line() const { return *line_; }
    /// JSON null means absent.
    virtual Json valueOf(const QString& text) const;
    virtual QString textOf(const Json& value) const;
    virtual void write(const QString& text, bool typed);
    virtual void writePicked(int index);

private:
    SuggestEdit* line_;
};

/// Text that is not a number is written as it is, for validation to explain.
class IntegerEditor : public LineEditor {
    Q_OBJECT

public:
    using LineEditor::LineEditor;

protected:
    Json valueOf(const QString& text) const override;
};

class NumberEditor : public IntegerEditor {
    Q_OBJECT

public:
    using IntegerEditor::IntegerEditor;

protected:
    Json valueOf(const QString& text) const override;
};

class CharactersEditor : public LineEditor {
    Q_OBJECT

public:
    explicit CharactersEditor(const FieldSite& site);

    void display(const Settings& settings) override;

protected:
    Json valueOf(const QString& text) const override;
    QString textOf(const Json& value) const override;
    void writePicked(int index) override;

private:
    QString defaultText() const;

    /// What each suggestion stands for.
    std::vector<Json> suggested_;
};

/// Prose.
class ParagraphEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ParagraphEditor(const FieldSite& site);

    void display(const Settings& settings) override;

private:
    QPlainTextEdit* box_;
    QString shown_;
};

} // namespace penstock
