using System;
using System.Linq;
using System.Runtime.InteropServices;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>Gives any level of a game at once. Threads may share one.</summary>
    public abstract class Generator<TLevel> : IDisposable where TLevel : Level
    {
        private protected readonly Handle handle;
        readonly Func<Levelwright.Level.Raw, TLevel> copy;

        private protected Generator(string game, string rules, Seed seed, string[] packs, Func<Levelwright.Level.Raw, TLevel> copy)
        {
            this.copy = copy;
            var texts = packs.Select(pack => Utf8(pack, nameof(packs))).ToArray();
            var pins = Array.ConvertAll(texts, text => GCHandle.Alloc(text, GCHandleType.Pinned));
            try
            {
                Check(Native.lw_generator_with_packs(
                    Utf8(rules, nameof(rules)), Array.ConvertAll(pins, pin => pin.AddrOfPinnedObject()),
                    (UIntPtr)pins.Length, Utf8(seed.ToString(), nameof(seed)), out handle));
            }
            finally { Array.ForEach(pins, pin => pin.Free()); }

            Check(Native.lw_game(handle, out var text));
            var named = TakeText(text);
            if (named == game) return;
            handle.Dispose();
            throw new LevelwrightException(ErrorKind.Rules, $"the rules are for `{named}`, not `{game}`");
        }

        /// <summary>The level with this number, from 1 to 10^12.</summary>
        public TLevel Level(long number)
        {
            Check(Native.lw_level(handle, number, out var level));
            return Take(level, copy);
        }

        /// <summary>The same, as the JSON that the command line prints.</summary>
        public string LevelJson(long number)
        {
            Check(Native.lw_level_json(handle, number, out var json));
            return TakeText(json);
        }

        /// <summary>The level that an id names, under the id's own seed. It is never a different level.</summary>
        public TLevel Show(string id)
        {
            Check(Native.lw_show(handle, Utf8(id, nameof(id)), out var level));
            return Take(level, copy);
        }

        /// <summary>A level's id, without making the level.</summary>
        public string Id(long number)
        {
            Check(Native.lw_level_id(handle, number, out var id));
            return TakeText(id);
        }

        /// <summary>A hash of a level's content that stays the same in every later release.</summary>
        public ulong ContentHash(long number)
        {
            Check(Native.lw_content_hash(handle, number, out var hash));
            return hash;
        }

        /// <summary>Levels, streams, climbs and attempts that it made stay usable.</summary>
        public void Dispose() => handle.Dispose();
    }
}
