//! `sslmode` and certificates against real servers.

use crate::support::*;
use ff_core::{ErrorClass::*, backend::Backend};
use ff_testbed::{Certificate, Postgres};
use std::{fs, path::Path, process::Command};

fn openssl(folder: &Path, arguments: &str) {
    let arguments = arguments.split_whitespace();
    let made = Command::new("openssl").args(arguments).current_dir(folder).output().unwrap();
    assert!(made.status.success(), "{made:?}");
}

/// Makes a self-signed authority that names `localhost` only as its common name.
fn self_signed(folder: &Path) -> String {
    let arguments = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost \
        -keyout own.key -out own.crt";
    openssl(folder, arguments);
    folder.join("own.crt").display().to_string()
}

#[tokio::test]
async fn each_sslmode_verifies_what_psql_does() {
    let server = Postgres::builder().tls().password("secret").start().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (right, wrong) = (server.ca_file().unwrap().display(), self_signed(folder.path()));
    let port = server.address().port();
    let at = |host: &str, query: &str| format!("postgres://postgres:secret@{host}:{port}?{query}");

    for (host, query) in [
        ("localhost", String::new()),
        ("localhost", "sslmode=allow".into()),
        ("localhost", "sslmode=prefer".into()),
        ("127.0.0.1", "sslmode=require&channel_binding=require".into()),
        ("127.0.0.1", "sslmode=require&ssl_max_protocol_version=TLSv1.2".into()),
        ("127.0.0.1", format!("sslmode=require&sslrootcert={right}")),
        ("127.0.0.1", format!("sslmode=verify-ca&sslrootcert={right}")),
        ("localhost", format!("sslmode=verify-full&sslrootcert={right}")),
        ("localhost", format!("sslmode=verify-full&sslrootcert={right}&hostaddr=127.0.0.1")),
    ] {
        let findings = open(&at(host, &query)).await.info().await.unwrap().findings;
        assert!(findings.iter().all(|finding| finding.check != "wake_ups"), "taken for a pooler");
    }
    for (host, query, words) in [
        ("localhost", "sslmode=disable".into(), "pg_hba.conf"),
        ("localhost", "sslmode=verify-full".into(), "no root certificate"),
        ("localhost", "sslmode=require&sslrootcert=/absent.pem".into(), "cannot be read"),
        ("localhost", "sslrootcert=system".into(), "certificate"),
        ("localhost", format!("sslmode=require&sslrootcert={wrong}"), "unable to get local issuer"),
        (
            "localhost",
            format!("sslmode=verify-ca&sslrootcert={wrong}"),
            "unable to get local issuer",
        ),
        ("127.0.0.1", format!("sslmode=verify-full&sslrootcert={right}"), "IP address mismatch"),
    ] {
        assert_error(try_open(&at(host, &query)).await, Validation, words);
    }
    let mistyped = at("localhost", "sslmode=allow").replace("secret", "wrong");
    assert_error(try_open(&mistyped).await, Validation, "password authentication failed");
    // TLS does not apply to a socket.
    let socket = server.socket_folder().display();
    open(&format!("postgres:///postgres?host={socket}&port={port}&user=postgres&password=secret&sslmode=verify-full")).await;
}

#[tokio::test]
async fn a_server_without_tls_is_refused_until_it_has_its_own_certificate() {
    let server = Postgres::start().unwrap();
    let port = server.address().port();
    let required = with_parameter(&server.url(), "sslmode=require");
    assert_error(try_open(&required).await, Validation, "does not support TLS");

    let folder = tempfile::tempdir().unwrap();
    let root = self_signed(folder.path());
    for file in ["own.crt", "own.key"] {
        // The server writes them, so that it owns them.
        let pem = fs::read_to_string(folder.path().join(file)).unwrap();
        let lines = format!("SELECT unnest(string_to_array('{pem}', chr(10)))");
        server.sql(&format!("COPY ({lines}) TO PROGRAM 'umask 077; cat > {file}'")).unwrap();
    }
    for setting in ["ssl_cert_file = 'own.crt'", "ssl_key_file = 'own.key'", "ssl = on"] {
        server.sql(&format!("ALTER SYSTEM SET {setting}")).unwrap();
    }
    server.sql("SELECT pg_reload_conf()").unwrap();
    eventually(async || try_open(&required).await.ok()).await;
    let verified =
        |host| format!("postgres://postgres@{host}:{port}?sslmode=verify-full&sslrootcert={root}");
    open(&verified("localhost")).await;
    let other = tempfile::tempdir().unwrap();
    let mistrusted = format!("sslmode=prefer&sslrootcert={}", self_signed(other.path()));
    let refused = try_open(&with_parameter(&server.url(), &mistrusted)).await;
    assert_error(refused, Validation, "certificate");
    assert_error(try_open(&verified("127.0.0.1")).await, Validation, "certificate");
}

