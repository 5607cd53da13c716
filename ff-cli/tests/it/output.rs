//! What people see, and what happens when nobody reads.

use crate::kit::{Ran, Store};

#[test]
fn users_text_reaches_no_terminal_unescaped() {
    const NASTY: &str = "\x1b]0;title\x07\x1b[2J\r\u{9b}31m\u{202e}";
    let store = Store::sqlite();
    let id = store.enqueue(&format!("'a\u{202e}b' '{NASTY}' --max-attempts 1 --tag 'k=\u{2066}'"));
    let cancelled = store.enqueue("job --delay 1h");
    let arguments = [
        format!("cancel {cancelled} --reason '{NASTY}'"),
        "work --drain --verbose -- sh -c 'cat >&2; exit 1'".into(),
        format!("show {id}"),
        format!("history {id}"),
        "list".into(),
        "events".into(),
        format!("replay {id}"),
        "claim --worker w".into(),
        format!("enqueue --file '{NASTY}'"),
        format!("list --limit '{NASTY}'"),
    ];
    let all = arguments
        .map(|arguments| store.run(&arguments))
        .map(|ran| ran.stdout().to_owned() + &ran.stderr);
    for text in &all {
        assert!(
            text.chars().all(|c| c == '\n' || c == '…' || (' '..='~').contains(&c)),
            "{text:?}"
        );
    }
    for text in &all[1..6] {
        assert!(text.contains(r"\u{1b}[2J\r\u{9b}"), "{text}");
    }
}

#[test]
fn a_table_lines_up_and_has_colour_only_when_asked() {
    let store = Store::sqlite();
    store.enqueue_many(1200, "--lane bulk");
    store.enqueue("job --lane 日本語 --delay 1h");
    store.one("cancel --lane bulk");
    let expected = "\
LANE    SCHEDULED  READY  RUNNING  COMPLETED  FAILED  CANCELLED  WORKERS
bulk            0      0        0          0       0      1,200        0
日本語          1      0        0          0       0          0        0
";
    assert_eq!(store.run("stats").ok().stdout(), expected);
    let forced = store.command("stats").env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(forced.stdout.contains(&0x1b));
}

#[test]
fn a_closed_pipe_is_no_failure_and_cuts_no_write_short() {
    let store = Store::sqlite();
    store.write("jobs.jsonl", "{\"kind\":\"job\"}\n".repeat(2500));
    for arguments in
        ["--json enqueue --file jobs.jsonl", "list --limit 9999", "completions zsh", "--help"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(store.command(arguments).stdout(writer).output().unwrap()).ok();
        assert_eq!(ran.stderr, "");
    }
    assert_eq!(store.one("stats")["ready"], 2500);
}

#[test]
fn completions_offer_the_commands_and_their_words() {
    let store = Store::sqlite();
    for shell in ["bash", "zsh", "fish"] {
        let ran = store.run(&format!("completions {shell}")).ok();
        let script = ran.stdout();
        assert!(script.contains("run-now") && script.contains("needs_repair"), "{shell}");
        assert!(!script.contains("janitor"), "{shell}");
        assert_eq!(store.field(&format!("completions {shell}"), "script"), script);
    }
}
