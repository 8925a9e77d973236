// Stands for Microsoft.iOS: one C# object for each native one, which holds a reference until it is disposed.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Foundation;

namespace ObjCRuntime
{
    public readonly record struct NativeHandle(nint Pointer)
    {
        public static implicit operator nint(NativeHandle handle) => handle.Pointer;
    }

    public static class Runtime
    {
        internal static readonly Dictionary<nint, NSObject> Objects = [];

        public static T GetNSObject<T>(nint pointer) where T : NSObject
        {
            if (!Objects.TryGetValue(pointer, out var found))
            {
                Retain(pointer);
                Objects[pointer] = found = Activator.CreateInstance<T>();
                found.Handle = new(pointer);
            }
            return (T)found;
        }

        [DllImport("MartletRuntime", EntryPoint = "swift_release")]
        internal static extern void Release(nint pointer);

        [DllImport("MartletRuntime", EntryPoint = "swift_retain")]
        private static extern void Retain(nint pointer);
    }
}

namespace Foundation
{
    public sealed class RegisterAttribute(string name) : Attribute
    {
        public string Name => name;
    }

    public class NSObject : IDisposable
    {
        public ObjCRuntime.NativeHandle Handle { get; internal set; }

        public void Dispose()
        {
            ObjCRuntime.Runtime.Objects.Remove(Handle);
            ObjCRuntime.Runtime.Release(Handle);
            Handle = default;
        }
    }

    [Register("NSCondition")] public class NSCondition : NSObject { }
    [Register("_TtC4Keys4Ring")] public class KeyRing : NSObject { }
    public class Latch : NSObject { }
}
