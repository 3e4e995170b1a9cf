//! Ctrl-C and its like, held back while a file is half written.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static STATE: LazyLock<State> = LazyLock::new(State::install);

#[derive(Default)]
struct State {
    /// While this is set, a signal ends the process at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that came, or 0.
    caught: Arc<AtomicUsize>,
}

/// A writer that fails once a signal has come.
pub struct Stoppable<'a>(pub &'a mut dyn Write);

/// Runs `work`, which must tidy up after an error, and only then lets a signal end the process.
pub fn held_back<T>(work: impl FnOnce() -> T) -> T {
    let was_idle = STATE.is_idle.swap(false, Ordering::SeqCst);
    let result = work();
    STATE.is_idle.store(was_idle, Ordering::SeqCst);
    if let (true, signal @ 1..) = (was_idle, STATE.caught.load(Ordering::SeqCst)) {
        _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}

impl State {
    fn install() -> Self {
        #[cfg(unix)]
        let closing = signal_hook::consts::SIGHUP;
        #[cfg(windows)]
        let closing = signal_hook::consts::SIGBREAK;
        // `nohup` takes the terminal away, and its signal must then stay ignored.
        let closing = io::stderr().is_terminal().then_some(closing);
        let state = Self { is_idle: Arc::new(true.into()), ..Self::default() };
        for signal in [SIGINT, SIGTERM].into_iter().chain(closing) {
            // Without the handlers, the worst that a signal does is to leave a hidden file.
            _ = flag::register_conditional_default(signal, Arc::clone(&state.is_idle)).and_then(
                |_| flag::register_usize(signal, Arc::clone(&state.caught), signal as usize),
            );
        }
        state
    }
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match STATE.caught.load(Ordering::Relaxed) {
            0 => self.0.write(bytes),
            _ => Err(io::Error::other("stopped by a signal")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
