//! Making a refresh's requests.

use std::io::Read;
use std::thread;
use std::time::{Duration, Instant};

use levelwright::updates::{Refresh, Reply, Request};
use ureq::Agent;

const MAX_REDIRECTS: u32 = 5;

/// Answers the refresh's requests until it has no more, or has run out of time.
pub(crate) fn drive(refresh: &mut Refresh, time_limit: Duration) {
    let started = Instant::now();
    let agent = agent();
    while let Some(request) = refresh.request() {
        let wait = Duration::from_millis(request.wait_ms.into());
        let left = time_limit.saturating_sub(started.elapsed() + wait);
        refresh.receive(if left.is_zero() {
            let reason = format!("the sync did not finish within {time_limit:?}");
            Reply::Failed { reason, passing: false }
        } else {
            thread::sleep(wait);
            let timeout = left.min(Duration::from_millis(request.timeout_ms.into()));
            fetch(&agent, &request, timeout).unwrap_or_else(|error| failed(&error))
        });
    }
}

fn agent() -> Agent {
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(MAX_REDIRECTS)
        .user_agent(concat!("levelwright/", env!("CARGO_PKG_VERSION")));
    #[cfg(feature = "https")]
    let config = config.tls_config(crate::tls::config());
    config.build().new_agent()
}

fn fetch(agent: &Agent, request: &Request, timeout: Duration) -> Result<Reply, ureq::Error> {
    let mut call = agent.get(&request.url).config().timeout_global(Some(timeout)).build();
    if let Some(etag) = &request.if_none_match {
        call = call.header("If-None-Match", etag);
    }
    let (head, body) = call.call()?.into_parts();
    let header = |name| Some(head.headers.get(name)?.to_str().ok()?.to_owned());
    // ureq's own limit counts bytes before they are decompressed.
    let mut bytes = Vec::new();
    body.into_reader().take(u64::from(request.max_bytes) + 1).read_to_end(&mut bytes)?;
    Ok(Reply::Response {
        status: head.status.as_u16(),
        etag: header("etag"),
        retry_after: header("retry-after"),
        body: bytes,
    })
}

fn failed(error: &ureq::Error) -> Reply {
    use ureq::Error::{ConnectionFailed, Decompress, HostNotFound, Io, Protocol, Timeout};
    #[cfg(feature = "https")]
    if crate::tls::is_distrust(error) {
        let reason = format!(
            "{error}; check this computer's clock, and behind a proxy add its certificate to the system's store"
        );
        return Reply::Failed { reason, passing: false };
    }
    let passing = matches!(
        error,
        ConnectionFailed | Decompress(..) | HostNotFound | Io(_) | Protocol(_) | Timeout(_)
    );
    Reply::Failed { reason: error.to_string(), passing }
}
