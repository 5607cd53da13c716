//! Named tokens.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        token_is_listed_by_name_until_it_is_revoked_and_both_acts_are_recorded,
        name_has_one_token_at_a_time_and_never_the_same_again,
        namespace_requires_a_token_from_its_first_on_though_all_be_revoked,
        of_engines_that_race_to_make_tokens_none_loses_anothers,
        copy_and_export_carry_tokens_and_only_their_hashes,
    ]
}

async fn make(w: &World, name: &str, role: Role) -> String {
    w.create_token(TokenArgs::new(name, role)).await.token.as_str().into()
}

async fn revoke(w: &World, name: &str) -> Effected {
    w.revoke_token(RevokeTokenArgs::new(name)).await.outcome
}

fn names(page: &Page<TokenView>) -> String {
    words(page.items.iter().map(|token| format!("{}:{}", token.name, token.role)))
}

async fn token_is_listed_by_name_until_it_is_revoked_and_both_acts_are_recorded(w: &World) {
    let made = w.create_token(TokenArgs::new("ci", Role::Produce).audit(by("ann", "builds"))).await;
    assert!(!format!("{made:?}").contains(made.token.as_str()));
    make(w, "zoe", Role::Admin).await;
    make(w, "board", Role::Read).await;
    let first = w.list_tokens(PageArgs::new().limit(2)).await;
    assert_eq!(names(&first), "board:read ci:produce");
    let ci = &first.items[1];
    assert_eq!((ci.created_at, ci.created_by.as_deref()), (START, Some("ann")));

    let gone = w.revoke_token(RevokeTokenArgs::new("ci").audit(by("bob", "leaked"))).await;
    assert_eq!(
        (gone.outcome, revoke(w, "ci").await),
        (Effected::Applied, Effected::AlreadySatisfied)
    );
    let rest = w.list_tokens(PageArgs::new().cursor(first.next.unwrap())).await;
    assert_eq!((&*names(&rest), rest.next), ("zoe:admin", None));
    assert_eq!(names(&w.second().await.list_tokens(()).await), "board:read zoe:admin");

    let events = w.feed_of(EventType::Operator).await.into_iter().filter(|it| it.actor.is_some());
    let acts = events.map(|event| format!("{}:{}", event.actor.unwrap(), event.name.unwrap()));
    assert_eq!(words(acts), "ann:token.ci=produce bob:token.ci=revoked");
}

async fn name_has_one_token_at_a_time_and_never_the_same_again(w: &World) {
    let (first, before) = (make(w, "ci", Role::Read).await, w.get_token_hashes(()).await);
    let again = TokenArgs::new("ci", Role::Admin);
    w.refuses().create_token(again).await.is("conflict", &["\"ci\"", "revoke"]);
    for bad in ["", "a\nb"] {
        let args = TokenArgs::new(bad, Role::Read);
        w.refuses().create_token(args).await.is("validation", &["token name"]);
    }
    assert_eq!(w.get_token_hashes(()).await, before);
    revoke(w, "ci").await;
    assert_ne!(make(w, "ci", Role::Read).await, first);
    let (old, new) = (&before.tokens[0], &w.get_token_hashes(()).await.tokens[0]);
    assert!(old.hash != new.hash && old.session_hash != new.session_hash);
}

async fn namespace_requires_a_token_from_its_first_on_though_all_be_revoked(w: &World) {
    revoke(w, "ci").await;
    assert!(!w.get_token_hashes(()).await.required);
    make(w, "ci", Role::Work).await;
    assert!(!w.elsewhere().await.get_token_hashes(()).await.required);
    revoke(w, "ci").await;
    w.tick_after(days(365)).await;
    let hashes = w.second().await.get_token_hashes(()).await;
    assert_eq!((hashes.required, hashes.tokens), (true, vec![]));
}

async fn of_engines_that_race_to_make_tokens_none_loses_anothers(w: &World) {
    let other = w.second().await;
    make(w, "old", Role::Admin).await;
    join(make(w, "ann", Role::Read), make(&other, "bob", Role::Work)).await;
    join(make(w, "cat", Role::Read), revoke(&other, "old")).await;
    assert_eq!(names(&w.list_tokens(()).await), "ann:read bob:work cat:read");
    let same = || TokenArgs::new("dan", Role::Read);
    let both = join(w.operations.create_token(same()), other.operations.create_token(same())).await;
    assert_ne!(both.0.is_ok(), both.1.is_ok(), "{both:?}");
}

async fn copy_and_export_carry_tokens_and_only_their_hashes(w: &World) {
    let token = make(w, "ci", Role::Produce).await;
    make(w, "gone", Role::Admin).await;
    revoke(w, "gone").await;
    let (hashes, mut file) = (w.get_token_hashes(()).await, Vec::new());
    w.engine.export(&mut file, |_, _| ()).await.unwrap();
    assert!(!file.windows(token.len()).any(|bytes| bytes == token.as_bytes()));

    let (imported, copied) = (w.elsewhere().await, w.elsewhere().await);
    imported.engine.import(&file[..], |_, _| ()).await.unwrap();
    w.engine.copy_to(&copied.engine, |_, _| ()).await.unwrap();
    // The source is sealed now, and its servers still know their callers.
    for home in [&imported, &copied, w] {
        assert_eq!(home.get_token_hashes(()).await, hashes);
        assert_eq!(names(&home.list_tokens(()).await), "ci:produce");
    }
}

/// Each of them rewrites the record of all, so this runs in memory alone.
#[cfg(test)]
#[tokio::test]
async fn namespace_holds_a_thousand_tokens_and_no_more() {
    let backend = std::sync::Arc::new(ff_engine::testing::MemoryBackend::new("default"));
    let engine = ff_engine::Engine::builder().on_current_runtime().open(backend).await.unwrap();
    let make = |n: u32| engine.create_token(TokenArgs::new(n.to_string(), Role::Read));
    assert!(join_all((0..1000).map(make)).await.iter().all(Result::is_ok));
    make(1000).await.unwrap_err().is("state", &["1000 tokens", "revoke"]);
}
