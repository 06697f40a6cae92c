#pragma once

#include "tests/gui/form_driver.h"
#include "ui/canvas/card_content.h"

namespace penstock::test {

/// The window, in the light theme, on a copy of the workspace in `tests/screenshots/shop` with invented data.
class ShopDriver : public FormDriver {
public:
    ShopDriver();
    /// Cancels what is still running.
    ~ShopDriver();
    Q_DISABLE_COPY_MOVE(ShopDriver)

    QString shopPath(const QString& relativePath = {}) const { return path("shop/" + relativePath); }
    /// These two come before `openShop`. The folder is one of `tests/screenshots`.
    void addFilesOf(const QString& folder) const;
    void writeSales(const QString& store, std::int64_t rows) const;
    void openShop(const QString& document);

    /// What the activity's card on the canvas says.
    CardContent card(const QString& activity) const;
    void selectCard(const QString& activity) const;
    /// Until the monitor shows a copy that has written that many rows. Throws if the run has ended by then.
    void waitForRowsWritten(std::int64_t rows) const;

    /// Lets layouts and the answers of workers arrive.
    static void settle();
};

/// Throws if the widget shows a path of this machine, or the file cannot be written.
void savePicture(QWidget& widget, const QString& file);

} // namespace penstock::test
