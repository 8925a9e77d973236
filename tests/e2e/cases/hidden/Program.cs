Check.Equal("9600 baud", B0.Globals.Describe(new B0.Baud()));
Check.Equal(2, new Timer.Lap(19200).Seconds(new B0.Baud()));
return Check.Done();
