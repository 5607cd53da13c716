//! The driver's TLS traits over OpenSSL. `postgres-openssl` would parse the system's roots for each
//! connection, which takes longer than all the rest, even to a server without TLS.

use futures_util::future::BoxFuture;
use openssl::{
    error::ErrorStack,
    hash::MessageDigest,
    nid::Nid,
    ssl::{self, Ssl, SslContext, SslVerifyMode},
    x509::{X509Ref, X509StoreContextRef, X509VerifyResult, verify::X509CheckFlags},
};
use std::{
    io,
    net::IpAddr,
    pin::Pin,
    task::{Context, Poll},
};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_openssl::SslStream;
use tokio_postgres::{
    Socket,
    tls::{ChannelBinding, MakeTlsConnect, TlsConnect, TlsStream},
};

/// OpenSSL's `X509_V_ERR_IP_ADDRESS_MISMATCH`.
const WRONG_ADDRESS: i32 = 64;

pub(crate) struct Connector {
    pub(super) context: SslContext,
    pub(super) sni: bool,
    pub(super) check_name: bool,
}

impl MakeTlsConnect<Socket> for Connector {
    type Stream = Encrypted;
    type TlsConnect = Handshake;
    type Error = ErrorStack;

    fn make_tls_connect(&mut self, host: &str) -> Result<Handshake, ErrorStack> {
        let (mut ssl, host) = (Ssl::new(&self.context)?, host.trim_end_matches('.'));
        let address = host.parse::<IpAddr>().ok();
        if self.sni && address.is_none() {
            ssl.set_hostname(host)?;
        }
        ssl.param_mut().set_hostflags(X509CheckFlags::NO_PARTIAL_WILDCARDS);
        match address {
            _ if !self.check_name => {}
            None => ssl.param_mut().set_host(host)?,
            Some(address) => {
                ssl.param_mut().set_ip(address)?;
                let host = host.to_owned();
                ssl.set_verify_callback(SslVerifyMode::PEER, move |sound, check| {
                    sound || is_named_in_text(check, &host)
                });
            }
        }
        Ok(Handshake(ssl))
    }
}

/// psql also finds an address in the common name, where OpenSSL looks only for a host's name.
fn is_named_in_text(check: &mut X509StoreContextRef, address: &str) -> bool {
    let names_it = |certificate: &X509Ref| {
        let mut names = certificate.subject_name().entries_by_nid(Nid::COMMONNAME);
        let alternatives = certificate.subject_alt_names();
        alternatives.iter().flatten().all(|name| name.ipaddress().is_none())
            && names.next().is_some_and(|name| name.data().as_slice() == address.as_bytes())
    };
    let named =
        check.error().as_raw() == WRONG_ADDRESS && check.current_cert().is_some_and(names_it);
    if named {
        check.set_error(X509VerifyResult::OK);
    }
    named
}

pub(crate) struct Handshake(Ssl);

impl TlsConnect<Socket> for Handshake {
    type Stream = Encrypted;
    type Error = io::Error;
    type Future = BoxFuture<'static, io::Result<Encrypted>>;

    fn connect(self, socket: Socket) -> Self::Future {
        Box::pin(async move {
            let mut stream = SslStream::new(self.0, socket)?;
            let Err(error) = Pin::new(&mut stream).connect().await else {
                return Ok(Encrypted(stream));
            };
            let verdict = stream.ssl().verify_result();
            if verdict != X509VerifyResult::OK && stream.ssl().verify_mode() != SslVerifyMode::NONE
            {
                let message = format!("the certificate cannot be trusted: {verdict}");
                return Err(io::Error::new(io::ErrorKind::InvalidData, message));
            }
            Err(error.into_io_error().unwrap_or_else(io::Error::other))
        })
    }
}

/// Whether one end rejected the other, rather than the connection broke.
pub(crate) fn is_rejection(error: &io::Error) -> bool {
    let stack = error.get_ref().and_then(|cause| cause.downcast_ref::<ssl::Error>()?.ssl_error());
    let mut reasons = stack.into_iter().flat_map(ErrorStack::errors).map(|error| error.reason());
    error.kind() == io::ErrorKind::InvalidData
        || reasons.any(|reason| reason != Some("unexpected eof while reading"))
}

pub(crate) struct Encrypted(SslStream<Socket>);

impl TlsStream for Encrypted {
    /// The server's certificate under its own hash function, or SHA-256 in place of a weak one.
    fn channel_binding(&self) -> ChannelBinding {
        let digest = self.0.ssl().peer_certificate().and_then(|certificate| {
            let signature = certificate.signature_algorithm().object().nid();
            let function = match signature.signature_algorithms()?.digest {
                Nid::MD5 | Nid::SHA1 => Nid::SHA256,
                strong => strong,
            };
            certificate.digest(MessageDigest::from_nid(function)?).ok()
        });
        digest.map_or_else(ChannelBinding::none, |it| {
            ChannelBinding::tls_server_end_point(it.to_vec())
        })
    }
}

type Done<T = ()> = Poll<io::Result<T>>;

impl AsyncRead for Encrypted {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, to: &mut ReadBuf<'_>) -> Done {
        Pin::new(&mut self.0).poll_read(cx, to)
    }
}

impl AsyncWrite for Encrypted {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Done<usize> {
        Pin::new(&mut self.0).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Done {
        Pin::new(&mut self.0).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Done {
        Pin::new(&mut self.0).poll_shutdown(cx)
    }
}
