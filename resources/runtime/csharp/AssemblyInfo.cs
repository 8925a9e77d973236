global using System;
global using System.Collections.Generic;
global using System.Runtime.CompilerServices;
global using System.Runtime.InteropServices;
global using System.Threading;
global using System.Threading.Tasks;

[assembly: DisableRuntimeMarshalling]
[module: SkipLocalsInit]
