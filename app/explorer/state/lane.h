#pragma once

#include "support/job.h"

#include <QObject>

#include <memory>
#include <optional>

class QThreadPool;

namespace martlet::explorer {

/// Runs one piece of work at a time off the UI thread. Newer work supersedes older, whose result is dropped.
class Lane : public QObject {
    Q_OBJECT

public:
    Lane();
    /// Cancels the work and waits for it.
    ~Lane() override;

    /// `work(job)` runs on the lane's thread and must touch no widget; `deliver(value)` runs, and is destroyed,
    /// on the UI thread.
    template <typename Work, typename Deliver>
    void run(Work work, Deliver deliver) {
        const auto value = std::make_shared<std::optional<std::invoke_result_t<Work, const Job&>>>();
        start([work = std::move(work), value](const Job& job) { value->emplace(work(job)); },
              [deliver = std::move(deliver), value] { deliver(**value); });
    }

    /// Asks the work to stop. What it returns is still delivered.
    void cancel();
    /// Forgets the work, so that nothing is delivered.
    void drop();
    void wait();
    bool isBusy() const { return m_job != nullptr; }
    /// Whether any lane still owes a result.
    static bool isAnyBusy();

Q_SIGNALS:
    void progressed(const martlet::Progress& progress);
    void diagnosed(const martlet::Diagnostic& diagnostic);
    void logged(const QString& line);

private:
    void start(std::function<void(const Job&)> work, std::function<void()> deliver);
    void post(int ticket, std::function<void()> action);

    QThreadPool* m_pool;
    std::shared_ptr<Job> m_job;
    std::function<void()> m_deliver;
    int m_ticket = 0;
};

void releaseInBackground(std::shared_ptr<const void> value);

/// The same value, which is freed off the UI thread. Freeing a large library would stall it.
template <typename Value>
std::shared_ptr<const Value> freedInBackground(std::shared_ptr<const Value> value) {
    const Value* const address = value.get();
    return {address, [value = std::move(value)](const Value*) mutable { releaseInBackground(std::move(value)); }};
}

} // namespace martlet::explorer
