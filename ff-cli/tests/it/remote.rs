//! `ff` with a server's URL. The tests named `served` run many more commands so.

use crate::kit::{Ran, Store, TOKEN, assert_has};
use openssl::ssl::{Ssl, SslAcceptor, SslFiletype, SslMethod};
use serde_json::json;
use std::{pin::Pin, process::Command};
use tokio::net::{TcpListener, TcpStream};

fn with_token(store: &Store, token: &str, arguments: &str) -> Ran {
    store.command(&format!("--json {arguments}")).env("FF_TOKEN", token).output().unwrap().into()
}

#[test]
fn the_commands_for_operators_work_through_a_server() {
    let store = Store::served();
    store.write("flow.json", r#"{"members":[{"name":"a","kind":"k"}]}"#);
    store.write("saga.json", r#"{"steps":[{"name":"a","kind":"k"}]}"#);
    let [flow, saga] =
        ["flow", "saga"].map(|it| store.field(&format!("{it} submit {it}.json"), "id"));
    let id = store.enqueue("k --key one");
    store.refuses(&format!("flow wait {flow} --timeout 50ms"), "timed_out", &["running"]);
    store.drain("cat");
    for wait in [format!("flow wait {flow}"), format!("saga wait {saga}"), format!("wait {id}")] {
        assert_eq!(store.field(&format!("{wait} --check"), "state"), "completed");
    }
    for (command, field, value) in [
        ("find k one", "id", id.as_str()),
        (&format!("save {id}"), "kind", "k"),
        ("stats", "completed", "3"),
        ("lane pause default", "outcome", "applied"),
        ("limit set --lane a --concurrency 1", "outcome", "applied"),
        ("budget set b --hard tokens=1", "name", "b"),
        ("settings show", "max_payload", "1048576"),
        ("token create ann --role read", "name", "ann"),
    ] {
        assert_eq!(store.field(command, field), value, "{command}");
    }
    store.one("schedule set nightly k --cron @midnight");
    assert_eq!(store.column("schedule list", "name"), ["nightly"]);
    assert!(store.json("events --consumer c --type completion").len() >= 3);
    assert_eq!(store.json("events --consumer c --type completion").len(), 0);
    for command in ["doctor", "verify", "tick"] {
        assert!(!store.json(command).is_empty(), "{command}");
    }
}

#[test]
fn a_file_is_checked_whole_before_a_server_gets_any_of_it() {
    let store = Store::served();
    store.write("jobs", "{\"kind\":\"k\"}\n{\"kind\":\"k\",\"max_attempts\":0}\n");
    store.refuses("enqueue --file jobs", "validation", &["line 2", "max_attempts"]);
    assert!(store.json("list").is_empty());
}

#[test]
fn a_command_that_needs_the_store_is_refused_by_name_and_touches_nothing() {
    let store = Store::served();
    let delete = format!("namespace delete {} --yes", store.namespace);
    let commands = ["demo", "migrate", "namespace list", &delete, "export a", "import a", "unseal"];
    for command in commands.into_iter().chain(["copy --to sqlite:a", "serve --listen 127.0.0.1:0"])
    {
        let name = format!("`ff {}` needs the store itself", command.split(' ').next().unwrap());
        store.refuses(command, "validation", &[&name]);
    }
    let copy = format!("--url sqlite:jobs.db copy --to {}", store.url);
    store.refuses(&copy, "validation", &["`ff copy --to` needs the store itself"]);
    assert!(!store.path("a").exists());
    store.enqueue("unsealed");
}

#[test]
fn a_token_s_role_bounds_ff_and_its_name_is_the_actor() {
    let store = Store::served();
    let [worker, ann] = ["w --role work", "ann --role admin"]
        .map(|it| store.field(&format!("token create {it}"), "token"));
    let (done, later) = (store.enqueue("k"), store.enqueue("k --lane later"));
    with_token(&store, "wrong", "work -- true").refused("validation", &["token is wrong"]);
    let worked = with_token(&store, &worker, "work --drain -- true").ok();
    assert_eq!((&*worked.stderr, &store.show(&done)["state"]), ("", &json!("completed")));

    with_token(&store, &worker, &format!("cancel {later}")).refused("validation", &["admin"]);
    with_token(&store, &ann, &format!("cancel {later}")).ok();
    assert_has(store.json(&format!("history {later}")).last().unwrap(), json!({ "actor": "ann" }));
}

#[test]
fn a_namespace_that_is_named_must_be_the_server_s() {
    let store = Store::served();
    let words = [store.namespace.as_str(), "stäging 100%"];
    store.refuses("--namespace 'stäging 100%' enqueue k", "validation", &words);
    store.refuses("enqueue k --namespace default", "validation", &[&store.namespace]);
    assert!(store.json("list").is_empty());

    let id = store.enqueue("k");
    let mut work = store.command("work --drain --share-token -- sh -c '$FF receipt $FF_HANDLE r'");
    Ran::from(work.env_remove("FF_NAMESPACE").output().unwrap()).ok();
    assert_has(&store.show(&id), json!({ "state": "completed", "receipt": "r" }));
}

#[test]
fn the_token_is_in_no_log_and_reaches_a_command_only_if_it_is_shared() {
    let store = Store::served();
    let flag = format!("--token {TOKEN} --share-token");
    for (flags, variable, is_shared) in [
        ("", TOKEN, false),
        ("--batch 1 --kind k", TOKEN, false),
        ("--share-token", TOKEN, true),
        (&flag, "other", true),
    ] {
        store.enqueue("k --max-attempts 1");
        let mut work = store.command(&format!("work --drain -v {flags} -- sh -c 'env > seen'"));
        let ran =
            Ran::from(work.env("FF_TOKEN", variable).env("FF_LOG", "trace").output().unwrap());
        assert!(!ran.ok().stderr.contains(TOKEN));
        assert_eq!(store.lines("seen").concat().contains(TOKEN), is_shared, "{flags}");
    }
    let url = store.url.replace("://", &format!("://ann:{TOKEN}@"));
    assert!(
        !store
            .refuses(&format!("--url {url} list"), "validation", &["no user"])
            .stderr
            .contains(TOKEN)
    );
}

#[test]
fn https_needs_a_certificate_that_is_trusted_and_is_for_that_name() {
    let store = Store::served();
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost \
        -addext subjectAltName=DNS:localhost -keyout key -out crt";
    let made =
        Command::new("openssl").args(request.split(' ')).current_dir(store.path("")).output();
    Ran::from(made.unwrap()).ok();
    let mut acceptor = SslAcceptor::mozilla_intermediate_v5(SslMethod::tls()).unwrap();
    acceptor.set_private_key_file(store.path("key"), SslFiletype::PEM).unwrap();
    acceptor.set_certificate_chain_file(store.path("crt")).unwrap();
    let (acceptor, runtime) = (acceptor.build(), tokio::runtime::Runtime::new().unwrap());
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let port = listener.local_addr().unwrap().port();
    let server = store.url.split('/').nth(2).unwrap().to_owned();
    runtime.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let ssl = Ssl::new(acceptor.context()).unwrap();
            let mut client = tokio_openssl::SslStream::new(ssl, client).unwrap();
            if Pin::new(&mut client).accept().await.is_ok() {
                let mut server = TcpStream::connect(&server).await.unwrap();
                let _ = tokio::io::copy_bidirectional(&mut client, &mut server).await;
            }
        }
    });
    let enqueue = |host: &str, is_trusted: bool| -> Ran {
        let mut command =
            store.command(&format!("--json --url https://{host}:{port}/jobs enqueue k"));
        command.envs(is_trusted.then_some(("SSL_CERT_FILE", "crt"))).output().unwrap().into()
    };
    enqueue("localhost", false).refused("unavailable", &["certificate"]);
    enqueue("127.0.0.1", true).refused("unavailable", &["certificate"]);
    enqueue("localhost", true).ok();
    assert_eq!(store.json("list").len(), 1);
}
