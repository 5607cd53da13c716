//! What a page says of the act that led to it. The query gives only a word and numbers, so that a link cannot put its
//! own text there.

use crate::{
    fields::Fields,
    shared::bulk::{self, Tally},
};
use maud::{Markup, html};

pub(super) fn notice(query: &Fields) -> Markup {
    let number = |name| query.parse::<u64>(name).ok().flatten().unwrap_or(0);
    let (good, text) = match query.get("done").unwrap_or_default() {
        "applied" => (true, "Done.".into()),
        "already_satisfied" => (true, "Nothing was done: that was already so.".into()),
        "not_eligible" => (false, "Nothing was done: its state does not allow that.".into()),
        "moved" => (false, "Nothing was done: it has changed since the page showed it. This is how it stands now.".into()),
        "gone" => (false, "Nothing was done: it no longer exists.".into()),
        "duplicate" => (true, "That signal had been sent already.".into()),
        "overlaps" => (false, "Nothing was done: its last job is unfinished, and this schedule skips then.".into()),
        "in_doubt" => (false, "Its run was stopped, and may have had its effect. It is not cancelled, and needs repair.".into()),
        "under_cancel" => (false, "It does not run again, since its flow, saga or parent was cancelled.".into()),
        "descendants" => (true, "It keeps its state. The cancel goes to its descendants.".into()),
        word => {
            let Ok(action) = word.parse() else { return html! {} };
            let tally = Tally { applied: number("applied"), in_doubt: number("in_doubt"), passed_over: number("passed_over"), ..Tally::default() };
            (tally.applied > 0 && tally.in_doubt == 0, bulk::done(action, &tally))
        }
    };
    html! { p #done.notice.good[good].warn[!good] role="status" { (text) } }
}
