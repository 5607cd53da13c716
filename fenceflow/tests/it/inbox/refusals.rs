//! What SQL refuses, and what admission does.

use super::*;

#[test]
fn what_sql_can_tell_raises_and_leaves_nothing() {
    on_both(async |_, mut db| {
        let long = "é".repeat(128);
        for (kind, payload, options, cause) in [
            ("", "1", "{}", "kind must be 1 to 255 bytes"),
            (&long, "1", "{}", "kind must be 1 to 255 bytes"),
            ("Task", "{", "{}", "json"),
            ("Task", "1", "{", "json"),
            ("Task", "1", "[]", "options must be a json object"),
        ] {
            let error = db.try_enqueue(kind, payload, options).await.unwrap_err();
            assert!(error.to_lowercase().contains(cause), "{error}");
        }
        let huge = db.either(
            "INSERT INTO ff_enqueue (kind, payload, namespace) VALUES ('a', zeroblob(67108865), $NS)",
            "SELECT fenceflow.enqueue_bytes('a', repeat(repeat('x', 8193), 8192)::bytea, NULL, $NS)",
        );
        assert!(db.ask(huge).await.unwrap_err().contains("above 64 MiB"));

        assert_eq!(db.records("IQ").await, 0);

        db.namespace = "nowhere".into();
        let error = db.try_enqueue("Task", "1", "{}").await.unwrap_err();
        assert!(
            error.contains(db.either("no such namespace", "42704 there is no namespace 'nowhere'"))
        );
    });
}

#[test]
fn all_else_becomes_a_dead_letter_that_names_the_cause_and_never_runs() {
    on_both(async |Store { engine, .. }, db| {
        let large = format!("\"{}\"", "x".repeat(1 << 20));
        let cases = [
            ("Double", "1", r#""delay": "soon""#, "delay: \"soon\""),
            ("Double", "1", r#""priority": "high""#, "priority: invalid type"),
            (
                "Double",
                "1",
                r#""key": "k", "debounce": "a", "unique": "b""#,
                "both debounce and unique",
            ),
            ("Double", &large, r#""key": "k""#, "raise max_payload"),
            ("Dou\nble", "1", r#""key": "k""#, "control character"),
        ];
        let mut ids = Vec::new();
        for (kind, payload, options, _) in cases {
            let options = format!(r#"{{"lane": "mail", "tags": {{"a": "b"}}, {options}}}"#);
            ids.push(db.enqueue(kind, payload, &options).await);
        }
        let neighbour = db.enqueue("Double", "2", r#"{"key": "k"}"#).await;
        for (id, (_, payload, _, cause)) in ids.iter().zip(cases) {
            let letter = ended(engine, *id).await;
            assert_error(&letter, State::Failed, cause);
            assert_error(&letter, State::Failed, "its options were {");
            assert_eq!(letter.reason, Some(EndReason::EnqueueRefused));
            assert!(
                letter.lane == "mail"
                    && letter.tags.get("a") == Some("b")
                    && letter.payload == payload
            );
            let replay = engine.replay_execution(ReplayArgs::new(*id)).await;
            assert_refused(replay, ErrorClass::State, "enqueue it anew");
        }
        let replays = engine
            .bulk(BulkArgs::new(BulkAction::Replay, Filter::new().lane("mail")))
            .await
            .unwrap();
        assert_eq!((replays.applied, replays.passed_over), (0, 5));
        drain(engine).await;
        assert_eq!(engine.result(neighbour).await, Ok(4));
        assert_eq!(engine.verify(VerifyArgs::new()).await.unwrap().damage, []);
    });
}

#[test]
fn an_option_of_a_later_release_or_a_damaged_entry_is_never_run_as_something_else() {
    on(&sqlite_url(&tempfile::tempdir().unwrap()), async |Store { engine, .. }, db| {
        let later = db.enqueue("Task", "null", r#"{"lane": "", "from_0_3": true}"#).await;
        assert_error(&view(engine, later).await, State::Failed, "unknown field `from_0_3`");
        let with_id = |id| {
            format!("INSERT INTO ff_enqueue (kind, namespace, id) VALUES ('Task', $NS, '{id}')")
        };
        assert!(db.ask(&with_id("7".into())).await.unwrap_err().contains("leave it out"));
        db.run(&with_id(later.to_string())).await;
        db.run("INSERT INTO ff_records SELECT number, x'49ff', id, x'' FROM ff_namespaces").await;
        tick(engine).await;
        let states = Vec::from_iter(all(engine).await.iter().map(|it| it.state));
        assert_eq!((states, db.waiting().await), (vec![State::Failed; 3], 0));
    });
}

#[test]
fn a_partitioned_namespace_is_refused_and_a_copy_into_one_admits_the_inbox_first() {
    on_both(async |Store { url, engine }, mut db| {
        let first = db.enqueue("Task", "null", r#"{"key": "k"}"#).await;
        let repeat = db.enqueue("Task", "null", r#"{"key": "k"}"#).await;
        db.namespace += "-split";
        let split = fenceflow::connect(url).namespace(&db.namespace).partitions(2).await.unwrap();
        assert!(db.try_enqueue("Task", "1", "{}").await.unwrap_err().contains("is partitioned"));
        engine.copy_to(&split, |_, _| ()).await.unwrap();
        assert_eq!(view(&split, repeat).await.id, first);
        split.destroy().await.unwrap();
    });
}