#[tokio::test]
async fn certificates_that_psql_accepts_are_accepted_for_their_own_host_alone() {
    for (certificate, own, other) in [
        (Certificate::Version1("localhost"), "localhost", "127.0.0.1"),
        (Certificate::Version1("127.0.0.1"), "127.0.0.1", "localhost"),
        (Certificate::SelfSigned("127.0.0.1"), "127.0.0.1", "localhost"),
    ] {
        let server = Postgres::builder().tls_with(certificate).password("secret").start().unwrap();
        let (port, root) = (server.address().port(), server.ca_file().unwrap().display());
        let at = |host: &str, query: &str| {
            format!("postgres://postgres:secret@{host}:{port}?sslrootcert={root}&{query}")
        };
        open(&at(own, "sslmode=verify-full&channel_binding=require")).await;
        open(&at(other, "sslmode=verify-ca&ssl_max_protocol_version=TLSv1.2")).await;
        assert_error(try_open(&at(other, "sslmode=verify-full")).await, Validation, "mismatch");
    }
}

#[tokio::test]
async fn a_client_certificate_logs_in_and_a_revoked_server_is_refused() {
    let server = Postgres::builder().tls().setting("ssl_ca_file", "../ca.crt").start().unwrap();
    let (folder, url) = (server.socket_folder(), server.url());
    let with = |files: &[(&str, &str)]| {
        let named = files.iter().map(|(name, file)| format!("&{name}={}/{file}", folder.display()));
        format!("{url}?sslmode=require{}", named.collect::<String>())
    };

    let authority = "[ca]\ndefault_ca = own\n[own]\ndatabase = index\ndefault_md = sha256\n\
        default_crl_days = 2\ncertificate = ca.crt\nprivate_key = ca.key\n";
    fs::write(folder.join("ca.cnf"), authority).unwrap();
    fs::write(folder.join("index"), "").unwrap();
    for step in [
        "ca -config ca.cnf -gencrl -out before.crl",
        "ca -config ca.cnf -revoke server.crt",
        "ca -config ca.cnf -gencrl -out after.crl",
        "req -new -newkey rsa:2048 -nodes -subj /CN=postgres -keyout client.key -out client.csr",
        "x509 -req -in client.csr -CA ca.crt -CAkey ca.key -set_serial 3 -out client.crt",
        "pkey -in client.key -aes128 -passout pass:s3cret -out locked.key",
    ] {
        openssl(folder, step);
    }
    open(&with(&[("sslrootcert", "ca.crt"), ("sslcrl", "before.crl")])).await;
    // The server's own certificate serves as a root too.
    open(&with(&[("sslrootcert", "server.crt")])).await;
    let revoked = try_open(&with(&[("sslrootcert", "ca.crt"), ("sslcrl", "after.crl")])).await;
    assert_error(revoked, Validation, "revoked");

    let rules = "local all all trust\nhostssl all all 127.0.0.1/32 cert\n";
    fs::write(folder.join("pg_hba.conf"), rules).unwrap();
    server.sql("SELECT pg_reload_conf()").unwrap();
    eventually(async || try_open(&with(&[])).await.err()).await;
    let backend = open(&with(&[("sslcert", "client.crt"), ("sslkey", "client.key")])).await;
    let (mut large, entry) = (change(), vec![7; 8 << 20]);
    large.feed = Some(entry.clone().into());
    apply(&backend, large).await;
    assert!(feed(&backend, 0).await == [entry]);
    self_signed(folder);
    for (certificate, key, words) in [
        ("client.crt", "locked.key", "unencrypted"),
        ("client.crt", "own.key", "not a usable pair"),
        ("client.key", "client.key", "sslcert"),
    ] {
        let refused = try_open(&with(&[("sslcert", certificate), ("sslkey", key)])).await;
        assert_error(refused, Validation, words);
    }
}
