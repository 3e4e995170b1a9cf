// Structs here and in other files follow levelwright.h field for field, and native code fills them.
#pragma warning disable CS0649
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Levelwright
{
    internal sealed class Handle : SafeHandle
    {
        public Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.lw_free(handle);
            return true;
        }
    }

    internal readonly unsafe struct Items
    {
        readonly IntPtr items;
        readonly UIntPtr count;

        public T[] Copy<T>() where T : unmanaged => new ReadOnlySpan<T>((void*)items, (int)count).ToArray();

        public T[] Map<TRaw, T>(Func<TRaw, T> convert) where TRaw : unmanaged
        {
            var all = new T[(int)count];
            for (int i = 0; i < all.Length; i++) all[i] = convert(((TRaw*)items)[i]);
            return all;
        }
    }

    internal static unsafe class Interop
    {
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        struct Error { public IntPtr Message; public ErrorKind Kind; }

        public static void Check(IntPtr error)
        {
            if (error != IntPtr.Zero) throw Take(error, (Error raw) => new LevelwrightException(raw.Kind, Text(raw.Message)));
        }

        // Copies what the library gave, and frees it.
        public static T Take<TRaw, T>(IntPtr owned, Func<TRaw, T> copy) where TRaw : unmanaged
        {
            try { return copy(*(TRaw*)owned); }
            finally { Native.lw_free(owned); }
        }

        public static string TakeText(IntPtr owned) => Take<IntPtr, string>(owned, Text);

        public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

        // C would stop at a NUL, and a shortened seed is another seed.
        public static byte[] Utf8(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text has a NUL character.", name);
            return Strict.GetBytes(text + "\0");
        }

        public static double? Finite(double value) => double.IsInfinity(value) ? (double?)null : value;

        public static long? UnlessNegative(long value) => value < 0 ? (long?)null : value;
    }
}
