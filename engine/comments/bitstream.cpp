#include "comments/bitstream.h"

namespace martlet {
namespace {

enum Abbreviation : std::uint8_t { EndBlock, EnterBlock, Define, Unabbreviated, FirstDefined };
enum Encoding : std::uint8_t { Literal, Fixed, Variable, Array, Character, Blob };

struct Operand {
    std::uint64_t encoding = Literal;
    std::uint64_t value = 0; ///< a literal's, or a width
};

constexpr int maxNesting = 16;
constexpr std::uint64_t maxWidth = 32;
constexpr std::uint64_t maxOperands = 64;

class Bitstream {
public:
    explicit Bitstream(const ByteReader& bytes) : bytes(bytes) {}

    std::vector<BlobRecord> read() {
        while (bytes.rest().size() >= 4 && fixed(2) == EnterBlock)
            readBlock(0);
        return std::move(records);
    }

private:
    ByteReader bytes;
    std::uint64_t pending = 0; ///< what is left of the current 32-bit word
    std::uint64_t pendingCount = 0;
    std::vector<BlobRecord> records;

    void align() { pending = pendingCount = 0; }

    std::uint64_t fixed(std::uint64_t width) {
        if (width == 0 || width > maxWidth)
            bytes.fail();
        if (pendingCount < width) {
            pending |= bytes.number(4) << pendingCount;
            pendingCount += 32;
        }
        const std::uint64_t value = pending & ((std::uint64_t{1} << width) - 1);
        pending >>= width;
        pendingCount -= width;
        return value;
    }

    std::uint64_t variable(std::uint64_t width) {
        std::uint64_t value = 0;
        for (std::uint64_t shift = 0; shift < 64; shift += width - 1) {
            const std::uint64_t chunk = fixed(width);
            const std::uint64_t more = std::uint64_t{1} << (width - 1);
            value |= (chunk & (more - 1)) << shift;
            if ((chunk & more) == 0)
                return value;
        }
        bytes.fail();
    }

    std::vector<Operand> readDefinition() {
        const std::uint64_t count = variable(5);
        if (count > maxOperands)
            bytes.fail();
        std::vector<Operand> operands(count);
        for (Operand& operand : operands) {
            if (fixed(1) == 1)
                operand.value = variable(8);
            else if (operand.encoding = fixed(3); operand.encoding == Fixed || operand.encoding == Variable)
                operand.value = variable(5);
        }
        return operands;
    }

    /// Always consumes bits, so that a count in a damaged file cannot outlast the file.
    std::uint64_t scalar(const Operand& operand) {
        if (operand.encoding == Variable)
            return variable(operand.value);
        if (operand.encoding != Fixed && operand.encoding != Character)
            bytes.fail();
        return fixed(operand.encoding == Fixed ? operand.value : 6);
    }

    void skipArray(const Operand& element) {
        for (std::uint64_t count = variable(6); count > 0; --count)
            scalar(element);
    }

    void readRecord(std::uint64_t block, const std::vector<Operand>& operands) {
        BlobRecord record{block};
        for (const Operand& operand : operands) {
            if (operand.encoding == Array)
                return skipArray(operands.back());
            if (operand.encoding == Blob) {
                const std::uint64_t size = variable(6);
                align();
                record.blob = bytes.take(size);
                bytes.take((4 - (size % 4)) % 4);
                return records.push_back(std::move(record));
            }
            record.fields.push_back(operand.encoding == Literal ? operand.value : scalar(operand));
        }
    }

    void readBlock(int depth) {
        const std::uint64_t block = variable(8);
        const std::uint64_t width = variable(4);
        align();
        bytes.take(4);
        std::vector<std::vector<Operand>> definitions;
        for (std::uint64_t entry = fixed(width); entry != EndBlock; entry = fixed(width)) {
            if (entry == EnterBlock && depth < maxNesting) {
                readBlock(depth + 1);
            } else if (entry == Define) {
                definitions.push_back(readDefinition());
            } else if (entry == Unabbreviated) {
                variable(6);
                skipArray({Variable, 6});
            } else if (entry >= FirstDefined && entry - FirstDefined < definitions.size()) {
                readRecord(block, definitions[entry - FirstDefined]);
            } else {
                bytes.fail();
            }
        }
        align();
    }
};

} // namespace

std::vector<BlobRecord> blobRecordsOf(const ByteReader& stream) {
    return Bitstream(stream).read();
}

} // namespace martlet
