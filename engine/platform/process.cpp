#include "engine/api/process.h"

#include <sys/prctl.h>

#include <QDir>

#include <clocale>
#include <csignal>

namespace penstock {
namespace {

/// Qt makes the same switch, but tells standard error about it, which scripts that set LC_ALL=C would then see.
void replacePlainLocaleWithUtf8() {
    if (qstrcmp(std::setlocale(LC_CTYPE, ""), "C") == 0)
        qputenv(qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_CTYPE" : "LC_ALL", "C.UTF-8");
}

/// The libraries of the self-contained archive cannot know where it was unpacked.
void pointLibrariesAtBundledData() {
    const QString data = QDir::cleanPath(QFileInfo("/proc/self/exe").canonicalPath() + "/../share/penstock/bundled");
    if (!QFileInfo::exists(data))
        return;
    for (const auto& [variable, name] : {std::pair{"FONTCONFIG_FILE", "fonts.conf"},
                                         {"XKB_CONFIG_ROOT", "xkb"},
                                         {"XLOCALEDIR", "locale"},
                                         {"MARIADB_PLUGIN_DIR", "../../../lib/mariadb/plugin"}})
        if (qEnvironmentVariableIsEmpty(variable))
            qputenv(variable, QFile::encodeName(QDir::cleanPath(data + '/' + name)));
}

} // namespace

void prepareProcess() {
    // A closed pipe or a file size limit is an error to report, not a reason to die in the middle of a copy.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    replacePlainLocaleWithUtf8();
    pointLibrariesAtBundledData();
}

void endWithParent() {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

} // namespace penstock
