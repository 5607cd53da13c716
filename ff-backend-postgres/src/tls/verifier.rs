//! Checks a server's certificate as far as the URL asks.

use crate::url::invalid;
use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_name,
    },
    crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, CertificateRevocationListDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use std::sync::Arc;
use x509_cert::{
    Certificate, TbsCertificate,
    der::{Decode, Encode, oid::db::rfc4519::CN},
    ext::pkix::SubjectAltName,
};

#[derive(Debug)]
pub(super) struct Verifier {
    /// Absent when there are no roots, so that the connection is only encrypted.
    chains: Option<Arc<WebPkiServerVerifier>>,
    /// Roots that a server may present as its own certificate.
    pinned: Vec<CertificateDer<'static>>,
    check_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub(super) fn new(
        roots: Vec<CertificateDer<'static>>,
        revoked: Vec<CertificateRevocationListDer<'static>>,
        check_name: bool,
        provider: &Arc<CryptoProvider>,
    ) -> ff_core::Result<Self> {
        let pinned = if revoked.is_empty() { roots.clone() } else { Vec::new() };
        let chains = (!roots.is_empty()).then(|| {
            let mut store = RootCertStore::empty();
            store.add_parsable_certificates(roots);
            WebPkiServerVerifier::builder_with_provider(store.into(), provider.clone())
                .with_crls(revoked)
                .enforce_revocation_expiration()
                .build()
                .map_err(|error| invalid(format!("sslrootcert or sslcrl is not usable: {error}")))
        });
        let algorithms = provider.signature_verification_algorithms;
        Ok(Self { chains: chains.transpose()?, pinned, check_name, algorithms })
    }
}

fn parse(certificate: &CertificateDer<'_>) -> Result<TbsCertificate, Error> {
    let parsed = Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?;
    Ok(parsed.tbs_certificate)
}

/// Whether a certificate without alternative names has the host as its common name.
fn has_common_name(certificate: &TbsCertificate, host: &str) -> bool {
    let mut attributes = certificate.subject.0.iter().flat_map(|part| part.0.iter());
    let name = attributes.find(|attribute| attribute.oid == CN);
    let Some(name) = name.and_then(|name| str::from_utf8(name.value.value()).ok()) else {
        return false;
    };
    let matches = match (name.strip_prefix("*."), host.split_once('.')) {
        (Some(domain), Some((_, parent))) => domain.eq_ignore_ascii_case(parent),
        _ => name.eq_ignore_ascii_case(host),
    };
    matches && matches!(certificate.get::<SubjectAltName>(), Ok(None))
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        use CertificateError::{Expired, NotValidForName, NotValidForNameContext, NotValidYet};
        let Some(chains) = &self.chains else { return Ok(ServerCertVerified::assertion()) };
        let named = if self.pinned.iter().any(|root| root == certificate) {
            // webpki refuses a self-signed authority as a server's certificate; libpq accepts it.
            let validity = parse(certificate)?.validity;
            if now.as_secs() < validity.not_before.to_unix_duration().as_secs() {
                return Err(NotValidYet.into());
            } else if now.as_secs() > validity.not_after.to_unix_duration().as_secs() {
                return Err(Expired.into());
            }
            ParsedCertificate::try_from(certificate)
                .and_then(|parsed| verify_server_name(&parsed, host))
        } else {
            // The name is checked last, so an error about it means that the chain is sound.
            match chains.verify_server_cert(certificate, intermediates, host, ocsp, now) {
                Ok(_) => Ok(()),
                Err(Error::InvalidCertificate(
                    wrong @ (NotValidForName | NotValidForNameContext { .. }),
                )) => Err(wrong.into()),
                Err(other) => return Err(other),
            }
        };
        match named {
            Err(wrong)
                if self.check_name && !has_common_name(&parse(certificate)?, &host.to_str()) =>
            {
                Err(wrong)
            }
            _ => Ok(ServerCertVerified::assertion()),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if ParsedCertificate::try_from(certificate).is_ok() {
            return crypto::verify_tls13_signature(
                message,
                certificate,
                signature,
                &self.algorithms,
            );
        }
        // webpki cannot parse the version 1 certificates that older OpenSSL makes.
        let key = parse(certificate)?.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?.into();
        crypto::verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
