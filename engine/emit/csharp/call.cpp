// Calls from C# into Swift.

#include "emit/csharp/csharp.h"

namespace martlet::csharp {
namespace {

/// Collects the parts of one native call while the statements that prepare it are written.
class Call {
public:
    Call(File& file, const Member& member, const Plan& plan)
        : m_file(file), m_out(file.out), m_member(member), m_plan(plan) {}

    void write() {
        writeChecks();
        for (const TypeLocal& local : m_plan.typeLocals)
            m_out.line("var ", local.name, " = ", local.converter, ";");
        const EntryPoint entry{m_plan.library, m_plan.entry, m_plan.api};
        if (writeSharedBody(entry))
            return;
        if (m_plan.route == Route::Carrier && m_plan.operation != Operation::Invoke)
            m_out.line("var __thunk = ", carrier(entry), ".For(", join(m_plan.typeArguments), ");");
        // A value that is being changed cannot be read, and the arguments may hold the receiver.
        if (m_plan.receiver && !m_plan.mutates)
            pass(*m_plan.receiver, "__self");
        for (std::size_t index = 0; index < m_plan.parameters.size(); ++index)
            if (const Slot& slot = m_plan.parameters[index]; slot.crosses())
                pass(slot, "__a" + std::to_string(index));
        if (m_plan.receiver && m_plan.mutates) {
            pass(*m_plan.receiver, "__self");
            std::ranges::rotate(m_arguments, m_arguments.end() - 1);
            std::ranges::rotate(m_parameters, m_parameters.end() - 1);
        }
        reserveResult();
        announce();
        for (const std::string& line : m_lastMoment)
            m_out.line(line);
        writeInvocation(entry);
        writeOutcome();
        for (; m_pins > 0; --m_pins)
            m_out.close();
    }

private:
    /// The runtime has the two commonest bodies, a getter's and a setter's, which spares the C# compiler much work.
    bool writeSharedBody(const EntryPoint& entry) {
        if (m_plan.route != Route::Wrapper || !m_plan.receiver || m_plan.isAsync || m_plan.reportsErrors() ||
            m_plan.hasBase || m_plan.spreadParameter != Plan::none)
            return false;
        const Slot& receiver = *m_plan.receiver;
        const auto wrapper = [&] { return '&' + m_file.import(entry, "void", "void* p0, void* p1"); };
        if (receiver.passing == Passing::Lease && m_plan.parameters.empty() && m_plan.result &&
            m_plan.result->passing == Passing::Loan && !m_plan.discardsResult && m_member.onNull.empty()) {
            m_out.line("return ", m_plan.result->conversion.converter, ".Get(", receiver.value, ", ", wrapper(),
                       m_plan.yieldsSnapshot ? ", isSnapshot: true);" : ", isSnapshot: false);");
            return true;
        }
        if (receiver.passing != Passing::MutableLease || m_plan.parameters.size() != 1 || m_plan.result)
            return false;
        const Slot& slot = m_plan.parameters[0];
        const bool isLent = slot.passing == Passing::Loan ||
                            (slot.passing == Passing::Lease && slot.conversion.crossing == Crossing::Value);
        if (!isLent || !slot.crosses() || !slot.isGiven.empty() || slot.csharp != slot.conversion.csharp)
            return false;
        m_out.line(slot.conversion.converter, ".Set(", receiver.value, ", ", slot.value, ", ", wrapper(), ");");
        return true;
    }

    std::string carrier(const EntryPoint& entry) {
        const std::string own =
            m_file.carrier(entry, describeSignature(m_file.context.graph[m_plan.api].id, m_plan.signature));
        if (!m_plan.hasBase || m_member.dispatch != Dispatch::Defaulted)
            return own;
        return cat("(SwiftExpectation.Refined(", m_plan.typeArguments[0], ", ", std::to_string(m_plan.selector),
                   "L) ?? ", own, ")");
    }

    void writeChecks() {
        const auto check = [&](const Slot& slot) {
            const bool isSpan = slot.csharp == slot.conversion.span;
            if (slot.conversion.nullability == Nullability::Reference && slot.value != "this" && !slot.omission &&
                !isSpan)
                m_out.line("global::System.ArgumentNullException.ThrowIfNull(", slot.value, ");");
        };
        if (m_plan.receiver)
            check(*m_plan.receiver);
        for (const Slot& slot : m_plan.parameters) {
            if (slot.source == Source::Constant)
                m_out.line(slot.csharp, " ", slot.name, " = ", slot.omission ? slot.omission->csharpValue : "[]", ";");
            else if (slot.source == Source::Caller)
                check(slot);
        }
        if (m_plan.refusesSubclasses)
            m_out.line("SwiftHandles.RequireExactly(this, typeof(", m_plan.result->csharp, "));");
        if (m_plan.refusesBoxes)
            m_out.line("SwiftHandles.RequireReference(", m_plan.receiver->value, ");");
    }

