//! The `ff` command with the scheme `maps:`. The maps live as long as the process, so others reach them through its `serve`.

use ff_core::{Result, async_trait, backend::*};
use outside_backend::Store;
use std::{process::ExitCode, sync::Arc};

struct Maps(Store);

#[async_trait]
impl ff_cli::Scheme for Maps {
    async fn open(&self, _url: &str, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        Ok(Arc::new(self.0.open(options)?))
    }

    /// Nothing outlives a release, so there is never a store to upgrade.
    async fn migrate(&self, _url: &str, _: &ff_core::Namespace) -> Result<u32> {
        Ok(0)
    }
}

fn main() -> ExitCode {
    ff_cli::Ff::new().scheme("maps", Maps(Store::default())).run()
}
