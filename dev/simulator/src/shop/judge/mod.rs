//! Judges a shop by its books, once its work has ended. It shares no code with the rules.

mod cancels;
mod families;
mod lives;
mod money;
mod replays;
mod signals;
mod streaks;
mod undos;
mod workflows;

use super::books::Books;

pub(super) fn objections(books: &Books) -> Vec<String> {
    let lives = &lives::Lives::new(books);
    let cancels = &cancels::all(lives);
    [
        money::made_twice_or_never(lives),
        money::rents_paid_twice(lives),
        money::not_refunded(lives),
        money::keys_with_two_jobs(lives),
        cancels::leased_all_the_same(lives, cancels),
        cancels::gone_too_far(lives),
        families::run_after_their_fallback(lives),
        families::left_dead(lives),
        families::left_cancelled(lives, cancels),
        families::errors_lost(lives),
        replays::not_asked_for(lives),
        replays::ahead_of_their_parents(lives),
        replays::successors_out_of_turn(lives),
        signals::from_an_earlier_run(lives),
        signals::wrongly_refused(lives),
        signals::never_offered_again(lives),
        streaks::ended_early(lives),
        undos::out_of_turn(lives),
        undos::told_too_early(lives),
        workflows::markers_that_moved(lives),
        workflows::letters_not_posted_once(lives),
        workflows::notes_lost(lives),
    ]
    .concat()
}