    /// A local for a converter that takes work to get.
    std::string converter(const Slot& slot, const std::string& name) {
        if (slot.conversion.converter.find('(') == std::string::npos)
            return slot.conversion.converter;
        m_out.line("var ", name, "Type = ", slot.conversion.converter, ";");
        return name + "Type";
    }

    void add(std::string type, std::string argument) {
        m_parameters.push_back(cat(type, " p", std::to_string(m_parameters.size())));
        m_arguments.push_back(std::move(argument));
    }

    void pass(const Slot& slot, const std::string& name) {
        switch (slot.passing) {
        case Passing::Scalar:
            return add(slot.conversion.csharp, slot.value);
        case Passing::Local:
            m_out.line(slot.conversion.csharp, " ", name, " = ", slot.value, ";");
            if (slot.isRef)
                m_writeBacks.push_back(cat(slot.value, " = ", name, ";"));
            return add("void*", '&' + name);
        case Passing::Text:
            m_out.line("using var ", name, " = new SwiftUtf8(", slot.value, ", stackalloc byte[SwiftUtf8.Scratch]);");
            add("void*", name + ".Pointer");
            return add("nint", name + ".Count");
        case Passing::Elements:
            m_out.line("var ", name, "Items = SwiftCollections.AsSpan(", slot.value, ");");
            m_out.open("fixed (void* ", name, " = ", name, "Items)");
            ++m_pins;
            add("void*", name);
            return add("nint", name + "Items.Length");
        case Passing::Callback:
            m_out.line("var ", name, " = SwiftCallback.Of(", slot.conversion.converter, ", ", slot.value, ");");
            return add("void*", name + ".Pointer");
        case Passing::Lease:
        case Passing::MutableLease:
            m_out.line("using var ", name,
                       slot.passing == Passing::Lease ? " = new SwiftLease(" : " = new SwiftChange(", slot.value, ");");
            return add("void*", name + ".Pointer");
        case Passing::Consume:
            m_lastMoment.push_back(cat("var ", name, " = SwiftHandles.Consume(", slot.value, ", stackalloc byte[",
                                       slot.conversion.converter, ".Size]);"));
            return add("void*", name);
        case Passing::Loan:
        case Passing::Copy:
        case Passing::MutableLoan:
            return lend(slot, name);
        }
    }

    void lend(const Slot& slot, const std::string& name) {
        const std::string type = converter(slot, name);
        const std::string_view method = slot.passing == Passing::Loan   ? ".Lend("
                                        : slot.passing == Passing::Copy ? ".LendCopy("
                                                                        : ".LendMutable(";
        const std::string loan = cat(type, method, slot.value, ", stackalloc byte[", type, ".Size])");
        const bool isSpread =
            m_plan.spreadParameter != Plan::none && &slot == &m_plan.parameters[m_plan.spreadParameter];
        if (isSpread && m_plan.leastSpread != 0)
            m_out.line("global::System.ArgumentOutOfRangeException.ThrowIfZero(", slot.value, ".Length);");
        if (isSpread)
            m_out.line("global::System.ArgumentOutOfRangeException.ThrowIfGreaterThan(", slot.value, ".Length, ",
                       std::to_string(Plan::mostSpread), ");");
        m_out.line("using var ", name, " = ",
                   slot.isGiven.empty() ? loan : cat(slot.isGiven, " ? ", loan, " : default"), ";");
        if (slot.passing == Passing::Copy && slot.isRef)
            m_writeBacks.push_back(cat(slot.value, " = ", type, ".Load(", name, ".Pointer);"));
        else if (slot.passing == Passing::MutableLoan && !m_plan.isAsync)
            m_writeBacks.push_back(cat(type, ".Mutated(", slot.value, ", ", name, ".Pointer);"));
        add("void*", name + ".Pointer");
    }

