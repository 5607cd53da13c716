//! What a rule is shown when its neighbours read the same records.

use super::{
    cache::Cache,
    reads::{Answer, Reads},
    view::{Entropy, Env, Step, Trust, Txn},
};
use bytes::Bytes;
use ff_core::{
    StoreId, Timestamp,
    backend::{CommitId, Load, Loaded, RecordKey, StoredRecord},
};
use std::sync::Arc;

const OWNER: RecordKey = Bytes::from_static(b"owner");
const PART: RecordKey = Bytes::from_static(b"part");

struct NoEntropy;

impl Entropy for NoEntropy {
    fn id(&self, _: Timestamp) -> [u8; 16] {
        [0; 16]
    }

    fn secret(&self) -> [u8; 32] {
        [0; 32]
    }
}

/// A store in which every record has the stamp and the value `version`.
#[derive(Default)]
struct Batch {
    reads: Reads,
    version: u8,
    fetches: usize,
}

impl Batch {
    fn run<T>(&mut self, rule: impl Fn(&mut Txn) -> Step<T>) -> T {
        let store = StoreId::from_bytes([0; 16]);
        let env = Env {
            store,
            namespace: "test".into(),
            seat: crate::format::Seat::WHOLE,
            release: 2,
            reads_lines_at_once: true,
            entropy: Arc::new(NoEntropy),
        };
        let version = self.version;
        let stored = |key: &RecordKey| StoredRecord {
            key: key.clone(),
            stamp: CommitId([version; 16]),
            value: vec![version].into(),
        };
        loop {
            let (now, id, mut cache) = (Timestamp::default(), CommitId([9; 16]), Cache::default());
            let mut tx = Txn::new(&env, now, id, Trust::Nothing, &mut self.reads, &mut cache, 1);
            if let Some((answer, _)) = tx.run(&rule) {
                return answer.unwrap();
            }
            let (loads, queries) = tx.into_needs().into_reads();
            self.fetches += 1;
            for query in queries {
                self.reads.add_answer(query, Answer::Scan(vec![stored(&PART)]));
            }
            for load in loads {
                let records = load.records.iter().map(|key| Some(stored(key))).collect();
                self.reads.add_loaded(load, Loaded { records, ..Loaded::default() });
            }
        }
    }

    fn reload_owner(&mut self) {
        let stamp = CommitId([self.version; 16]);
        let owner = StoredRecord { key: OWNER, stamp, value: vec![self.version].into() };
        self.reads.fetches += 1;
        self.reads.add_loaded(
            Load { records: vec![OWNER], ..Load::default() },
            Loaded { records: vec![Some(owner)], ..Loaded::default() },
        );
    }
}

type Look = fn(&mut Txn) -> Step<Option<u8>>;

const LOOKS: [Look; 2] = [|tx| tx.peek(&PART), |tx| Ok(tx.scan(&PART, None, 1)?.values()?.pop())];

fn under_guard(look: Look) -> impl Fn(&mut Txn) -> Step<(Option<u8>, Option<u8>)> {
    move |tx| Ok((tx.get(&OWNER)?, look(tx)?))
}

#[test]
fn a_read_is_made_again_when_the_record_that_vouches_for_it_turns_out_newer() {
    for look in LOOKS {
        let mut batch = Batch::default();
        assert_eq!(batch.run(under_guard(look)), (Some(0), Some(0)));
        batch.version = 1;
        batch.reload_owner();
        assert_eq!(batch.run(under_guard(look)), (Some(1), Some(1)));
    }
}

#[test]
fn a_read_is_made_again_when_a_neighbour_made_it_before_the_record_was_first_read() {
    for look in LOOKS {
        let mut batch = Batch::default();
        batch.run(look);
        batch.version = 1;
        assert_eq!(batch.run(under_guard(look)), (Some(1), Some(1)));
    }
}

#[test]
fn a_read_stands_when_the_record_is_read_again_unchanged() {
    for look in LOOKS {
        let mut batch = Batch::default();
        batch.run(under_guard(look));
        batch.reload_owner();
        batch.run(under_guard(look));
        assert_eq!(batch.fetches, 2);
    }
}

#[test]
fn of_the_reads_that_are_made_beside_a_record_only_those_of_its_snapshot_stand() {
    for (look, fetches) in LOOKS.into_iter().zip([1, 2]) {
        let mut batch = Batch::default();
        batch.run(|tx| {
            let (owner, part) = (tx.get::<u8>(&OWNER), look(tx));
            owner.and(part)
        });
        assert_eq!(batch.fetches, fetches);
    }
}

#[test]
fn a_scan_is_made_again_when_one_who_read_later_has_deleted_from_it() {
    let (mut batch, scan) = (Batch::default(), |tx: &mut Txn| tx.scan(&PART, None, 2).map(drop));
    batch.run(scan);
    batch.version = 1;
    batch.reload_owner();
    let before = batch.fetches;
    batch.run(|tx| {
        tx.each([true, false], |tx, deletes| match deletes {
            true => tx.get_bytes(&OWNER).map(|_| tx.delete(PART)),
            false => scan(tx),
        })
    });
    assert_eq!(batch.fetches, before + 1);
}
