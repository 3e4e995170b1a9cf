using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Levelwright
{
    internal sealed unsafe class Handle : SafeHandle
    {
        public Handle(void* owned) : base(IntPtr.Zero, true) => SetHandle((IntPtr)owned);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.lw_free((void*)handle);
            return true;
        }
    }

    // What the generated code needs to copy what the library gives.
    internal static unsafe class Interop
    {
        public static void Check(LwError* error)
        {
            if (error == null) return;
            try { throw new LevelwrightException((ErrorKind)error->kind, Text(error->message)); }
            finally { Native.lw_free(error); }
        }

        public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        public static string Text(LwText* text) => text == null ? null : Encoding.UTF8.GetString(text->text, (int)text->length);

        public static string[] Texts(LwTextList list) =>
            Map((IntPtr*)list.items, list.count, it => Text((byte*)it));

        public static T[] Map<TRaw, T>(TRaw* items, nuint count, Func<TRaw, T> convert) where TRaw : unmanaged
        {
            var all = count == 0 ? Array.Empty<T>() : new T[(int)count];
            for (int i = 0; i < all.Length; i++) all[i] = convert(items[i]);
            return all;
        }

        public static long UpTo(ulong most, long value, string name) => value >= 0 && (ulong)value <= most
            ? value
            : throw new LevelwrightException(ErrorKind.Argument, $"`{name}` is {value}, but must be from 0 to {most}");
    }
}
