#include "ui/session/document_kinds.h"

#include "model/support/tr.h"

#include <utility>

namespace penstock {

KindWords wordsFor(DocumentKind kind) {
    switch (kind) {
    case DocumentKind::Pipeline:
        return {Tr::tr("Pipeline"), Tr::tr("Pipelines"), Tr::tr("New pipeline…"), "design"};
    case DocumentKind::Dataset:
        return {Tr::tr("Dataset"), Tr::tr("Datasets"), Tr::tr("New dataset…"), "table"};
    case DocumentKind::Connection:
        return {Tr::tr("Connection"), Tr::tr("Connections"), Tr::tr("New connection…"), "database"};
    case DocumentKind::Environment:
        return {Tr::tr("Environment"), Tr::tr("Environments"), Tr::tr("New environment…"), "home"};
    case DocumentKind::Factory:
        return {Tr::tr("Global parameters"), Tr::tr("Global parameters")};
    case DocumentKind::Trigger:
        return {Tr::tr("Trigger"), Tr::tr("Triggers"), Tr::tr("New trigger…"), "waiting"};
    case DocumentKind::DataFlow:
        return {Tr::tr("Data flow"), Tr::tr("Data flows")};
    case DocumentKind::IntegrationRuntime:
        return {Tr::tr("Integration runtime"), Tr::tr("Integration runtimes")};
    case DocumentKind::Credential:
        return {Tr::tr("Credential"), Tr::tr("Credentials")};
    }
    std::unreachable();
}

std::vector<DocumentKind> designKinds() {
    using enum DocumentKind;
    return {Pipeline, Dataset, Connection, DataFlow, Trigger, Factory};
}

std::vector<DocumentKind> connectKinds() {
    using enum DocumentKind;
    return {Connection, Environment, IntegrationRuntime, Credential};
}

} // namespace penstock
