#pragma once

#include "typedb/typedb.h"

namespace martlet {

// Each throws a Failure that names `file`.
std::vector<TypeRecord> decodeSqlite(std::string_view bytes, const std::string& file);
std::vector<TypeRecord> decodeXml(std::string_view bytes, const std::string& file);
std::vector<TypeRecord> decodeAssembly(std::string_view bytes, const std::string& file);

} // namespace martlet