    void reserveResult() {
        const bool isStored = m_plan.result && m_plan.result->passing == Passing::Loan;
        m_resultType = isStored ? converter(*m_plan.result, "__result") : "SwiftTypes.Void";
        if (m_plan.isAsync) {
            m_lastMoment.push_back(
                cat("var __task = new SwiftTask<",
                    m_plan.result ? m_plan.result->conversion.csharp : "global::Martlet.SwiftVoid", ">(", m_resultType,
                    ", ", m_plan.operation == Operation::Invoke ? "default" : "cancellationToken",
                    ", out var __context", m_plan.mutates ? ", " + m_plan.receiver->value : "", ");"));
            add("void*", "&__context");
        } else if (isStored) {
            m_out.line("var __result = stackalloc byte[", m_resultType, ".Room];");
            add("void*", "__result");
        } else if (m_plan.result && m_plan.result->passing != Passing::Scalar) {
            m_out.line(m_plan.result->passing == Passing::Text
                           ? "SwiftStringStorage __result;"
                           : m_plan.result->conversion.csharp + " __result = default;");
            add("void*", "&__result");
        }
        if (m_plan.reportsErrors()) {
            m_out.line("void* __error = null;");
            add("void*", "&__error");
        }
    }

    void announce() {
        const std::string selector = std::to_string(m_plan.selector) + 'L';
        if (!m_plan.subclass.empty())
            m_out.line("using var __subclass = SwiftExpectation.Subclass(this, typeof(", m_plan.result->csharp, "), ",
                       m_resultType, ");");
        else if (m_plan.hasBase && m_member.placement == Placement::Statics)
            m_out.line("using var __default = SwiftExpectation.Static(", m_plan.typeArguments[0], ", ", selector, ");");
        else if (m_plan.hasBase && m_member.placement == Placement::Interface)
            m_out.line("using var __default = SwiftExpectation.Default(this, ", m_plan.receiver->conversion.converter,
                       ", ", selector, ");");
        else if (m_plan.hasBase)
            m_out.line("using var __base = SwiftExpectation.Base(this, ", selector, ");");
    }

    void writeInvocation(const EntryPoint& entry) {
        if (m_plan.route == Route::Carrier) {
            if (!m_arguments.empty())
                m_out.line("var __arguments = stackalloc void*[] { ", join(m_arguments), " };");
            return m_out.line("__thunk.CallWith(2, ", m_arguments.empty() ? "null" : "__arguments", ");");
        }
        const bool returns = m_plan.result && m_plan.result->passing == Passing::Scalar;
        const std::string function = m_file.import(entry, returns ? m_plan.result->conversion.csharp : "void",
                                                   join(m_parameters), m_plan.route == Route::Direct);
        m_out.line(returns ? "var __result = " : "", function, "(", join(m_arguments), ");");
    }

    void writeWriteBacks() {
        for (const std::string& line : m_writeBacks)
            m_out.line(line);
    }

    std::string resultValue() const {
        const Passing passing = m_plan.result->passing;
        if (passing == Passing::Loan)
            return cat(m_resultType, m_plan.yieldsSnapshot ? ".Take(__result, isSnapshot: true)" : ".Take(__result)",
                       m_member.onNull.empty() ? "" : " ?? throw ", m_member.onNull);
        return passing == Passing::Text ? "SwiftStrings.Take(&__result)" : "__result";
    }

    void writeOutcome() {
        if (m_plan.reportsErrors()) {
            m_out.open("if (__error != null)");
            writeWriteBacks();
            m_out.line("SwiftErrors.Throw(__error);");
            m_out.close();
        }
        const bool constructs = m_member.form == Form::Constructor;
        if (m_plan.isAsync) {
            m_out.line("return __task.Started(__context);");
        } else if (!m_plan.result || m_plan.discardsResult || constructs) {
            if (constructs)
                m_out.line(m_plan.result->passing == Passing::Local
                               ? "this = __result;"
                               : cat("SwiftHandles.Construct(this, ", m_resultType, ", __result);"));
            writeWriteBacks();
        } else if (m_writeBacks.empty()) {
            m_out.line("return ", resultValue(), ";");
        } else {
            m_out.line("var __value = ", resultValue(), ";");
            writeWriteBacks();
            m_out.line("return __value;");
        }
    }

    File& m_file;
    Writer& m_out;
    const Member& m_member;
    const Plan& m_plan;
    std::vector<std::string> m_parameters;
    std::vector<std::string> m_arguments;
    /// What cannot be undone, and so comes after all that can fail.
    std::vector<std::string> m_lastMoment;
    std::vector<std::string> m_writeBacks;
    std::string m_resultType;
    int m_pins = 0; ///< the `fixed` blocks that are open
};

} // namespace

void writeCall(File& file, const Member& member, const Plan& plan) {
    Call(file, member, plan).write();
}

} // namespace martlet::csharp
