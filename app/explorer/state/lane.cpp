#include "state/lane.h"

#include "support/qt_text.h"

#include <QThreadPool>
#include <QtCore/qtsan_impl.h>

namespace martlet::explorer {
namespace {

/// The engine's limits on nesting assume a main thread's stack, which other threads lack on macOS.
constexpr unsigned stackBytes = 8U << 20U;

int busyLanes = 0;

/// An action for another thread. It tells ThreadSanitizer of the order that Qt's queues give, which it cannot see.
class Handover {
public:
    explicit Handover(std::function<void()> action) : m_action(std::move(action)) {}
    Handover(const Handover& other) : m_action(other.m_action) { QtTsan::futexRelease(this); }
    Handover(Handover&& other) noexcept : m_action(std::move(other.m_action)) { QtTsan::futexRelease(this); }
    ~Handover() { QtTsan::futexAcquire(this); }

    void operator()() {
        QtTsan::futexAcquire(this);
        m_action();
        QtTsan::futexRelease(this);
    }

private:
    std::function<void()> m_action;
};

} // namespace

Lane::Lane() : m_pool(new QThreadPool(this)) {
    m_pool->setMaxThreadCount(1);
    m_pool->setStackSize(stackBytes);
}

Lane::~Lane() {
    drop();
    wait();
}

void Lane::cancel() {
    if (m_job)
        m_job->isCancelled = true;
}

void Lane::drop() {
    if (!m_job)
        return;
    cancel();
    m_pool->clear();
    m_job.reset();
    m_deliver = {};
    ++m_ticket;
    --busyLanes;
}

void Lane::wait() {
    m_pool->waitForDone();
}

bool Lane::isAnyBusy() {
    return busyLanes > 0;
}

void Lane::start(std::function<void(const Job&)> work, std::function<void()> deliver) {
    drop();
    m_deliver = std::move(deliver);
    ++busyLanes;
    const int ticket = m_ticket;
    m_job = std::make_shared<Job>();
    m_job->onProgress = [this, ticket](const Progress& progress) {
        post(ticket, [this, progress] { Q_EMIT progressed(progress); });
    };
    m_job->onDiagnostic = [this, ticket](const Diagnostic& diagnostic) {
        post(ticket, [this, diagnostic] { Q_EMIT diagnosed(diagnostic); });
    };
    m_job->onLog = [this, ticket](std::string_view line) {
        post(ticket, [this, text = toQt(line)] { Q_EMIT logged(text); });
    };
    m_pool->start(Handover([this, ticket, job = m_job, work = std::move(work)] {
        work(*job);
        post(ticket, [this] {
            const std::function<void()> delivery = std::exchange(m_deliver, {});
            drop();
            delivery();
        });
    }));
}

void Lane::post(int ticket, std::function<void()> action) {
    const auto unlessStale = [this, ticket, action = std::move(action)] {
        if (ticket == m_ticket)
            action();
    };
    QMetaObject::invokeMethod(this, Handover(unlessStale), Qt::QueuedConnection);
}

void releaseInBackground(std::shared_ptr<const void> value) {
    // The application waits for this pool before it ends, and has none afterwards.
    if (QThreadPool* pool = QThreadPool::globalInstance())
        pool->start(Handover([value = std::move(value)]() mutable { value.reset(); }));
}

} // namespace martlet::explorer
