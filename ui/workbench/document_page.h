#pragma once

#include "ui/session/session.h"

#include <QStackedWidget>

namespace penstock {

class JsonView;

/// One open document, as a form or as JSON. While its text does not parse, it is JSON.
class DocumentPage : public QStackedWidget {
    Q_OBJECT

public:
    DocumentPage(Document& document, const Session& session, QWidget* parent = nullptr);

    Document& document() const { return document_; }
    bool showsJson() const;
    /// Whether its kind has turned out to have no form.
    bool isFormless() const { return isFormless_; }
    void setShowsJson(bool json);
    /// In whichever view is showing.
    void reveal(const Location& location);
    /// Empty unless a canvas is showing.
    QList<QAction*> activityActions() const;

Q_SIGNALS:
    void openRequested(penstock::Document* document);
    void revealRequested(const penstock::Location& location);
    void runUntilRequested(const QString& activity);
    void runRequested(const QString& id);

private:
    template <typename Form>
    void adoptForm(Form* form);
    void makeForm();

    Document& document_;
    const Session& session_;
    /// Each view is made when it is first shown.
    JsonView* json_ = nullptr;
    QWidget* form_ = nullptr;
    bool isFormless_ = false;
    std::function<void(const Location&)> revealInForm_;
};

} // namespace penstock
