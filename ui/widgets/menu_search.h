#pragma once

class QMenu;

namespace penstock {

/// Typing the start of an entry, or of one of its words, highlights it. For a menu without mnemonics.
/// Qt's `SH_Menu_KeyboardSearch` only counts the typed letters that an entry has, in any order.
void searchByTyping(QMenu& menu);

} // namespace penstock
