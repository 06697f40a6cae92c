#include "app/workspace_files.h"

#include "app/console.h"
#include "model/definitions/edit.h"
#include "model/import/arm_import.h"
#include "model/support/tr.h"

namespace penstock {

std::optional<WorkspaceFiles> WorkspaceFiles::read(const QString& folder, const QString& environment) {
    QStringList notes;
    const auto files = readWorkspaceOrTemplate(folder, notes);
    std::ranges::for_each(notes, printNote);
    if (!files) {
        printError(files.error());
        return std::nullopt;
    }
    WorkspaceFiles workspace;
    workspace.snapshot_ = files->snapshot();
    for (const LoadedFile& loaded : files->files)
        workspace.textByFile_.insert(loaded.file.file, loaded.file.text);
    if (!environment.isEmpty() && !workspace.snapshot_.find(DocumentKind::Environment, environment)) {
        printError(Tr::tr("There is no environment called %1. It would be %2.")
                       .arg(environment, folderOf(DocumentKind::Environment) + '/' + environment + ".json"));
        return std::nullopt;
    }
    workspace.snapshot_.environment = environment;
    return workspace;
}

QString WorkspaceFiles::problemLine(const Problem& problem) const {
    QStringList parts;
    // The message of a syntax error has its place already.
    if (const auto place = placeOf(problem.location); place && !problem.message.startsWith(place->file))
        parts << place->file + QString(":%1:%2").arg(place->line).arg(place->column);
    parts << (problem.severity == Severity::Error ? Tr::tr("error") : Tr::tr("warning"));
    if (!problem.activity.isEmpty())
        parts << problem.activity;
    return (parts << problem.message).join(": ");
}

Json WorkspaceFiles::problemsJson(const Problems& problems) const {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        Json entry{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                   {"activity", problem.activity},
                   {"message", problem.message},
                   {"needsBinding", problem.needsBinding}};
        if (const auto place = placeOf(problem.location))
            entry.update({{"file", place->file},
                          {"line", place->line},
                          {"column", place->column},
                          {"pointer", problem.location.pointer}});
        list.push_back(std::move(entry));
    }
    return list;
}

std::optional<WorkspaceFiles::Place> WorkspaceFiles::placeOf(const Location& location) const {
    const Definition* definition = snapshot_.find(location.kind, location.document);
    if (!definition)
        return std::nullopt;
    if (const auto& error = definition->syntaxError)
        return Place{definition->file, error->line, error->column};
    const QString text = textByFile_.value(definition->file);
    const QStringView before = QStringView(text).left(offsetOf(text, location.pointer));
    return Place{definition->file, static_cast<int>(before.count('\n')) + 1,
                 static_cast<int>(before.size() - before.lastIndexOf('\n'))};
}

} // namespace penstock
