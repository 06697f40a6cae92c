#pragma once

#include "engine/api/catalog.h"
#include "model/fields/settings.h"
#include "model/workspace/document.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QPushButton;
class QVBoxLayout;

namespace penstock {

class Consent;

/// What the editors of a form may ask about their surroundings. A function that makes no sense there is left empty.
struct FormContext {
    Document* document = nullptr;
    /// The workspace that questions go to.
    std::function<Snapshot()> snapshot;
    /// The connection whose tables and files are offered.
    std::function<QString()> connection;
    /// The activity whose columns are offered.
    std::function<Location()> copy;
    std::function<void(Document*)> open;
    /// The references that lead to `connection`, whose parameters a question to it needs.
    std::function<std::vector<Location>()> wayToConnection;
    /// Set where `document` is a trial copy of one in this workspace.
    Workspace* home = nullptr;
    /// Guards every question that is asked without a click.
    Consent* consent = nullptr;

    static FormContext of(Document& document);
    /// The name of the dataset on one side of `copy`.
    QString dataset(Role role) const;
    Workspace& workspace() const { return home ? *home : document->workspace(); }
    bool isTrial() const { return home != nullptr; }
    /// Gives the snapshot for a question to `connection`. It evaluates, and may be called on any thread.
    std::function<Snapshot()> connectionSnapshot() const;
    Location connectionLocation() const { return {DocumentKind::Connection, connection(), {}}; }
};

/// One field of one object in a document.
struct FieldSite {
    FormContext context;
    const Field* field = nullptr;
    /// The object's pointer, and all its fields.
    QString object;
    Fields siblings;
    /// Sets apart the object names of one entry in a list: `scripts.0.`.
    QString prefix;
};

/// Shows one field and turns the user's input into edits, which its form applies. Showing never edits.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(FieldSite site);

    const Field& field() const { return *site_.field; }
    QString pointer() const { return site_.object + field().key; }
    /// `/storeSettings/recursive` gives `storeSettings.recursive`, the object name of the main input.
    QString inputName() const;
    /// `settings` is the object that the field belongs to.
    virtual void display(const Settings& settings) = 0;
    /// The same, for an object that may have moved, as an entry of a list does.
    void displayAt(const Settings& settings);
    /// Focuses the input that holds a pointer of the document.
    virtual void focusOn(const QString& place);
    const FormContext& context() const { return site_.context; }

Q_SIGNALS:
    /// Consecutive edits that are `typed` make one undo step.
    void edited(const penstock::Edits& edits, bool typed);
    /// The input was not written, and why. Empty text withdraws it.
    void refused(const QString& reason);

protected:
    const FieldSite& site() const { return site_; }
    Settings settings() const;
    QHBoxLayout& row() const { return *row_; }
    /// Places, names and focuses the main input.
    void setInput(QWidget* input);

    /// For a list, in place of `setInput`: places its lines, with the button that adds an entry as the last.
    void setEntryLines(QVBoxLayout* lines, QPushButton* add);
    /// Stacks a widget below all that the row holds so far.
    void addBelow(QWidget* widget);
    QWidget* addButton(const QString& name, const QString& text, const std::function<void()>& action);
    /// JSON null removes the key.
    Edit editTo(const Json& value) const;

private:
    FieldSite site_;
    QHBoxLayout* row_;
    QVBoxLayout* column_ = nullptr;
};

/// Null leaves the field out of the form.
using EditorFactory = std::function<FieldEditor*(const FieldSite&)>;

/// The editor for the field's kind, which takes an expression too where ADF does. Null for a Custom field.
FieldEditor* makeFieldEditor(const FieldSite& site);

/// Whether a value is typed as free text.
bool isTextual(FieldKind kind);
/// Whether its editor is a list of entries.
bool isListOfEntries(FieldKind kind);
/// Whether its editor needs a whole line.
bool isWide(FieldKind kind);

} // namespace penstock
