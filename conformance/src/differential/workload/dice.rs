//! Choices that follow from a seed.

use bytes::Bytes;
use ff_core::Span;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::RangeInclusive;

/// A source of choices, which are the same on every machine.
#[derive(Debug, Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice of a seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for something else.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// A number from 0 to `end - 1`.
    pub fn below(&mut self, end: u32) -> u32 {
        self.0.random_range(0..end)
    }

    /// A number in a range.
    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    /// True so many times in a hundred.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// What `make` gives, so many times in a hundred.
    pub fn maybe<T>(&mut self, chance: u32, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.percent(chance).then(|| make(self))
    }

    /// One of some fixed choices.
    pub fn pick<T: Clone, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N as u32) as usize].clone()
    }

    /// One of the items, and most often one of the last few.
    pub fn recent<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        let reach = items.len().min(self.pick([2, 8, 8, usize::MAX]));
        (reach > 0).then(|| items[items.len() - 1 - self.below(reach as u32) as usize].clone())
    }

    /// A quarter of a second to `most` seconds, in quarters, so that deadlines often coincide.
    pub fn span(&mut self, most: u32) -> Span {
        Span::from_millis(250 * u64::from(self.within(1..=4 * most)))
    }

    /// A JSON number that is all but surely new.
    pub fn number(&mut self) -> Bytes {
        (self.seed() >> 16).to_string().into()
    }
}
