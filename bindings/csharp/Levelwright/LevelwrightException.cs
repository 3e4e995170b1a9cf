using System;

namespace Levelwright
{
    /// <summary>Bad input. The message says what is wrong, where, and what to do.</summary>
    public sealed class LevelwrightException : Exception
    {
        internal LevelwrightException(ErrorKind kind, string message) : base(message) => Kind = kind;

        public ErrorKind Kind { get; }
    }

    /// <summary>Which input an error is about.</summary>
    public enum ErrorKind : byte { Rules, Level, Id, Recording, Answer, Argument, Internal, Content, Save }
}
