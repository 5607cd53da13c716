//! Copy, export and import, with the memory backend or another namespace as the other side.
//!
//! These are scenarios, but they call the engine itself, since a move is not one of its operations.

mod copies;
mod files;
mod sample;
mod seals;

use super::{kit, kit::*};

pub(super) fn checks() -> Vec<Check> {
    [copies::checks(), files::checks(), seals::checks()].concat()
}

impl World {
    /// An empty namespace of the same store, whose clock shows the same time.
    async fn next_door(&self) -> Self {
        let other = self.elsewhere().await;
        other.advance_to(self.now());
        other
    }

    async fn copy_to(&self, target: &Self) -> Result<u64> {
        self.engine.copy_to(&target.engine, |_, _| ()).await
    }

    async fn export(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        self.engine.export(&mut file, |_, _| ()).await.map(|_| file)
    }

    async fn import(&self, file: &[u8]) -> Result<u64> {
        self.engine.import(file, |_, _| ()).await
    }

    /// Whether any of its partitions is.
    async fn is_sealed(&self) -> bool {
        let parts = self.store.parts().await;
        join_all(parts.iter().map(|part| part.info()))
            .await
            .into_iter()
            .any(|it| it.unwrap().sealed)
    }

    /// It holds a part of a move, and nothing can make that run or pass it on.
    async fn assert_unusable(&self) {
        self.refuses().enqueue(job()).await.is("maintenance_required", &["sealed"]);
        self.engine.unseal().await.unwrap_err().is("state", &["unfinished"]);
        self.export().await.unwrap_err().is("state", &["unfinished"]);
        assert!(self.is_sealed().await);
    }
}
