#include "ui/workbench/document_tabs.h"

#include "ui/support/plain_text.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabBar>

namespace penstock {
namespace {

constexpr int kFormTab = 0;
constexpr int kJsonTab = 1;

} // namespace

DocumentTabs::DocumentTabs(const Session& session, QWidget* emptyPage, QWidget* parent)
    : QWidget(parent),
      session_(session),
      header_(new QWidget),
      tabs_(new QTabBar),
      viewSwitch_(new QTabBar),
      noForm_(new QLabel(tr("This kind of document has no form. Penstock keeps its JSON as it is."))),
      stack_(new QStackedWidget) {
    tabs_->setObjectName("documentTabs");
    tabs_->setAccessibleName(tr("Open documents"));
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    tabs_->setExpanding(false);
    tabs_->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    viewSwitch_->setObjectName("viewSwitch");
    viewSwitch_->setAccessibleName(tr("View"));
    viewSwitch_->setUsesScrollButtons(false);
    viewSwitch_->addTab({});
    viewSwitch_->addTab(tr("JSON"));
    noForm_->setObjectName("noForm");
    setLook(noForm_, Look::Muted);
    stack_->addWidget(emptyPage);

    header_->setObjectName("documentHeader");
    auto* header = new QHBoxLayout(header_);
    header->setContentsMargins(6, 0, 18, 0);
    header->addWidget(tabs_, 1);
    header->addWidget(noForm_);
    header->addWidget(viewSwitch_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header_);
    layout->addWidget(stack_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, &DocumentTabs::showCurrent);
    connect(tabs_, &QTabBar::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(tabs_, &QTabBar::tabMoved, this, [this](int from, int to) { pages_.move(from, to); });
    connect(viewSwitch_, &QTabBar::currentChanged, this,
            [this](int tab) { currentPage()->setShowsJson(tab == kJsonTab); });
    connect(session.workspace.get(), &Workspace::changed, this, &DocumentTabs::followWorkspace);
    showCurrent();
}

void DocumentTabs::open(Document& document) {
    const auto found = std::ranges::find(pages_, &document, [](const DocumentPage* page) { return &page->document(); });
    const qsizetype index = found - pages_.begin();
    if (index == pages_.size()) {
        auto* page = new DocumentPage(document, session_);
        connect(page, &DocumentPage::openRequested, this, &DocumentTabs::openRequested);
        connect(page, &DocumentPage::revealRequested, this, &DocumentTabs::revealRequested);
        connect(page, &DocumentPage::runUntilRequested, this, &DocumentTabs::runUntilRequested);
        connect(page, &DocumentPage::runRequested, this, &DocumentTabs::runRequested);
        connect(page, &DocumentPage::currentChanged, this, &DocumentTabs::showCurrent);
        stack_->addWidget(page);
        pages_ << page;
        tabs_->addTab({});
        followWorkspace();
    }
    tabs_->setCurrentIndex(index);
}

DocumentPage* DocumentTabs::currentPage() const {
    return pages_.value(tabs_->currentIndex());
}

std::vector<Document*> DocumentTabs::documents() const {
    std::vector<Document*> documents;
    documents.reserve(pages_.size());
    for (const DocumentPage* page : pages_)
        documents.push_back(&page->document());
    return documents;
}

void DocumentTabs::closeCurrent() {
    if (currentPage())
        closeTab(tabs_->currentIndex());
}

void DocumentTabs::cycle(int steps) {
    if (currentPage())
        tabs_->setCurrentIndex((tabs_->currentIndex() + steps + tabs_->count()) % tabs_->count());
}

void DocumentTabs::toggleJson() {
    if (DocumentPage* page = currentPage()) {
        page->setShowsJson(!page->showsJson());
        page->currentWidget()->setFocus();
    }
}

void DocumentTabs::closeTab(int index) {
    DocumentPage* page = pages_.takeAt(index);
    tabs_->removeTab(index);
    showCurrent();
    stack_->removeWidget(page);
    // The page itself may have made the edit that closes it.
    page->deleteLater();
}

void DocumentTabs::followWorkspace() {
    for (int index = tabs_->count() - 1; index >= 0; --index) {
        const Document& document = pages_[index]->document();
        if (!document.state().exists) {
            closeTab(index);
            continue;
        }
        tabs_->setTabText(index, withoutMnemonics(document.name()) + (document.isModified() ? " ●" : ""));
        tabs_->setTabToolTip(index, literalToolTip(document.state().file));
    }
    showViewSwitch();
}

void DocumentTabs::showCurrent() {
    DocumentPage* page = currentPage();
    header_->setVisible(page != nullptr);
    stack_->setCurrentWidget(page ? page : stack_->widget(0));
    showViewSwitch();
    Q_EMIT currentChanged();
}

void DocumentTabs::showViewSwitch() {
    const DocumentPage* page = currentPage();
    if (!page)
        return;
    noForm_->setVisible(page->isFormless());
    viewSwitch_->setVisible(!page->isFormless());
    const QSignalBlocker blocker(viewSwitch_);
    viewSwitch_->setTabText(kFormTab, page->document().kind() == DocumentKind::Pipeline ? tr("Canvas") : tr("Form"));
    viewSwitch_->setTabEnabled(kFormTab, !page->document().definition().syntaxError);
    viewSwitch_->setCurrentIndex(page->showsJson() ? kJsonTab : kFormTab);
}

} // namespace penstock
