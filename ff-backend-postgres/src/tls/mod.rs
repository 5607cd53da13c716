//! TLS through OpenSSL, which psql uses too, and so accepts the same certificates.

mod handshake;
mod options;

pub(crate) use handshake::is_rejection;
pub(crate) use options::Tls;
