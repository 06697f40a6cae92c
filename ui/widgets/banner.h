#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace penstock {

/// States an error in place, with at most one button. Hidden while it has nothing to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Empty text hides the banner.
    void setMessage(const QString& text, const QString& buttonText = {});
    QString message() const;
    /// Adds a hidden button before the usual one, for its owner to show and connect.
    QPushButton* addButton(const char* name, const QString& text);

Q_SIGNALS:
    void clicked();

private:
    QLabel* text_;
    QPushButton* button_;
};

} // namespace penstock
