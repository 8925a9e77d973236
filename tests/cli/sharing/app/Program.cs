using System;

Dispatch.DispatchTimeInterval period = Clock.Globals.Period();
Units.Tick tick = Clock.Globals.Tick();
Console.WriteLine($"{Alarm.Globals.Describe(period)} {tick.Kind()} {Alarm.Globals.Next(tick).First}");
