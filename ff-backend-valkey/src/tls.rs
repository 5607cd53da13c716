//! The TLS settings of a URL. The driver's own TLS needs a process-wide crypto provider, and panics
//! where an application links two, so the handshake is made here.

use crate::address::TlsFiles;
use ff_core::{EngineError, Result};
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use std::{fmt::Display, path::Path, sync::Arc};
use tokio_rustls::TlsConnector;

pub(crate) fn connector(files: &TlsFiles) -> Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    if let Some(path) = &files.ca {
        for certificate in certificates("ca", path)? {
            roots.add(certificate).map_err(|error| unreadable("ca", path, error))?;
        }
    } else {
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    }
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds everywhere")]
    let provider = rustls::crypto::ring::default_provider();
    let builder = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .map_err(|error| EngineError::validation(format!("TLS cannot be set up: {error}")))?
        .with_root_certificates(roots);
    let config = match (&files.cert, &files.key) {
        (Some(cert), Some(path)) => {
            // The parser's error can quote a line of the file.
            let key = PrivateKeyDer::from_pem_file(path)
                .map_err(|_| unreadable("key", path, "no private key can be read from it"))?;
            builder
                .with_client_auth_cert(certificates("cert", cert)?, key)
                .map_err(|error| unreadable("key", path, error))?
        }
        _ => builder.with_no_client_auth(),
    };
    Ok(Arc::new(config).into())
}

fn certificates(parameter: &str, path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let found: Vec<_> = CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect)
        .map_err(|error| unreadable(parameter, path, error))?;
    if found.is_empty() {
        return Err(unreadable(parameter, path, "it holds no certificate"));
    }
    Ok(found)
}

fn unreadable(parameter: &str, path: &Path, why: impl Display) -> EngineError {
    EngineError::validation(format!(
        "the file {path:?} in the URL's {parameter} parameter cannot be used: {why}; name a PEM file"
    ))
}
