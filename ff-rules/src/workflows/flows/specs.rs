//! Members that are not executions yet.

use crate::{
    format::{Flow, Role, Spec, keys},
    jobs::enqueue,
    txn::{Step, Txn},
};
use ff_core::{
    ExecutionId, FlowId,
    backend::RecordKey,
    contracts::{Member, Options},
};

impl Spec {
    pub(super) fn of((id, member): (ExecutionId, &Member)) -> Self {
        let Member { name, kind, after, options, payload, .. } = member;
        Self {
            id,
            name: name.clone(),
            kind: kind.clone(),
            is_root: after.is_empty(),
            options: options.clone().into(),
            payload: payload.clone(),
        }
    }

    pub(super) fn create(self, tx: &mut Txn, flow: &Flow, ordinal: u32) -> Step {
        let options = Options::from(self.options).or(&flow.defaults.clone().into());
        let execution = enqueue::draft(tx, self.id, &self.kind, &options, &self.payload);
        let execution = execution.linked(&self.name, Role::Member(flow.summary.id, ordinal));
        if self.is_root && !flow.stops_members() {
            return enqueue::start(tx, execution, &self.payload).map(drop);
        }
        enqueue::block(tx, execution, options.delay, &self.payload);
        Ok(())
    }
}

pub(super) fn spec_key(flow: FlowId, first: u32) -> RecordKey {
    keys::of(flow.as_bytes(), keys::SPEC, &[&first.to_be_bytes()])
}

/// Makes the executions of the next staged part.
pub(super) fn build(tx: &mut Txn, flow: &mut Flow, first: u32, total: u32) -> Step {
    let key = spec_key(flow.summary.id, first);
    let specs: Vec<Spec> = tx.expect(&key)?;
    let next = first + specs.len() as u32;
    tx.each(specs.into_iter().zip(first..), |tx, (spec, ordinal)| spec.create(tx, flow, ordinal))?;
    tx.delete(key);
    flow.building = (next < total).then_some((next, total));
    Ok(())
}
