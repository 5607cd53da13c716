//! `sslmode` and its companions, with libpq's meanings.

use super::handshake::Connector;
use crate::url::{Parameters, invalid};
use ff_core::Result;
use openssl::{
    error::ErrorStack,
    pkey::PKey,
    ssl::{self, SslContext, SslContextBuilder, SslFiletype, SslMethod, SslVerifyMode, SslVersion},
    x509::{store::X509Lookup, verify::X509VerifyFlags},
};
use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};
use tokio_postgres::config::{SslMode, SslNegotiation};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

const MODES: [(&str, Mode); 6] = [
    ("disable", Mode::Disable),
    ("allow", Mode::Allow),
    ("prefer", Mode::Prefer),
    ("require", Mode::Require),
    ("verify-ca", Mode::VerifyCa),
    ("verify-full", Mode::VerifyFull),
];

pub(crate) struct Tls {
    mode: Mode,
    pub(crate) negotiation: SslNegotiation,
    system_roots: bool,
    /// The lowest and the highest.
    versions: [SslVersion; 2],
    sni: bool,
    roots: File,
    revoked: File,
    certificate: File,
    key: File,
}

/// A file that the user named, and so must exist, or else a default that may.
struct File {
    parameter: &'static str,
    named: Option<PathBuf>,
    default: Option<PathBuf>,
}

impl File {
    /// What `read` makes of the file, if there is one. OpenSSL takes its path as text.
    fn load<T>(&self, read: impl FnOnce(&str) -> Result<T, Box<dyn Error>>) -> Result<Option<T>> {
        let default = self.default.as_ref().filter(|path| path.exists());
        let Some(path) = self.named.as_ref().or(default) else { return Ok(None) };
        let parameter = self.parameter;
        read(&path.to_string_lossy()).map(Some).map_err(|problem| {
            invalid(format!(
                "{parameter} {path:?} cannot be read: {problem}; give an unencrypted PEM file"
            ))
        })
    }
}

impl Tls {
    pub(crate) fn new(parameters: &Parameters, home: Option<&Path>) -> Result<Self> {
        let system_roots = parameters.get("sslrootcert") == Some("system");
        let mode = match parameters.choice("sslmode", &MODES)? {
            Some(mode) => mode,
            None if system_roots => Mode::VerifyFull,
            None if parameters.get("requiressl") == Some("1") => Mode::Require,
            None => Mode::Prefer,
        };
        if system_roots && mode != Mode::VerifyFull {
            return Err(invalid("sslrootcert=system needs sslmode=verify-full"));
        }
        let ways = [("postgres", SslNegotiation::Postgres), ("direct", SslNegotiation::Direct)];
        let negotiation = parameters.choice("sslnegotiation", &ways)?.unwrap_or(ways[0].1);
        if negotiation == SslNegotiation::Direct && mode < Mode::Require {
            return Err(invalid("sslnegotiation=direct needs sslmode=require or stronger"));
        }
        let versions = [("TLSv1", 0), ("TLSv1.1", 1), ("TLSv1.2", 2), ("TLSv1.3", 3)];
        let lowest = parameters.choice("ssl_min_protocol_version", &versions)?.unwrap_or(2);
        let highest = parameters.choice("ssl_max_protocol_version", &versions[2..])?.unwrap_or(3);
        if lowest > highest {
            return Err(invalid("ssl_min_protocol_version is above ssl_max_protocol_version"));
        }
        let file = |parameter, default| File {
            parameter,
            named: parameters.get(parameter).map(PathBuf::from),
            default: home.map(|home| home.join(".postgresql").join(default)),
        };
        let mut certificate = file("sslcert", "postgresql.crt");
        if parameters.choice("sslcertmode", &[("disable", true), ("allow", false)])? == Some(true) {
            (certificate.named, certificate.default) = (None, None);
        }
        Ok(Self {
            mode,
            negotiation,
            system_roots,
            versions: [lowest, highest]
                .map(|minor| if minor < 3 { SslVersion::TLS1_2 } else { SslVersion::TLS1_3 }),
            sni: parameters.number("sslsni")? != Some(0),
            roots: file("sslrootcert", "root.crt"),
            revoked: file("sslcrl", "root.crl"),
            certificate,
            key: file("sslkey", "postgresql.key"),
        })
    }

