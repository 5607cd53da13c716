//! What a URL reaches: schemes, databases, passwords and TLS.

use crate::support::*;
use ff_backend_valkey::ValkeyBackend;
use ff_core::{
    EngineError,
    ErrorClass::{MaintenanceRequired, NotFound, Unavailable, Validation},
    backend::{Backend, OpenOptions},
};
use ff_testbed::{Certificate, Valkey};
use std::error::Error;

fn assert_hidden(secret: &str, error: &EngineError) {
    let shown = format!("{error} {error:?} {:?}", error.source());
    assert!(!shown.contains(secret), "{shown}");
}

#[tokio::test]
async fn the_path_picks_the_database_under_either_scheme() {
    let server = Valkey::start().unwrap();
    let address = server.address();
    apply(&open(&format!("valkey://{address}/3"), "test").await, &enqueue(0..2, 1)).await;
    assert_eq!(count(&open(&format!("redis://{address}/3"), "test").await, "ready").await, 2);
    let elsewhere = ValkeyBackend::open(&server.url(), &OpenOptions::existing("test")).await;
    refused(elsewhere, NotFound, &server.url());
    assert_eq!(server.command(&["DBSIZE"]).unwrap(), "0");
    refused(try_open(&format!("valkey://{address}/999")).await, Validation, "no database");
    refused(try_open(&format!("valkey+cluster://{address}")).await, Validation, "remove +cluster");
}

#[tokio::test]
async fn a_password_is_checked_and_never_shown() {
    let server = Valkey::builder().password("s3cret @:/?#%").start().unwrap();
    let address = server.address();
    let backend = open(&server.url(), "test").await;
    assert!(!format!("{backend:?}").contains("s3cret"));
    let missing = ValkeyBackend::open(&server.url(), &OpenOptions::existing("other")).await;
    assert_hidden("s3cret", &refused(missing, NotFound, "other"));
    let wrong = try_open(&format!("valkey://:wr0ng@{address}")).await;
    assert_hidden("wr0ng", &refused(wrong, MaintenanceRequired, "password"));
    refused(try_open(&format!("valkey://{address}")).await, MaintenanceRequired, "password");
    refused(try_open(&format!("valkey://{address}/2")).await, MaintenanceRequired, "password");
}

#[tokio::test]
async fn a_server_that_quotes_the_login_does_not_reveal_the_password() {
    let server = Valkey::builder().args(["--rename-command", "AUTH", "OTHER"]).start().unwrap();
    let error = try_open(&format!("valkey://:s3cret@{}", server.address())).await.unwrap_err();
    assert_hidden("s3cret", &error);
}

#[tokio::test]
async fn a_user_confined_to_a_namespace_works_and_a_missing_right_tears_no_commit() {
    let server = Valkey::start().unwrap();
    let grant = |rules: &str| {
        let words: Vec<_> = "ACL SETUSER app".split(' ').chain(rules.split(' ')).collect();
        server.command(&words).unwrap();
    };
    grant("on >pw ~ff:{test}:* &ff:{test}:* +@all -@dangerous +info");
    let backend = open(&format!("valkey://app:pw@{}", server.address()), "test").await;
    let _hints = backend.watch().await.unwrap();
    apply(&backend, &enqueue(0..2, 1)).await;
    assert_eq!(finish(&backend, 9).await, 2);

    grant("-zadd");
    let error = refused(backend.commit(&enqueue([5], 1)).await, MaintenanceRequired, "ZADD");
    assert!(!error.may_have_committed());
    assert_eq!(load(&backend, 5).await, None);

    grant("-info");
    assert_eq!(finding(&backend, "server").await.mend.unwrap(), "grant +info to the user");
}

#[tokio::test]
async fn tls_trusts_only_the_named_authority_and_the_certified_host() {
    let server = Valkey::builder().tls().password("s3cret").start().unwrap();
    let url = format!("{}?ca={}", server.url(), server.ca_file().unwrap().display());
    for url in [url.clone(), url.replace("valkeys:", "rediss:")] {
        let backend = open(&url, "test").await;
        let _hints = backend.watch().await.unwrap();
        assert!(backend.now().await.unwrap().as_millis() > 0);
    }
    let backend = open(&url, "test").await;
    apply(&backend, &enqueue([1], 4 << 20)).await;
    assert_eq!(load(&backend, 1).await.unwrap().payload.unwrap().len(), 4 << 20);

    refused(try_open(&server.url()).await, MaintenanceRequired, "?ca=FILE");
    let by_address = try_open(&url.replace("localhost", "127.0.0.1")).await;
    refused(by_address, MaintenanceRequired, "cannot be trusted");
    refused(try_open(&format!("{url}.missing")).await, Validation, "ca.crt.missing");
    refused(
        try_open(&server.url().replace("valkeys:", "valkey:")).await,
        Unavailable,
        "valkeys://",
    );
}

#[tokio::test]
async fn self_signed_and_version_1_certificates_are_accepted_as_valkey_cli_accepts_them() {
    for (certificate, trusted, mistrusted) in [
        (Certificate::SelfSigned("localhost"), "localhost", None),
        // Only its owner can present the very certificate that the URL names.
        (Certificate::SelfSigned("cache"), "127.0.0.1", None),
        (Certificate::Version1("localhost"), "localhost", Some("127.0.0.1")),
        (Certificate::Version1("127.0.0.1"), "127.0.0.1", Some("localhost")),
    ] {
        let server = Valkey::builder().tls_with(certificate).start().unwrap();
        assert_eq!(server.command(&["PING"]).unwrap(), "PONG");
        let (port, ca) = (server.address().port(), server.ca_file().unwrap().display());
        let at = |host| format!("valkeys://{host}:{port}?ca={ca}");
        apply(&try_open(&at(trusted)).await.unwrap(), &enqueue([1], 1)).await;
        refused(try_open(&server.url()).await, MaintenanceRequired, "cannot be trusted");
        if let Some(host) = mistrusted {
            refused(try_open(&at(host)).await, MaintenanceRequired, "mismatch");
        }
    }
    let pinned = || Valkey::builder().tls_with(Certificate::SelfSigned("localhost")).start();
    let (server, other) = (pinned().unwrap(), pinned().unwrap());
    let url = format!("{}?ca={}", server.url(), other.ca_file().unwrap().display());
    refused(try_open(&url).await, MaintenanceRequired, "cannot be trusted");
}

#[tokio::test]
async fn a_client_certificate_opens_a_server_that_demands_one() {
    let folder = tempfile::tempdir().unwrap();
    let made = std::process::Command::new("openssl")
        .args("req -x509 -newkey rsa:2048 -nodes -subj /CN=client".split(' '))
        .args("-addext extendedKeyUsage=clientAuth -keyout key.pem -out cert.pem".split(' '))
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(made.status.success(), "{made:?}");
    let [cert, key] =
        ["cert.pem", "key.pem"].map(|name| folder.path().join(name).display().to_string());
    let demand = ["--tls-auth-clients", "yes", "--tls-ca-cert-file", &cert];
    let server = Valkey::builder().tls().args(demand).start().unwrap();
    let url = format!("{}?ca={}", server.url(), server.ca_file().unwrap().display());
    refused(try_open(&url).await, Unavailable, "client certificate");
    apply(&open(&format!("{url}&cert={cert}&key={key}"), "test").await, &enqueue([1], 1)).await;
}
