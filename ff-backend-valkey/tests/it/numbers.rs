//! Redis 7.2.0 to 7.2.4 write the Lua number 100,000,000 as `1e+8` when it is passed to a command.

use crate::support::*;
use ff_backend_valkey::migrate;
use ff_core::backend::{Backend, Change};
use ff_testbed::Valkey;

/// Stands between the library and the server, and fails a command that is given a number.
const STRICT: &str = "
local function server() return redis end
local function passing(name) return function(...) return server()[name](...) end end
local function checking(name)
  return function(...)
    for _, argument in ipairs { ... } do assert(type(argument) == 'string', 'a number for ' .. ...) end
    return server()[name](...)
  end
end
local redis = {
  register_function = redis.register_function, call = checking 'call', pcall = checking 'pcall',
  acl_check_cmd = passing 'acl_check_cmd', error_reply = passing 'error_reply',
  set_repl = passing 'set_repl', REPL_NONE = 0, REPL_ALL = 3,
}";

fn entry(body: &str) -> Change {
    let mut change = change();
    change.feed = Some(line(body));
    change
}

#[tokio::test]
async fn no_function_passes_a_number_to_a_command() {
    let server = Valkey::start().unwrap();
    open(&server.url(), "loader").await;
    let listing = server.command(&["FUNCTION", "LIST", "WITHCODE"]).unwrap();
    let (name, source) = listing[listing.find("#!lua").unwrap()..].split_once('\n').unwrap();
    server.command(&["FUNCTION", "LOAD", "REPLACE", &format!("{name}{STRICT}\n{source}")]).unwrap();

    let backend = open(&server.url(), "test").await;
    fill(&backend).await;
    assert_filled(&backend).await;
    assert_eq!(finish(&backend, 9).await, 2);
    backend.trim(1).await.unwrap();
    backend.seal(true).await.unwrap();
    backend.destroy().await.unwrap();
    assert!(server.command(&["FUNCTION", "LIST", "WITHCODE"]).unwrap().contains(STRICT));
}

#[tokio::test]
async fn the_feed_passes_its_hundred_millionth_entry() {
    let server = Valkey::start().unwrap();
    let backend = open(&server.url(), "test").await;
    server
        .command(&["HSET", "ff:{test}:meta", "newest", "99999999", "trimmed", "99999999"])
        .unwrap();
    for (position, body) in [(100_000_000, "round"), (100_000_001, "next")] {
        apply(&backend, &entry(body)).await;
        let read = backend.feed(0, 9).await.unwrap().entries;
        assert_eq!((read.len(), read[0].position, &read[0].body), (1, position, &line(body)));
        backend.trim(position).await.unwrap();
    }
    assert_eq!(server.command(&["HLEN", "ff:{test}:feed"]).unwrap(), "1");
}

#[tokio::test]
async fn the_migration_mends_a_feed_that_format_1_left_at_an_exponent() {
    let server = Valkey::start().unwrap();
    open(&server.url(), "test").await;
    let meta = ["HSET", "ff:{test}:meta", "format", "1", "newest", "1e+8", "trimmed", "99999999"];
    server.command(&meta).unwrap();
    server.command(&["HSET", "ff:{test}:feed", "1e+8", "round"]).unwrap();
    assert_eq!(migrate(&server.url(), &"test".into()).await, Ok(1));
    let backend = open(&server.url(), "test").await;
    apply(&backend, &entry("next")).await;
    let read = backend.feed(0, 9).await.unwrap().entries;
    assert!(read.iter().map(|entry| &entry.body).eq(["round", "next"]));
}
