//! `sslmode` and its companions, with libpq's meanings.

mod verifier;

use crate::url::{Parameters, invalid};
use ff_core::Result;
use rustls::{
    ClientConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    version::{TLS12, TLS13},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};
use tokio_postgres::config::{SslMode, SslNegotiation};
use tokio_postgres_rustls::MakeRustlsConnect;
use verifier::Verifier;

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
    /// The lowest and highest minor version of TLS 1.
    versions: (u8, u8),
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
    fn read<T: PemObject>(&self) -> Result<Vec<T>> {
        let default = self.default.as_ref().filter(|path| path.exists());
        let Some(path) = self.named.as_ref().or(default) else { return Ok(Vec::new()) };
        let problem = match T::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>)
        {
            Ok(items) if !items.is_empty() => return Ok(items),
            Ok(_) => "it holds nothing of that sort".into(),
            Err(error) => error.to_string(),
        };
        let parameter = self.parameter;
        Err(invalid(format!(
            "{parameter} {path:?} cannot be read: {problem}; give an unencrypted PEM file"
        )))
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
            versions: (lowest, highest),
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
    pub(crate) fn connector(&self) -> Result<MakeRustlsConnect> {
        let roots: Vec<CertificateDer<'static>> = match self.system_roots {
            true => rustls_native_certs::load_native_certs().certs,
            false => self.roots.read()?,
        };
        if roots.is_empty() && self.mode >= Mode::VerifyCa {
            return Err(invalid(
                "there is no root certificate to verify the server with; \
                 set sslrootcert to a PEM file, or to `system` for the system's roots",
            ));
        }
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds everywhere")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let revoked = if roots.is_empty() { Vec::new() } else { self.revoked.read()? };
        let verifier = Verifier::new(roots, revoked, self.mode == Mode::VerifyFull, &provider)?;
        let allowed = self.versions.0..=self.versions.1;
        let versions = [(2, &TLS12), (3, &TLS13)].into_iter();
        let versions: Vec<_> =
            versions.filter(|(n, _)| allowed.contains(n)).map(|(_, v)| v).collect();
        let builder = ClientConfig::builder_with_provider(provider)
            .with_protocol_versions(&versions)
            .map_err(invalid)?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let chain = self.certificate.read()?;
        let mut config = if chain.is_empty() {
            builder.with_no_client_auth()
        } else {
            let key = self.key.read::<PrivateKeyDer<'static>>()?.into_iter().next();
            let key = key.ok_or_else(|| invalid("sslcert needs its key; set sslkey"))?;
            builder.with_client_auth_cert(chain, key).map_err(|error| {
                invalid(format!("sslcert and sslkey are not a usable pair: {error}"))
            })?
        };
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        config.enable_sni = self.sni;
        Ok(MakeRustlsConnect::new(config))
    }
}
