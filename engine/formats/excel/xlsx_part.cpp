#include "engine/formats/excel/xlsx_part.h"

#include "engine/formats/excel/workbook.h"
#include "engine/formats/excel/xlsx_text.h"
#include "model/support/tr.h"

#include <charconv>

namespace penstock {
namespace {

SourceFile asZip(SourceFile file) {
    file.packing = {Packing::Codec::Zip};
    return file;
}

} // namespace

XlsxPart::XlsxPart(const SourceFile& zip, const QString& name, XmlHandler& handler, const CopyContext& context)
    : item_(zip.item),
      context_(context),
      zip_(asZip(zip), damagedWorkbookCause()),
      parser_(handler, zip.item + '/' + name),
      piece_(64 << 10) {
    while (const std::optional<ArchiveEntry> entry = zip_.next()) {
        if (entry->name.compare(name, Qt::CaseInsensitive) == 0) {
            size_ = entry->size;
            break;
        }
    }
}

bool XlsxPart::parseMore() {
    if (!exists())
        refuseDamagedWorkbook(item_);
    if (hasEnded_)
        return false;
    context_.throwIfStopped();
    const std::int64_t size = zip_.read(piece_.data(), std::ssize(piece_));
    parsed_ += size;
    hasEnded_ = size < std::ssize(piece_);
    parser_.feed({piece_.data(), piece_.data() + size}, hasEnded_);
    return true;
}

void requireShortRow(std::size_t bytes, const QString& item) {
    constexpr std::size_t kLongestRow = 32 << 20;
    if (bytes > kLongestRow)
        refuseWorkbook(item, Tr::tr("A row has more than %1 MB of text, which is the limit.").arg(kLongestRow >> 20));
}

void RichText::start(std::string_view local) {
    // Some programs give a cell a value beside its inline text.
    if (local == "is")
        text_.clear();
    isPhonetic_ = isPhonetic_ || local == "rPh";
    isInText_ = !isPhonetic_ && (local == "t" || local == "v");
}

void RichText::add(std::string_view piece) {
    if (isInText_)
        text_ += piece;
    requireShortRow(text_.size(), item_);
}

void RichText::end(std::string_view local) {
    isPhonetic_ = isPhonetic_ && local != "rPh";
    isInText_ = false;
}

std::string RichText::take() {
    unescapeSheetText(text_);
    return std::exchange(text_, {});
}

int numberInAttribute(const XmlElement& element, std::string_view name) {
    const std::string_view text = element.attribute(name);
    int number = 0;
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

} // namespace penstock
