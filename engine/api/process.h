#pragma once

namespace penstock {

/// Whether a request's thread still holds the client of a store: it waits for an answer, or is just letting go. The
/// client's library would hold up an orderly exit, or be torn down beneath it.
bool hasStoreClients();

/// Call it before any library starts. It changes this process's signals and environment variables.
void prepareProcess();

/// Has the system kill this process when the one that started it ends.
void endWithParent();

} // namespace penstock
