#include "engine/services/sap_bw/xmla_rowset.h"

#include "engine/formats/byte_input.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace penstock {
namespace {

/// `_x005B_` is `[`.
QString unescapedXmlName(QStringView name) {
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatchView(name)) {
        plain += name.mid(done, match.capturedStart() - done) + QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + name.mid(done);
}

Interim kindOfSchemaType(QStringView type) {
    static const QHash<QString, Interim> kinds{{"boolean", Interim::Boolean},     {"unsignedByte", Interim::Byte},
                                               {"short", Interim::Int16},         {"int", Interim::Int32},
                                               {"long", Interim::Int64},          {"integer", Interim::Int64},
                                               {"unsignedShort", Interim::Int32}, {"unsignedInt", Interim::Int64},
                                               {"float", Interim::Single},        {"double", Interim::Double},
                                               {"decimal", Interim::Decimal},     {"date", Interim::Date},
                                               {"dateTime", Interim::DateTime},   {"base64Binary", Interim::ByteArray}};
    return kinds.value(type.toString().section(':', -1), Interim::String);
}

class RowsetReader {
public:
    explicit RowsetReader(const std::function<void(const std::string&)>& take) : take_(take) {}

    Columns columns;
    QStringList errors;
    bool hasRoot = false;
    QXmlStreamReader xml;

    void add(std::string_view piece) {
        xml.addData(QByteArrayView(piece).toByteArray());
        while (xml.readNext() != QXmlStreamReader::Invalid && !xml.isEndDocument()) {
            if (xml.isStartElement())
                start();
            else if (xml.isCharacters())
                text_ += xml.text();
            else if (xml.isEndElement())
                end();
        }
    }

private:
    static constexpr QStringView kInstance = u"http://www.w3.org/2001/XMLSchema-instance";

    /// A column may have any name, but an error that breaks into a row has a namespace of its own.
    bool isAtCell() const { return path_.endsWith("row") && !xml.namespaceUri().endsWith(u":exception"); }

    void start() {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString name = xml.name().toString();
        text_.clear();
        hasRoot |= name == "root";
        if (isAtCell())
            noteColumn(unescapedXmlName(name), attributes.value(kInstance, u"type"));
        else if (name == "complexType")
            describesRow_ = attributes.value("name") == u"row";
        else if (name == "element" && describesRow_)
            noteColumn(unescapedXmlName(attributes.value("name")), attributes.value("type"));
        else if (name == "Error" || name == "Exception")
            errors << attributes.value("Description").toString();
        isNil_ = attributes.value(kInstance, u"nil") == u"true";
        path_ << name;
    }

    void end() {
        const QString name = path_.takeLast();
        if (isAtCell())
            endCell(name);
        else if (name == "complexType")
            describesRow_ = false;
        else if (name == "faultstring" || (name == "Description" && path_.endsWith("Error")))
            errors << text_;
        else if (name == "row")
            take_(std::exchange(row_, {}).json());
    }

    void endCell(const QString& name) {
        if (!isNil_)
            row_.addText(unescapedXmlName(name).toStdString(), text_);
    }

    /// A measure may state its type only in its cells.
    void noteColumn(const QString& name, QStringView type) {
        const auto [index, isNew] = indexes_.tryEmplace(name, columns.size());
        if (isNew)
            columns.push_back({.name = name});
        if (Column& column = columns[*index]; column.physicalType.isEmpty() && !type.isEmpty())
            column = {.name = name, .type = {kindOfSchemaType(type)}, .physicalType = type.toString()};
    }

    const std::function<void(const std::string&)>& take_;
    QStringList path_;
    QHash<QString, std::size_t> indexes_;
    QString text_;
    ObjectWriter row_;
    bool describesRow_ = false;
    bool isNil_ = false;
};

} // namespace

Columns readXmlaRowset(const Spool& answer, const QUrl& url, const std::function<void(const std::string&)>& take) {
    RowsetReader reader(take);
    readInPieces(*answer.content(), {}, [&](std::string_view piece) { reader.add(piece); });
    if (!reader.errors.isEmpty())
        throw EngineError(
            {.code = "SapBwOperationFailed",
             .cause = Tr::tr("The server reports an error. %1").arg(reader.errors.join(' ').simplified().left(1000)),
             .item = hostAndPort(url)});
    if (!reader.hasRoot || reader.xml.hasError())
        refuseReply(url, startOf({.content = answer.content(), .size = answer.size()}, 300), reader.xml.errorString());
    return reader.columns;
}

} // namespace penstock
