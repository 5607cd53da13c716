//! A private certificate authority, and a certificate from it for `localhost`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{programs::output, sandbox::Sandbox};

pub(crate) const HOST: &str = "localhost";

#[derive(Debug)]
pub(crate) struct Tls {
    pub(crate) authority: PathBuf,
    pub(crate) certificate: PathBuf,
    pub(crate) key: PathBuf,
}

impl Tls {
    pub(crate) fn create(sandbox: &Sandbox) -> Result<Self> {
        sandbox.write("openssl.cnf", include_str!("openssl.cnf"))?;
        // OpenSSL keeps the mode of a file that exists, and PostgreSQL refuses a key that others can read.
        let key = sandbox.write("server.key", "")?;
        for step in [
            "ecparam -name prime256v1 -genkey -noout -out ca.key",
            "ecparam -name prime256v1 -genkey -noout -out server.key",
            "req -config openssl.cnf -new -x509 -sha256 -days 30 -extensions authority -key ca.key \
             -subj /CN=ff-testbed -out ca.crt",
            "req -config openssl.cnf -new -key server.key -subj /CN=localhost -out server.csr",
            "x509 -req -sha256 -days 30 -extfile openssl.cnf -extensions server -in server.csr \
             -CA ca.crt -CAkey ca.key -set_serial 2 -out server.crt",
        ] {
            output(sandbox.command(Path::new("openssl")).args(step.split_whitespace()))?;
        }
        let folder = sandbox.folder();
        Ok(Self { authority: folder.join("ca.crt"), certificate: folder.join("server.crt"), key })
    }
}
