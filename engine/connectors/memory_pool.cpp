#include <arrow/memory_pool.h>

#include <algorithm>
#include <cstdlib>

namespace penstock {
namespace {

/// Arrow's usual allocator, mimalloc, keeps megabytes for every thread, which many copies at once multiply far past
/// their budget. Arrow reads the variable at its first allocation, so it is set before `main`, unless the user has.
[[maybe_unused]] const bool kChoseMemoryPool =
    std::ranges::contains(arrow::SupportedMemoryBackendNames(), "jemalloc") &&
    ::setenv("ARROW_DEFAULT_MEMORY_POOL", "jemalloc", 0) == 0;

/// Arrow has jemalloc keep freed pages for a second, in which a wide copy frees over 100 MB.
[[maybe_unused]] const bool kShortenedDecay = arrow::jemalloc_set_decay_ms(100).ok();

} // namespace
} // namespace penstock
