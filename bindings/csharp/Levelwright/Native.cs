using System;
using System.Runtime.InteropServices;

namespace Levelwright
{
    // The functions of levelwright.h. Structs go as void*, since a runtime would marshal a bool as four bytes.
    internal static unsafe class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "levelwright_ffi";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        internal static extern void lw_free(IntPtr owned);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_generator_with_packs(byte[] rules, IntPtr[] packs, UIntPtr count, byte[] seed, out Handle generator);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_game(Handle generator, out IntPtr text);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_level(Handle generator, long level, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_level_json(Handle generator, long level, out IntPtr text);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_show(Handle generator, byte[] id, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_level_id(Handle generator, long level, out IntPtr text);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_content_hash(Handle generator, long level, out ulong hash);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_draws(byte[] id, byte[] name, out ulong draws);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_draws_named(ulong draws, byte[] name, out ulong named);
        [DllImport(Library, CallingConvention = C)]
        internal static extern ulong lw_draws_at(ulong draws, long index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern double lw_draws_unit(ulong draws);
        [DllImport(Library, CallingConvention = C)]
        internal static extern long lw_draws_integer(ulong draws, long low, long high);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_setup(Handle generator, void* setup);
        [DllImport(Library, CallingConvention = C)]
        internal static extern double lw_motion_x(MotionPath motion, double tick);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_stream_new(Handle generator, long level, double every, out Handle stream);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_stream_advance(Handle stream, double playerY, out IntPtr change);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_climb_new(Handle generator, long level, out Handle climb);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_climb_step(Handle climb, void* input, void* events);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_climb_state(Handle climb, void* state);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_climb_sprites(Handle climb, out IntPtr sprites);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_proof_new(Handle generator, long level, out Handle proof);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_proof_next(Handle proof, void* input);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_replay(Handle generator, byte[] recording, void* replay);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_attempt_new(Handle generator, byte[] id, Vision vision, out Handle attempt);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_attempt_slide(Handle attempt, int slider, int position, void* outcome);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_attempt_swap(Handle attempt, int first, int second, void* outcome);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_attempt_submit(Handle attempt, void* outcome);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_attempt_pick(Handle attempt, int index, void* outcome);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_attempt_wait(Handle attempt, double seconds, void* outcome);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr lw_attempt_view(Handle attempt, out IntPtr view);
    }
}
