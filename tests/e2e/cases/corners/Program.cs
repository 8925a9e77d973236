Arguments.Run();
await Collisions.RunAsync();
await Protocols.RunAsync();
await Types.RunAsync();
await Surprises.RunAsync();
return Check.Done();
