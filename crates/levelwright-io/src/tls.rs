//! Whom HTTPS trusts: those that the platform does, so that a company's proxy works.

use ureq::tls::{RootCerts, TlsConfig};

pub(crate) fn config() -> TlsConfig {
    #[expect(deprecated, reason = "packs are public, so post-quantum secrecy adds nothing")]
    let crypto = rustls::crypto::ring::default_provider().into();
    TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).root_certs(roots()).build()
}

/// Whether the server's certificate was refused, which no other try can mend.
pub(crate) fn is_distrust(error: &ureq::Error) -> bool {
    let cause = match error {
        ureq::Error::Io(error) => error.get_ref().and_then(|inner| inner.downcast_ref()),
        ureq::Error::Rustls(error) => Some(error),
        _ => None,
    };
    matches!(cause, Some(rustls::Error::InvalidCertificate(_)))
}

#[cfg(any(windows, target_vendor = "apple"))]
fn roots() -> RootCerts {
    RootCerts::PlatformVerifier
}

/// Android's verifier needs a set-up from Java, and a bare container has no store at all. Where none
/// is found, the roots that are built in serve.
#[cfg(not(any(windows, target_vendor = "apple")))]
fn roots() -> RootCerts {
    let store = rustls_native_certs::load_native_certs().certs;
    match store.is_empty() {
        true => RootCerts::WebPki,
        false => store.iter().map(|der| ureq::tls::Certificate::from_der(der).to_owned()).into(),
    }
}
