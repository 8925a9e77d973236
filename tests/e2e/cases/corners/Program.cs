Arguments.Run();
await Protocols.RunAsync();
await Types.RunAsync();
return Check.Done();
