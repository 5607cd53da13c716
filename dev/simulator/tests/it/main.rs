//! Fixed seeds. The binary runs more.

use ff_simulator::{Fault, simulate};
use std::collections::BTreeSet;

#[test]
fn fixed_seeds_meet_every_fault_and_keep_every_promise() {
    let (mut struck, mut ahead) = (BTreeSet::new(), 0);
    // The later ones lease ahead, or have partitions that fail to open.
    for seed in (0..12).chain([18, 22, 38, 42]) {
        let report = simulate(seed, false);
        assert_eq!(report.violations, [""; 0], "see `cargo run -p ff-simulator -- {seed} --trace`");
        assert!(report.executions > 0, "seed {seed} ran nothing");
        ahead += report.ahead;
        struck.extend(report.faults.into_keys());
    }
    assert_eq!(struck, Fault::ALL.into());
    assert!(ahead > 20, "only {ahead} leases were made ahead");
}

#[test]
fn a_seed_replays_exactly_and_another_does_not() {
    let mut fingerprints = BTreeSet::new();
    for seed in 101..103 {
        let report = simulate(seed, true);
        assert!(simulate(seed, true) == report, "seed {seed} went another way");
        assert!(fingerprints.insert(report.fingerprint));
    }
}
