use crate::support::*;
use ff_backend_sqlite::{SqliteBackend, migrate};
use ff_core::{ErrorClass::*, backend::*};
use std::fs;

#[tokio::test]
async fn every_form_of_a_url_opens_the_same_file() {
    let file = File::new();
    let id = file.open().await.info().await.unwrap().id;
    let absolute = file.path.display().to_string();
    let up = "../".repeat(std::env::current_dir().unwrap().components().count());
    for url in [
        format!("sqlite://{absolute}"),
        format!("SQLite:{absolute}?synchronous=FULL&mode=rwc"),
        format!("sqlite:{up}{absolute}"),
        format!("sqlite://{up}{}", absolute.replace("jobs", "j%6Fbs")),
    ] {
        assert_eq!(open(&url).await.unwrap().info().await.unwrap().id, id, "{url}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn an_open_store_keeps_its_file_when_a_link_is_changed() {
    let (ours, other) = (File::new(), File::new());
    drop((ours.open().await, other.open().await));
    let link = ours.path.with_file_name("current.db");
    std::os::unix::fs::symlink(&ours.path, &link).unwrap();
    let backend = open(&format!("sqlite:{}", link.display())).await.unwrap();
    fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink(&other.path, &link).unwrap();
    apply(&backend, create([1])).await;
    assert!(stored(&backend, 1).await.is_some());
}

#[tokio::test]
async fn an_unreadable_url_is_refused_by_name() {
    for (url, words) in [
        ("jobs.db", "does not start with \"sqlite:\""),
        ("sqlite:", "names no file"),
        ("sqlite://?synchronous=full", "names no file"),
        ("sqlite:data/", "names no file"),
        ("sqlite:memory:", "for memory write sqlite::memory:"),
        ("sqlite:a%00b", "U+0000"),
        ("sqlite:a%FF", "not UTF-8"),
        ("sqlite:a.db?mode=ro", "unknown option \"mode\""),
        ("sqlite:a.db?synchronous=off", "\"off\"; use normal or full"),
        ("sqlite:a.db?synchronous=full&synchronous=normal", "twice"),
    ] {
        refused(open(url).await, Validation, words);
    }
}

#[tokio::test]
async fn a_refusal_shows_no_password() {
    for url in ["postgres://me:secret@db/x", "sqlite://me:secret@db/x", "sqlite:a.db?key=secret"] {
        let error = open(url).await.unwrap_err();
        assert!(error.class() == Validation && !error.to_string().contains("secret"), "{error}");
    }
}

#[tokio::test]
async fn each_store_in_memory_is_its_own() {
    let one = open("sqlite::memory:").await.unwrap();
    let other = open("sqlite://:memory:").await.unwrap();
    apply(&one, create([1, 2])).await;
    assert_eq!(one.take(&take(1)).await.unwrap()[0].place.position.id(), id(1));
    assert_eq!(one.take(&take(1)).await.unwrap()[0].place.position.id(), id(2));
    assert_eq!(stored(&other, 1).await, None);
    assert_eq!(finding(&one, "durability").await.severity, Severity::Warning);
}

#[tokio::test]
async fn opening_without_create_writes_nothing_and_names_the_url() {
    let file = File::new();
    let existing = async |url: &str| SqliteBackend::open(url, &OpenOptions::existing("x")).await;
    refused(existing(&file.url).await, NotFound, &file.url);
    refused(existing("sqlite::memory:").await, NotFound, "sqlite::memory:");
    assert!(file.names().is_empty());

    file.outside().execute_batch("CREATE TABLE orders (id)").unwrap();
    for _without_then_with_a_store in 0..2 {
        let before = fs::read(&file.path).unwrap();
        refused(existing(&file.url).await, NotFound, &file.url);
        assert!(fs::read(&file.path).unwrap() == before);
        assert_eq!(file.names(), ["jobs.db"]);
        file.open().await.close().await;
    }
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused_untouched() {
    let file = File::new();
    for text in ["These are my notes.\n".repeat(99), "hi\n".into(), "x".into()] {
        fs::write(&file.path, &text).unwrap();
        refused(open(&file.url).await, Validation, "is not a SQLite database");
        refused(migrate(&file.url).await, Validation, "is not a SQLite database");
        assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
    }
}

#[tokio::test]
async fn a_missing_folder_and_a_folder_are_named() {
    let file = File::new();
    let folder = file.folder.path().display();
    let missing = format!("the folder {folder}/none does not exist");
    refused(open(&format!("sqlite:{folder}/none/jobs.db")).await, Validation, &missing);
    refused(open(&format!("sqlite:{folder}")).await, Validation, "it is a folder");
}

#[tokio::test]
async fn a_read_only_file_can_be_inspected_and_refuses_writes() {
    let file = File::new();
    let backend = file.open().await;
    apply(&backend, create([1])).await;
    backend.close().await;
    // Permissions do not bind root, but an unknown write version in the header binds everyone.
    let mut bytes = fs::read(&file.path).unwrap();
    bytes[18] = 3;
    fs::write(&file.path, bytes).unwrap();

    let backend = SqliteBackend::open(&file.url, &OpenOptions::existing("default")).await.unwrap();
    assert!(stored(&backend, 1).await.is_some());
    refused(backend.commit(&create([2])).await, MaintenanceRequired, "is read-only");
}

#[tokio::test]
async fn the_application_keeps_its_names_and_its_user_version() {
    let file = File::new();
    file.outside().execute_batch("PRAGMA user_version = 41").unwrap();
    apply(&file.open().await, create([1])).await;
    assert_eq!(file.ask::<i64>("PRAGMA user_version"), 41);
    assert_eq!(file.ask::<String>("PRAGMA journal_mode"), "wal");
    assert_eq!(file.ask::<i64>("SELECT count(*) FROM sqlite_schema WHERE name NOT GLOB 'ff_*'"), 0);
}

#[tokio::test]
async fn findings_follow_the_durability_and_the_journal_mode() {
    let file = File::new();
    let full = open(&format!("sqlite:{}", file.path.display())).await.unwrap();
    let findings = full.info().await.unwrap().findings;
    let checks: Vec<_> = findings.iter().map(|it| (it.check.as_str(), it.severity)).collect();
    assert_eq!(checks, ["version", "durability", "wal", "edit_guard"].map(|it| (it, Severity::Ok)));
    full.close().await;

    file.outside().execute_batch("PRAGMA journal_mode = DELETE").unwrap();
    let normal = SqliteBackend::open(&file.url, &OpenOptions::existing("default")).await.unwrap();
    assert!(finding(&normal, "durability").await.mend.unwrap().contains("synchronous=normal"));
    assert!(finding(&normal, "wal").await.mend.unwrap().contains("ff migrate"));
    migrate(&file.url).await.unwrap();
    assert_eq!(finding(&normal, "wal").await.severity, Severity::Ok);
}

#[tokio::test]
async fn a_file_that_is_deleted_while_it_is_open_is_reported() {
    let file = File::new();
    let backend = open(&file.url).await.unwrap();
    backend.info().await.unwrap();
    std::fs::remove_file(&file.path).unwrap();
    let found = finding(&backend, "durability").await;
    assert!(found.severity == Severity::Error && found.message.contains("deleted"), "{found:?}");
}
