#pragma once

#include <hwy/highway.h>

#include <cstdint>

/// Sixteen bytes at a time, which every 64-bit processor can compare at once. One token or field is too short to
/// repay a call to wider instructions chosen at run time.
namespace penstock::lanes {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::Full128<std::uint8_t>;
using Bytes = hn::Vec<Tag>;
using Matches = hn::Mask<Tag>;

inline constexpr int kWidth = 16;

inline Bytes load(const char* bytes) {
    return hn::LoadU(Tag(), reinterpret_cast<const std::uint8_t*>(bytes));
}

inline Bytes each(std::uint8_t byte) {
    return hn::Set(Tag(), byte);
}

inline Matches equalTo(Bytes bytes, std::uint8_t wanted) {
    return hn::Eq(bytes, each(wanted));
}

inline Matches within(Bytes bytes, std::uint8_t least, std::uint8_t most) {
    return equalTo(hn::SaturatedSub(hn::Sub(bytes, each(least)), each(most - least)), 0);
}

/// The lowest bit is the first byte's.
inline std::uint64_t bitsOf(Matches matches) {
    return hn::BitsFromMask(Tag(), matches);
}

} // namespace penstock::lanes
