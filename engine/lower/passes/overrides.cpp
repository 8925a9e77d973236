// Connects what C# can override or implement to Swift's side of it.

#include "lower/passes.h"

namespace martlet {

void lowerOverrides(Lowering& lowering) {
    Member& member = lowering.member();
    Plan& plan = member.plan;
    if (member.dispatch == Dispatch::Virtual && plan.selector == 0)
        member.dispatch = Dispatch::Final;
    plan.hasBase =
        plan.selector != 0 && (member.dispatch == Dispatch::Virtual || member.dispatch == Dispatch::Defaulted);
    const Graph& graph = lowering.graph();
    if (member.form != Form::Constructor || graph[lowering.owner].kind != DeclKind::Class ||
        graph[lowering.owner].isFinal)
        return;
    // A subclass inherits convenience initializers only if it can see all the designated ones.
    const Decl& type = graph[lowering.owner];
    plan.refusesSubclasses = type.access != Access::Open ||
                             (lowering.decl.isConvenience && type.attribute("_hasMissingDesignatedInitializers"));
    if (!plan.refusesSubclasses)
        plan.subclass = subclassName(graph, lowering.owner);
}

} // namespace martlet
