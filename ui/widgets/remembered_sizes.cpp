#include "ui/widgets/remembered_sizes.h"

#include <QSettings>
#include <QSplitter>

namespace penstock {

void rememberSizes(QSplitter* splitter, const QString& key) {
    splitter->restoreState(QSettings("penstock", "window").value("sizes/" + key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings("penstock", "window").setValue("sizes/" + key, splitter->saveState()); });
}

} // namespace penstock
