#include "ui/launch/parameters_dialog.h"

#include "ui/widgets/notice_list.h"
#include "ui/widgets/widget_helpers.h"
#include "ui_parameters_dialog.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPlainTextEdit>
#include <QPushButton>

namespace penstock {
namespace {

QString defaultTextOf(const Declaration& parameter) {
    if (!parameter.defaultValue || parameter.type == ValueType::SecureString)
        return {};
    const Json value = asType(*parameter.defaultValue, parameter.type).value_or(*parameter.defaultValue);
    return value.is_null() ? QString() : scalarText(value).value_or(jsonText(value));
}

QWidget* makeParameterInput(const Declaration& parameter) {
    if (parameter.type == ValueType::Bool) {
        auto* choice = new FormComboBox;
        choice->addItems(defaultTextOf(parameter).isEmpty() ? QStringList{"", "true", "false"}
                                                            : QStringList{"true", "false"});
        return choice;
    }
    if (parameter.type == ValueType::Array || parameter.type == ValueType::Object ||
        defaultTextOf(parameter).contains('\n')) {
        constexpr int kFourLines = 84;
        auto* lines = new QPlainTextEdit;
        lines->setTabChangesFocus(true);
        lines->setFixedHeight(kFourLines);
        return lines;
    }
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    if (parameter.type == ValueType::SecureString) {
        line->setEchoMode(QLineEdit::Password);
        line->setPlaceholderText(ParametersDialog::tr("Empty takes the secret of this name, or the default"));
    }
    return line;
}

/// Each of the inputs above has its text as its user property.
QMetaProperty textPropertyOf(const QWidget* input) {
    return input->metaObject()->userProperty();
}

void showInputText(QWidget* input, const QString& text) {
    textPropertyOf(input).write(input, text);
    if (auto* line = qobject_cast<QLineEdit*>(input))
        line->setCursorPosition(0);
}

} // namespace

ParametersDialog::ParametersDialog(const Definition& pipeline, const Texts& lastTyped, QWidget* parent)
    : QDialog(parent), needed_(unsetParameters(pipeline, Json::object())) {
    Ui::ParametersDialog form;
    form.setupUi(this);
    setWindowTitle(tr("Run %1").arg(pipeline.name));
    form.introduction->setText(tr("The values of its parameters for this run. Write arrays and objects as JSON."));
    form.buttons->button(QDialogButtonBox::Ok)->setText(tr("&Run"));
    auto* grid = new QGridLayout(form.boxes);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    for (const Declaration& parameter : parametersOf(pipeline)) {
        const Box& box = boxes_.emplace_back(parameter, makeParameterInput(parameter), new NoticeList(form.boxes));
        box.input->setObjectName("parameter." + parameter.name);
        box.input->setAccessibleName(parameter.name);
        box.problem->setObjectName("problem." + parameter.name);
        const bool isSecure = parameter.type == ValueType::SecureString;
        showInputText(box.input, isSecure ? QString() : lastTyped.value(parameter.name, defaultTextOf(parameter)));
        const int row = grid->rowCount();
        for (const auto& [column, text, look] :
             {std::tuple(0, parameter.name, Look::Plain), {2, typeName(parameter.type), Look::Muted}}) {
            QLabel* label = wrappingLabel(text, look, form.boxes);
            label->setWordWrap(false);
            label->setMinimumWidth(0);
            label->setMaximumWidth(260);
            grid->addWidget(label, row, column);
        }
        grid->addWidget(box.input, row, 1);
        grid->addWidget(box.problem, row + 1, 1, 1, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    orderTabsByLayout(this);
    if (!boxes_.empty())
        boxes_.front().input->setFocus();
    constexpr int kRoomAround = 150;
    constexpr int kTallest = 620;
    resize(680, std::min(kTallest, form.boxes->sizeHint().height() + kRoomAround));

    connect(form.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(form.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form.buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        for (const Box& box : boxes_)
            showInputText(box.input, defaultTextOf(box.parameter));
    });
}

void ParametersDialog::accept() {
    values_ = Json::object();
    typed_.clear();
    QWidget* firstWrong = nullptr;
    for (const Box& box : boxes_) {
        const QString problem = take(box, needed_.contains(box.parameter.name));
        box.problem->setNotice(Notice::Tone::Error, problem);
        setLook(box.input, problem.isEmpty() ? Look::Plain : Look::Error);
        if (!problem.isEmpty() && !firstWrong)
            firstWrong = box.input;
    }
    if (!firstWrong)
        return QDialog::accept();
    firstWrong->setFocus();
    findChild<QScrollArea*>()->ensureWidgetVisible(firstWrong);
}

QString ParametersDialog::take(const Box& box, bool isNeeded) {
    const Declaration& parameter = box.parameter;
    const QString text = textPropertyOf(box.input).read(box.input).toString();
    const bool isSecure = parameter.type == ValueType::SecureString;
    // An editor of several lines shows every kind of line end alike.
    if (text == defaultTextOf(parameter).replace("\r\n", "\n") && (isSecure || !isNeeded))
        return {};
    const auto value = asType(text, parameter.type);
    if (!value)
        return value.error();
    if (value->is_null() && isNeeded)
        return tr("It has no default, so the run needs a value.");
    values_[parameter.name.toStdString()] = *value;
    if (!isSecure)
        typed_[parameter.name] = text;
    return {};
}

} // namespace penstock
