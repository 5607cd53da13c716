//! The clients' own record. It goes through a pipe and not through the store, so it outlives both a
//! killed client and a killed server.

use crate::meter::Usage;
use fenceflow::ExecutionId;
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, io::Write, time::SystemTime};

/// An execution and the epoch of one of its leases.
pub(crate) type Run = (ExecutionId, u64);

/// One line of a client's output.
#[derive(Serialize, Deserialize)]
pub(crate) enum Note {
    Connected,
    /// The engine acknowledged these jobs, by number.
    Enqueued(Vec<(u64, ExecutionId)>),
    /// The engine refused an enqueue, with an error that a retry can mend.
    Refused(String),
    /// The store acknowledged these completions.
    Completed(Vec<Run>),
    Started(Run, SystemTime),
    Returned(Run, SystemTime),
    /// An application's transaction that enqueued this job was rolled back.
    RolledBack(ExecutionId),
    Spent(Usage),
}

impl Note {
    pub(crate) fn tell(&self) {
        let line = serde_json::to_string(self).expect("a note is plain data") + "\n";
        if std::io::stdout().write_all(line.as_bytes()).is_err() {
            // The case that started this process is gone.
            std::process::exit(1);
        }
    }
}

#[derive(Default)]
pub(crate) struct Ledger {
    pub(crate) connected: usize,
    pub(crate) enqueued: HashMap<u64, ExecutionId>,
    pub(crate) refusals: Vec<String>,
    pub(crate) completed: HashMap<ExecutionId, u64>,
    pub(crate) started: HashMap<Run, SystemTime>,
    pub(crate) returned: HashMap<Run, SystemTime>,
    pub(crate) rolled_back: Vec<ExecutionId>,
    pub(crate) spent: Usage,
    /// Acknowledgements that cannot both be true.
    pub(crate) contradictions: Vec<String>,
}

impl Ledger {
    pub(crate) fn enter(&mut self, note: Note) {
        match note {
            Note::Connected => self.connected += 1,
            Note::Enqueued(jobs) => {
                for (number, id) in jobs {
                    if let Some(first) = self.enqueued.insert(number, id).filter(|old| *old != id) {
                        self.contradictions.push(format!("job {number} is both {first} and {id}"));
                    }
                }
            }
            Note::Refused(error) => self.refusals.push(error),
            Note::Completed(runs) => {
                for (id, epoch) in runs {
                    if let Some(first) = self.completed.insert(id, epoch) {
                        self.contradictions
                            .push(format!("{id} completed at epochs {first} and {epoch}"));
                    }
                }
            }
            Note::Started(run, at) => {
                if self.started.insert(run, at).is_some() {
                    self.contradictions.push(format!("{} ran twice at epoch {}", run.0, run.1));
                }
            }
            Note::Returned(run, at) => drop(self.returned.insert(run, at)),
            Note::RolledBack(id) => self.rolled_back.push(id),
            Note::Spent(usage) => self.spent = self.spent.beside(usage),
        }
    }
}
