// Stands for Microsoft.iOS, with the members that generated code uses. As there, a C# object holds one reference until
// it is disposed or collected, and a weak table finds it by its pointer. On Linux the objects are Swift's.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Foundation;
using ObjCRuntime;

namespace ObjCRuntime
{
    public readonly record struct NativeHandle(nint Pointer)
    {
        public static implicit operator nint(NativeHandle handle) => handle.Pointer;
        public static implicit operator NativeHandle(nint pointer) => new(pointer);
    }

    public interface INativeObject : IDisposable
    {
        NativeHandle Handle { get; }
    }

    public sealed class NativeAttribute : Attribute
    {
        public NativeAttribute() { }
        public NativeAttribute(string name) { }
        public string ConvertToNative { get; set; }
    }

    public static class Runtime
    {
        internal static readonly Dictionary<nint, WeakReference> Objects = [];

        public static NSObject TryGetNSObject(nint pointer)
        {
            lock (Objects) return (NSObject)Objects.GetValueOrDefault(pointer)?.Target;
        }

        public static T GetNSObject<T>(nint pointer) where T : NSObject => TryGetNSObject(pointer) as T ?? Make<T>(pointer);

        public static T GetINativeObject<T>(nint pointer, bool owns) where T : class, INativeObject => Make<T>(pointer);

        [DllImport("MartletRuntime", EntryPoint = "swift_release")]
        internal static extern void Release(nint pointer);

        [DllImport("MartletRuntime", EntryPoint = "swift_retain")]
        internal static extern void Retain(nint pointer);

        private static T Make<T>(nint pointer) =>
            (T)Activator.CreateInstance(typeof(T), System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.NonPublic,
                null, [new NativeHandle(pointer)], null);
    }
}

namespace Foundation
{
    public sealed class RegisterAttribute : Attribute
    {
        public RegisterAttribute() { }
        public RegisterAttribute(string name, bool isWrapper) { }
        public bool SkipRegistration { get; set; }
    }

    public sealed class ProtocolAttribute : Attribute { }

    [Register("NSObject", true)]
    public class NSObject : INativeObject
    {
        // Swift takes a null pointer for an object that needs no counting.
        public NSObject() { }

        protected internal NSObject(NativeHandle handle)
        {
            Runtime.Retain(handle);
            InitializeHandle(handle);
        }

        ~NSObject() => Dispose(false);

        public NativeHandle Handle { get; private set; }

        protected internal bool IsDirectBinding { get; set; }

        public void DangerousRelease() => Runtime.Release(Handle);

        public void Dispose()
        {
            Dispose(true);
            GC.SuppressFinalize(this);
        }

        protected void InitializeHandle(NativeHandle handle)
        {
            lock (Runtime.Objects)
            {
                Runtime.Objects.Remove(Handle);
                Runtime.Objects[Handle = handle] = new(this);
            }
        }

        protected virtual void Dispose(bool disposing)
        {
            var handle = Handle;
            InitializeHandle(default);
            Runtime.Release(handle);
        }
    }

    [Register("NSOperation", true)]
    public class NSOperation : NSObject { protected internal NSOperation(NativeHandle handle) : base(handle) { } }

    [Register("NSLock", true)]
    public class NSLock : NSObject { protected internal NSLock(NativeHandle handle) : base(handle) { } }

    [Register("NSURLSession", true)]
    public class NSUrlSession : NSObject { protected internal NSUrlSession(NativeHandle handle) : base(handle) { } }

    [Native] public enum NSUrlSessionResponseDisposition : long { Cancel, Allow }
    public record struct NSRange(nint Location, nint Length);
}

namespace CoreFoundation
{
    public abstract class NativeObject : INativeObject
    {
        public NativeHandle Handle => default;
        public void Dispose() { }
    }
}

namespace CoreGraphics
{
    public record struct CGPoint(NFloat X, NFloat Y);
    public class CGColor : CoreFoundation.NativeObject { }
    public enum CGLineCap { Butt, Round }
}

namespace UIKit
{
    [Register("UIView", true)]
    public class UIView : NSObject
    {
        protected internal UIView(NativeHandle handle) : base(handle) { }
        public virtual void LayoutSubviews() { }
    }

    [Native] public enum UIViewContentMode : long { ScaleToFill }
    [Native("NSTextAlignment", ConvertToNative = "Convert")] public enum UITextAlignment : long { Left }
    public enum UIFontTextStyle { Body }
    public static class UIFontTextStyleExtensions { }
    [Protocol] public interface IUIScrollViewDelegate : INativeObject { }
}
