Arguments.Run();
await Collisions.RunAsync();
await Protocols.RunAsync();
await Types.RunAsync();
return Check.Done();
