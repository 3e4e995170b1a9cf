using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Levelwright
{
    // An argument's memory, kept in place until the call is over.
    internal unsafe struct Loan : IDisposable
    {
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        public void* Pointer;
        public nuint Count;
        GCHandle pin;
        Loan[] parts;

        public static HandleLoan Of(Handle handle, string name) => new HandleLoan(Given(handle, name));

        public static Loan OfArray<T>(T[] items, string name) where T : unmanaged
        {
            var pin = GCHandle.Alloc(Given(items, name), GCHandleType.Pinned);
            return new Loan { pin = pin, Pointer = (void*)pin.AddrOfPinnedObject(), Count = (nuint)items.Length };
        }

        // It goes as bytes, since not every runtime will pin a struct that has a bool.
        public static Loan OfItems<T, TRaw>(IEnumerable<T> items, Func<T, TRaw> convert, string name) where TRaw : unmanaged
        {
            var raw = Given(items, name).Select(convert).ToArray();
            var loan = OfArray(MemoryMarshal.AsBytes(raw.AsSpan()).ToArray(), name);
            loan.Count = (nuint)raw.Length;
            return loan;
        }

        public static Loan OfText(string text, string name) => OfArray(Utf8(text, name), name);

        public static Loan OfTexts(string[] texts, string name)
        {
            var parts = Array.ConvertAll(Array.ConvertAll(Given(texts, name), it => Utf8(it, name)), it => OfArray(it, name));
            var loan = OfArray(Array.ConvertAll(parts, it => (IntPtr)it.Pointer), name);
            loan.parts = parts;
            return loan;
        }

        public void Dispose()
        {
            if (pin.IsAllocated) pin.Free();
            if (parts != null) Array.ForEach(parts, part => part.Dispose());
        }

        // C would stop at a NUL, and a shortened seed is another seed.
        static byte[] Utf8(string text, string name) => Given(text, name).IndexOf('\0') < 0
            ? Strict.GetBytes(text + "\0")
            : throw new ArgumentException("The text has a NUL character.", name);

        static T Given<T>(T value, string name) where T : class => value ?? throw new ArgumentNullException(name);
    }

    // Another thread's Dispose waits for the call, and an earlier one is an exception. It is kept small:
    // .NET 8 clears a larger struct with AVX, which slows the library's colour maths by half.
    internal readonly unsafe struct HandleLoan : IDisposable
    {
        readonly Handle handle;

        public HandleLoan(Handle handle)
        {
            var isHeld = false;
            (this.handle = handle).DangerousAddRef(ref isHeld);
        }

        public void* Pointer => handle == null ? null : (void*)handle.DangerousGetHandle();

        public void Dispose() => handle?.DangerousRelease();
    }
}
