#include "typedb/formats.h"

#include "model/diagnostic.h"
#include "model/text.h"

#include <sqlite3.h>

#include <array>

namespace martlet {
namespace {

constexpr int applicationId = 0x4D52544C; // "MRTL"

constexpr std::array textColumns{&TypeRecord::kind, &TypeRecord::swiftName, &TypeRecord::csharpNamespace,
                                 &TypeRecord::csharpName, &TypeRecord::assembly};
constexpr int objectiveCColumn = textColumns.size();

using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

/// Always in memory: the output stage writes the bytes, and reading can never change or lock a user's file.
class Database {
public:
    explicit Database(std::string file) : file(std::move(file)) {
        sqlite3* opened = nullptr;
        const int status = sqlite3_open(":memory:", &opened);
        handle.reset(opened);
        check(status);
    }

    sqlite3* get() const { return handle.get(); }

    void check(int status) const {
        if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
            throw Failure(file, cat("the type database is damaged: ", sqlite3_errmsg(get())));
    }

    void run(const std::string& sql) const { check(sqlite3_exec(get(), sql.c_str(), nullptr, nullptr, nullptr)); }

    Statement prepare(const char* sql) const {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(get(), sql, -1, &statement, nullptr));
        return {statement, sqlite3_finalize};
    }

    bool step(const Statement& statement) const {
        const int status = sqlite3_step(statement.get());
        check(status);
        return status == SQLITE_ROW;
    }

    int number(const char* sql) const {
        const Statement statement = prepare(sql);
        return step(statement) ? sqlite3_column_int(statement.get(), 0) : 0;
    }

private:
    std::string file;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle{nullptr, sqlite3_close};
};

void checkFormat(const Database& database, const std::string& file) {
    if (database.number("PRAGMA application_id") != applicationId)
        throw Failure(file, "this SQLite file is not a type database of Martlet's");
    if (const int format = database.number("PRAGMA user_version"); format > typeDatabaseFormat)
        throw Failure(file, cat("the type database has format ", std::to_string(format), ", which is newer than this ",
                                "Martlet reads (", std::to_string(typeDatabaseFormat), "); update Martlet"));
}

} // namespace

std::string encodeTypeDatabase(const std::vector<TypeRecord>& records) {
    const Database database{std::string(typeDatabaseName)};
    database.run(cat("PRAGMA application_id = ", std::to_string(applicationId),
                     "; PRAGMA user_version = ", std::to_string(typeDatabaseFormat),
                     "; BEGIN; CREATE TABLE types (kind TEXT NOT NULL, swift_name TEXT NOT NULL,"
                     " csharp_namespace TEXT NOT NULL, csharp_name TEXT NOT NULL, assembly TEXT NOT NULL,"
                     " is_objective_c INTEGER NOT NULL)"));
    const Statement insert = database.prepare("INSERT INTO types VALUES (?, ?, ?, ?, ?, ?)");
    for (const TypeRecord& record : records) {
        int parameter = 0;
        for (const auto column : textColumns)
            database.check(sqlite3_bind_text(insert.get(), ++parameter, (record.*column).c_str(), -1, nullptr));
        database.check(sqlite3_bind_int(insert.get(), ++parameter, record.isObjectiveC ? 1 : 0));
        database.step(insert);
        sqlite3_reset(insert.get());
    }
    database.run("COMMIT");
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes{
        sqlite3_serialize(database.get(), "main", &size, 0), sqlite3_free};
    if (!bytes)
        throw std::bad_alloc();
    return {bytes.get(), bytes.get() + size};
}

std::vector<TypeRecord> decodeSqlite(std::string_view bytes, const std::string& file) {
    std::vector<unsigned char> image(bytes.begin(), bytes.end());
    const Database database(file);
    const auto size = static_cast<sqlite3_int64>(image.size());
    database.check(sqlite3_deserialize(database.get(), "main", image.data(), size, size, SQLITE_DESERIALIZE_READONLY));
    // A view could compute without end.
    sqlite3_db_config(database.get(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    checkFormat(database, file);
    if (std::int64_t{database.number("PRAGMA page_count")} * database.number("PRAGMA page_size") > size)
        throw Failure(file, "the type database is damaged: it is cut off");
    const Statement select =
        database.prepare("SELECT kind, swift_name, csharp_namespace, csharp_name, assembly, is_objective_c FROM types");
    std::vector<TypeRecord> records;
    while (database.step(select)) {
        TypeRecord& record = records.emplace_back();
        for (int column = 0; column < objectiveCColumn; ++column)
            if (const unsigned char* text = sqlite3_column_text(select.get(), column))
                (record.*textColumns.at(column)).assign(text, text + sqlite3_column_bytes(select.get(), column));
        record.isObjectiveC = sqlite3_column_int(select.get(), objectiveCColumn) != 0;
        record.isMartlets = true;
    }
    return records;
}

} // namespace martlet
