//! A server's certificate, and the authority that vouches for it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use openssl::asn1::Asn1Time;
use openssl::hash::MessageDigest;
use openssl::pkey::PKey;
use openssl::x509::{X509, X509Req};

use crate::{programs::output, sandbox::Sandbox};

pub(crate) const HOST: &str = "localhost";

/// How a server's certificate is made.
#[derive(Clone, Copy, Debug)]
pub enum Certificate {
    /// By a private authority, with `localhost` as its alternative name.
    Issued,
    /// As its own authority, with this common name and no other.
    SelfSigned(&'static str),
    /// By a private authority, as X.509 version 1, with this common name. OpenSSL 3.0 makes these
    /// when it is given no extensions.
    Version1(&'static str),
}

#[derive(Debug)]
pub(crate) struct Tls {
    pub(crate) authority: PathBuf,
    pub(crate) certificate: PathBuf,
    pub(crate) key: PathBuf,
}

impl Tls {
    pub(crate) fn create(sandbox: &Sandbox, sort: Certificate) -> Result<Self> {
        sandbox.write("openssl.cnf", include_str!("openssl.cnf"))?;
        // OpenSSL keeps the mode of a file that exists, and PostgreSQL refuses a key that others can read.
        let key = sandbox.write("server.key", "")?;
        let run = |step: &str| {
            output(sandbox.command(Path::new("openssl")).args(step.split_whitespace())).map(drop)
        };
        let request = |name| format!("req -config openssl.cnf -new -sha256 -subj /CN={name}");
        run("ecparam -name prime256v1 -genkey -noout -out server.key")?;
        let folder = sandbox.folder();
        let (authority, certificate) = (folder.join("ca.crt"), folder.join("server.crt"));
        let name = match sort {
            Certificate::Issued => HOST,
            Certificate::Version1(name) => name,
            Certificate::SelfSigned(name) => {
                let own = "-x509 -days 30 -extensions self_signed -key server.key -out server.crt";
                run(&format!("{} {own}", request(name)))?;
                return Ok(Self { authority: certificate.clone(), certificate, key });
            }
        };
        run("ecparam -name prime256v1 -genkey -noout -out ca.key")?;
        let own = "-x509 -days 30 -extensions authority -key ca.key -out ca.crt";
        run(&format!("{} {own}", request("ff-testbed")))?;
        run(&format!("{} -key server.key -out server.csr", request(name)))?;
        match sort {
            Certificate::Issued => run(
                "x509 -req -sha256 -days 30 -extfile openssl.cnf -extensions server -in server.csr \
                 -CA ca.crt -CAkey ca.key -set_serial 2 -out server.crt",
            )?,
            _ => drop(sandbox.write("server.crt", &version_1(folder)?)?),
        }
        Ok(Self { authority, certificate, key })
    }
}

/// Signs the request with the library, since the command makes version 3 from OpenSSL 3.2 on.
fn version_1(folder: &Path) -> Result<String> {
    let read = |name| fs::read(folder.join(name));
    let request = X509Req::from_pem(&read("server.csr")?)?;
    let mut certificate = X509::builder()?;
    certificate.set_version(0)?;
    certificate.set_subject_name(request.subject_name())?;
    certificate.set_issuer_name(X509::from_pem(&read("ca.crt")?)?.subject_name())?;
    certificate.set_pubkey(&*request.public_key()?)?;
    certificate.set_not_before(&*Asn1Time::days_from_now(0)?)?;
    certificate.set_not_after(&*Asn1Time::days_from_now(30)?)?;
    certificate.sign(&*PKey::private_key_from_pem(&read("ca.key")?)?, MessageDigest::sha256())?;
    Ok(String::from_utf8(certificate.build().to_pem()?)?)
}
