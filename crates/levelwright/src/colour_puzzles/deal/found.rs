//! What a search for colours gives.

/// The result of a bounded search, or of its fallback.
pub(crate) struct Found<T> {
    pub value: T,
    pub fell_back: bool,
}

impl<T> Found<T> {
    pub fn or_else(searched: Option<T>, fallback: impl FnOnce() -> T) -> Self {
        Self { fell_back: searched.is_none(), value: searched.unwrap_or_else(fallback) }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        Found { value: change(self.value), fell_back: self.fell_back }
    }
}
