#include "ui/editors/connection_tester.h"

#include "engine/api/inspect.h"
#include "ui/session/consent.h"

#include <QPushButton>

namespace penstock {

ConnectionTester::ConnectionTester(FormContext context, QBoxLayout::Direction direction, QWidget* parent)
    : QWidget(parent),
      context_(std::move(context)),
      button_(new QPushButton(tr("Test connection"), this)),
      answer_(new NoticeList(this)) {
    button_->setObjectName("testConnection");
    button_->setAutoDefault(false);
    answer_->setObjectName("testResult");
    auto* box = new QBoxLayout(direction, this);
    box->setContentsMargins({});
    box->setSpacing(10);
    box->addWidget(button_, 0, Qt::AlignLeft | Qt::AlignBottom);
    box->addWidget(answer_, 1, Qt::AlignVCenter);

    connect(button_, &QPushButton::clicked, this, &ConnectionTester::test);
    connect(context_.document, &Document::changed, this, &ConnectionTester::withdraw);
}

void ConnectionTester::setStandIn(const Json& standIn) {
    if (std::exchange(standIn_, standIn) == standIn)
        return;
    button_->setText(standIn.is_null() ? tr("Test connection") : tr("Test the stand-in"));
    withdraw();
}

void ConnectionTester::withdraw() {
    job_.cancel();
    answer_->setNotices({});
    Q_EMIT withdrawn();
}

void ConnectionTester::test() {
    answer_->setNotice(Notice::Tone::Note, tr("Connecting…"));
    Q_EMIT withdrawn();
    job_.start(
        [snapshot = context_.snapshot(), place = context_.document->definition().location()](std::stop_token stop) {
            return std::pair(hostsReachedAt(snapshot, place),
                             testConnection(snapshot, place.document, std::move(stop)));
        },
        [this](const std::pair<QStringList, Outcome<QString>>& answer) {
            const auto& [hosts, found] = answer;
            if (!found) {
                // A new connection has no name of its own yet.
                Failure failure = found.error();
                if (failure.item == context_.document->name())
                    failure.item.clear();
                return answer_->setNotice(Notice::Tone::Error, describe(failure));
            }
            answer_->setNotice(Notice::Tone::Success, *found);
            context_.consent->allowHosts(hosts);
            Q_EMIT succeeded();
        });
}

} // namespace penstock
