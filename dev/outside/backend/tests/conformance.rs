//! The whole suite, from a factory and one line.

use ff_conformance::{BoxError, Damage, Extra, Factory, async_trait};
use ff_core::{
    Namespace, Result,
    backend::{Backend, OpenOptions},
};
use outside_backend::Store;
use std::sync::Arc;

#[derive(Default)]
struct Maps(Store);

#[async_trait]
impl Factory for Maps {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        Ok(Arc::new(self.0.open(options)?))
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        let connection = self.0.open(&OpenOptions::existing(namespace))?;
        let mut shelf = connection.shelf();
        let done = match damage {
            Damage::EditRow(id) => {
                let row = shelf.executions.get_mut(id).and_then(|stored| stored.row.as_mut());
                row.map(|row| row.priority += 1)
            }
            Damage::GarbleRow(id) => shelf.executions.get_mut(id).map(|stored| stored.row = None),
            Damage::RemoveRow(id) => shelf.executions.remove(id).map(drop),
            Damage::RemoveEvent(id, sequence) => {
                shelf.histories.get_mut(id).and_then(|events| events.remove(sequence)).map(drop)
            }
            Damage::LosePlace(place) => shelf.places.take(place).map(drop),
        };
        Ok(done.ok_or("there is nothing to damage")?)
    }

    fn lacks(&self) -> &[Extra] {
        &[Extra::Holds, Extra::Hints, Extra::Closing]
    }

    fn isolate(&mut self) -> bool {
        true
    }
}

ff_conformance::suite!(Maps::default);
