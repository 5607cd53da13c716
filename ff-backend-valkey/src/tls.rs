//! TLS through OpenSSL, which valkey-cli uses too, and so accepts the same certificates. The driver's
//! own TLS would hide the socket whose pulse is taken.

use crate::{
    address::{Node, TlsFiles},
    errors,
};
use ff_core::{EngineError, Result};
use openssl::{
    error::ErrorStack,
    nid::Nid,
    pkey::PKey,
    ssl::{Ssl, SslContext, SslContextBuilder, SslMethod, SslMode, SslVerifyMode, SslVersion},
    x509::{
        X509Ref, X509StoreContextRef, X509VerifyResult,
        verify::{X509CheckFlags, X509VerifyFlags},
    },
};
use std::{fmt::Display, fs, io, net::IpAddr, path::Path, pin::Pin};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_openssl::SslStream;

/// OpenSSL's `X509_V_ERR_HOSTNAME_MISMATCH` and `X509_V_ERR_IP_ADDRESS_MISMATCH`.
const WRONG_NAME: [i32; 2] = [62, 64];

pub(crate) struct Tls(SslContext);

impl Tls {
    pub(crate) fn new(files: &TlsFiles) -> Result<Self> {
        let mut context = context(files.ca.is_none()).map_err(unusable)?;
        if let Some(path) = &files.ca {
            context.set_ca_file(path).map_err(|error| unreadable("ca", path, error))?;
        }
        if let (Some(cert), Some(key)) = (&files.cert, &files.key) {
            let chain = context.set_certificate_chain_file(cert);
            chain.map_err(|error| unreadable("cert", cert, error))?;
            let pem = fs::read(key).map_err(|error| unreadable("key", key, error))?;
            // Without a passphrase to try, OpenSSL would ask for one on the terminal.
            PKey::private_key_from_pem_passphrase(&pem, b"")
                .and_then(|key| context.set_private_key(&key))
                .and_then(|()| context.check_private_key())
                .map_err(|error| unreadable("key", key, error))?;
        }
        Ok(Self(context.build()))
    }

    pub(crate) async fn connect<S>(&self, node: &Node, socket: S) -> Result<SslStream<S>>
    where
        S: AsyncRead + AsyncWrite + Unpin,
    {
        let session = self.session(node.host().trim_end_matches('.'));
        let mut stream = session.and_then(|ssl| SslStream::new(ssl, socket)).map_err(unusable)?;
        match (Pin::new(&mut stream).connect().await, stream.ssl().verify_result()) {
            (Ok(()), _) => Ok(stream),
            (Err(error), X509VerifyResult::OK) => {
                Err(errors::unreachable(node, io::Error::other(error)))
            }
            (Err(error), verdict) => Err(errors::mistrusted(node, verdict).with_source(error)),
        }
    }

    fn session(&self, host: &str) -> Result<Ssl, ErrorStack> {
        let mut ssl = Ssl::new(&self.0)?;
        ssl.param_mut().set_hostflags(X509CheckFlags::NO_PARTIAL_WILDCARDS);
        match host.parse::<IpAddr>() {
            Ok(address) => ssl.param_mut().set_ip(address)?,
            Err(_) => {
                ssl.set_hostname(host)?;
                ssl.param_mut().set_host(host)?;
            }
        }
        let host = host.to_owned();
        ssl.set_verify_callback(SslVerifyMode::PEER, move |sound, check| {
            sound || is_known_otherwise(check, &host)
        });
        Ok(ssl)
    }
}

fn context(system_roots: bool) -> Result<SslContextBuilder, ErrorStack> {
    let mut context = SslContext::builder(SslMethod::tls_client())?;
    context.set_min_proto_version(Some(SslVersion::TLS1_2))?;
    // A write that had to wait is tried again from a buffer that may have moved and grown.
    context.set_mode(SslMode::ACCEPT_MOVING_WRITE_BUFFER | SslMode::ENABLE_PARTIAL_WRITE);
    context.set_read_ahead(true);
    // A named authority need not be self-signed.
    context.verify_param_mut().set_flags(X509VerifyFlags::PARTIAL_CHAIN)?;
    if system_roots {
        context.set_default_verify_paths()?;
    }
    Ok(context)
}

/// Passes a certificate that lacks the host's name, if it is itself the one that is trusted, or has
/// the host's address as its only name.
fn is_known_otherwise(check: &mut X509StoreContextRef, host: &str) -> bool {
    let names_it = |certificate: &X509Ref| {
        let mut names = certificate.subject_name().entries_by_nid(Nid::COMMONNAME);
        certificate.subject_alt_names().is_none()
            && names.next().is_some_and(|name| name.data().as_slice() == host.as_bytes())
    };
    let known = WRONG_NAME.contains(&check.error().as_raw())
        && (check.chain().is_some_and(|chain| chain.len() == 1)
            || check.current_cert().is_some_and(names_it));
    if known {
        check.set_error(X509VerifyResult::OK);
    }
    known
}

fn unusable(error: ErrorStack) -> EngineError {
    EngineError::validation(format!(
        "TLS cannot be set up ({error}); check OpenSSL's configuration"
    ))
}

fn unreadable(parameter: &str, path: &Path, why: impl Display) -> EngineError {
    EngineError::validation(format!(
        "the file {path:?} in the URL's {parameter} parameter cannot be used: {why}; \
         name an unencrypted PEM file"
    ))
}
