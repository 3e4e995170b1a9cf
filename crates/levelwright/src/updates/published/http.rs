//! The requests that a refresh asks for, and what the replies mean.

use serde::{Deserialize, Serialize};

/// A `GET` for the caller to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RefreshRequest"))]
#[non_exhaustive]
pub struct Request {
    /// The address.
    pub url: String,
    /// The `If-None-Match` header.
    pub if_none_match: Option<String>,
    /// How long to wait before making the request.
    pub wait_ms: u32,
    /// How long the request may take, redirects and body included.
    pub timeout_ms: u32,
    /// Stop reading once the decoded body is longer than this, and reply with what was read.
    pub max_bytes: u32,
}

/// What came of a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The server answered, with any status.
    Response {
        /// The HTTP status.
        status: u16,
        /// The `ETag` header.
        etag: Option<String>,
        /// The `Retry-After` header.
        retry_after: Option<String>,
        /// The body.
        body: Vec<u8>,
    },
    /// There was no whole answer.
    Failed {
        /// What happened, for the error's message.
        reason: String,
        /// Whether another try could help, as after a timeout or a lost connection.
        passing: bool,
    },
}

/// Why a reply was of no use.
pub(super) struct Failure {
    pub reason: String,
    /// The least time to wait before another try, or `None` if one would not help.
    pub retry_after_ms: Option<u32>,
}

impl Failure {
    pub fn new(reason: impl Into<String>, passing: bool) -> Self {
        Self { reason: reason.into(), retry_after_ms: passing.then_some(0) }
    }

    pub fn of_status(status: u16, retry_after: Option<&str>, body: &[u8]) -> Self {
        let status = if status == 400 { supabase_status(body).unwrap_or(400) } else { status };
        let (meaning, passing) = match status {
            404 | 410 => ("not found; check the address, and that the folder is uploaded", false),
            401 => ("access is denied; check the address, and that it is public", false),
            // S3 answers this for a missing file, unless the public may list the bucket.
            403 => (
                "access is denied, or the file is missing; check the address, and that the folder is uploaded and public",
                false,
            ),
            402 => ("the host has restricted the project; check its quota and billing", false),
            540 => ("the host has paused the project", false),
            423 | 429 => ("the host is busy", true),
            408 | 500 | 502..=504 | 506..=599 => ("the host has a fault", true),
            _ => ("the reply was not expected", false),
        };
        // `Retry-After` can also be a date, which takes a clock to read. Back-off serves then.
        let seconds = retry_after.and_then(|text| text.trim().parse::<u32>().ok()).unwrap_or(0);
        let retry_after_ms = passing.then_some(seconds.saturating_mul(1000));
        Self { reason: format!("{meaning} (HTTP {status})"), retry_after_ms }
    }
}

/// Supabase Storage sends most errors as 400, with the real status as a string in the body.
fn supabase_status(body: &[u8]) -> Option<u16> {
    #[derive(Deserialize)]
    struct Body {
        #[serde(rename = "statusCode")]
        status: String,
    }

    serde_json::from_slice::<Body>(body).ok()?.status.parse().ok()
}

/// Whether an `ETag` can safely be sent back as a header.
pub(super) fn is_sendable(etag: &str) -> bool {
    (1..=256).contains(&etag.len()) && etag.bytes().all(|byte| byte.is_ascii_graphic())
}
