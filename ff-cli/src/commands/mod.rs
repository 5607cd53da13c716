//! The commands, a group to a file. Each reads its flags, makes its calls and prints the answers.

pub(crate) mod acts;
mod answers;
pub(crate) mod budgets;
pub(crate) mod bulk;
pub(crate) mod completions;
pub(crate) mod enqueue;
pub(crate) mod feed;
pub(crate) mod flows;
pub(crate) mod health;
pub(crate) mod inspect;
pub(crate) mod lanes;
pub(crate) mod leases;
pub(crate) mod limits;
pub(crate) mod moving;
pub(crate) mod sagas;
pub(crate) mod schedules;
pub(crate) mod serve;
pub(crate) mod settings;
pub(crate) mod signal;
pub(crate) mod steps;
pub(crate) mod stores;
pub(crate) mod tokens;
mod waiting;
mod wholes;