    /// The ways to try a TCP connection, in order.
    pub(crate) fn attempts(&self) -> &'static [SslMode] {
        match self.mode {
            Mode::Disable => &[SslMode::Disable],
            Mode::Allow => &[SslMode::Disable, SslMode::Require],
            // Unlike libpq, a certificate that fails against named roots is no reason to go without.
            Mode::Prefer if self.roots.named.is_some() => &[SslMode::Prefer],
            Mode::Prefer => &[SslMode::Prefer, SslMode::Disable],
            _ => &[SslMode::Require],
        }
    }

    /// Reads the files afresh, so that certificates can rotate under a running process.
    pub(crate) fn connector(&self) -> Result<Connector> {
        let mut context = self.context().map_err(invalid)?;
        self.trust(&mut context)?;
        self.identify(&mut context)?;
        let check_name = self.mode == Mode::VerifyFull;
        Ok(Connector { context: context.build(), sni: self.sni, check_name })
    }

    fn context(&self) -> Result<SslContextBuilder, ErrorStack> {
        let mut context = SslContext::builder(SslMethod::tls_client())?;
        context.set_min_proto_version(Some(self.versions[0]))?;
        context.set_max_proto_version(Some(self.versions[1]))?;
        context.set_alpn_protos(b"\x0apostgresql")?;
        // A write that had to wait is tried again from a buffer that may have moved and grown.
        context.set_mode(
            ssl::SslMode::ACCEPT_MOVING_WRITE_BUFFER | ssl::SslMode::ENABLE_PARTIAL_WRITE,
        );
        context.set_read_ahead(true);
        Ok(context)
    }

    /// Without roots, the connection is only encrypted.
    fn trust(&self, context: &mut SslContextBuilder) -> Result<()> {
        if self.system_roots {
            context.set_default_verify_paths().map_err(invalid)?;
        } else if self.roots.load(|path| Ok(context.set_ca_file(path)?))?.is_none() {
            return match self.mode < Mode::VerifyCa {
                true => Ok(()),
                false => Err(invalid(
                    "there is no root certificate to verify the server with; \
                     set sslrootcert to a PEM file, or to `system` for the system's roots",
                )),
            };
        }
        context.set_verify(SslVerifyMode::PEER);
        let revoked = self.revoked.load(|path| {
            let files = context.cert_store_mut().add_lookup(X509Lookup::file())?;
            Ok(files.load_crl_file(path, SslFiletype::PEM)?)
        })?;
        let flags = match revoked {
            Some(_) => X509VerifyFlags::CRL_CHECK | X509VerifyFlags::CRL_CHECK_ALL,
            // A named root need not be self-signed.
            None => X509VerifyFlags::PARTIAL_CHAIN,
        };
        context.verify_param_mut().set_flags(flags).map_err(invalid)
    }

    fn identify(&self, context: &mut SslContextBuilder) -> Result<()> {
        if self.certificate.load(|path| Ok(context.set_certificate_chain_file(path)?))?.is_none() {
            return Ok(());
        }
        // Without a passphrase to try, OpenSSL would ask for one on the terminal.
        let read = |path: &str| Ok(PKey::private_key_from_pem_passphrase(&fs::read(path)?, b"")?);
        let key =
            self.key.load(read)?.ok_or_else(|| invalid("sslcert needs its key; set sslkey"))?;
        (context.set_private_key(&key).and_then(|()| context.check_private_key()))
            .map_err(|error| invalid(format!("sslcert and sslkey are not a usable pair: {error}")))
    }
}
