//! The processes of a run, and the faults that strike a whole process or clock.

use crate::{
    clock::MOST_SKEW,
    node::Node,
    world::{Fault, World},
};
use ff_conformance::workload::Dice;
use std::{sync::Arc, time::Duration};

/// The most that the store's clock goes back, over a whole run, in milliseconds.
pub(crate) const MOST_SETBACK: u32 = 2000;

pub(crate) struct Fleet {
    world: Arc<World>,
    dice: Dice,
    nodes: Vec<Node>,
    /// Processes that have died or are shutting down.
    replaced: Vec<Node>,
    setback_left: u32,
}

impl Fleet {
    pub(crate) fn start(world: &Arc<World>) -> Self {
        let mut dice = world.dice();
        let node = |index| Node::start(world, format!("node-{index}"), index == 0);
        let nodes = (0..dice.within(2..=3)).map(node).collect();
        Self { world: world.clone(), dice, nodes, replaced: Vec::new(), setback_left: MOST_SETBACK }
    }

    /// Gives each fault a chance to strike one process.
    pub(crate) fn disturb(&mut self) {
        let index = self.dice.below(self.nodes.len() as u32) as usize;
        for fault in
            [Fault::Pause, Fault::ClockSkew, Fault::ClockJump, Fault::Shutdown, Fault::Crash]
        {
            if self.world.strikes(fault, 40 + 2 * self.world.rate) {
                self.world.log(format_args!("{}: {fault:?}", self.nodes[index].name));
                self.strike(fault, index);
            }
        }
    }

    fn strike(&mut self, fault: Fault, index: usize) {
        let (node, dice) = (&self.nodes[index], &mut self.dice);
        match fault {
            Fault::Pause => {
                let most = dice.pick([1, 4, 8]);
                let length = dice.span(most).into();
                self.world.lingers(length);
                node.pause_for(length);
            }
            Fault::ClockSkew => {
                node.clock
                    .set_skew(i64::from(dice.within(0..=2 * MOST_SKEW)) - i64::from(MOST_SKEW));
            }
            Fault::ClockJump if dice.percent(30) => {
                let setback = dice.within(0..=self.setback_left);
                self.setback_left -= setback;
                self.world.state().jumped -= i64::from(setback);
            }
            Fault::ClockJump => self.world.state().jumped += i64::from(dice.below(6000)),
            _ => {
                if fault == Fault::Crash {
                    node.crash()
                } else {
                    node.shut_down()
                }
                let name = format!("node-{}", self.nodes.len() + self.replaced.len());
                let fresh = Node::start(&self.world, name, index == 0);
                self.replaced.push(std::mem::replace(&mut self.nodes[index], fresh));
            }
        }
    }

    pub(crate) fn set_clocks_right(&self) {
        self.nodes.iter().chain(&self.replaced).for_each(|node| node.clock.set_skew(0));
    }

    /// Shuts every process down, and objects to one that panicked or does not end.
    pub(crate) async fn shut_down(self) {
        self.nodes.iter().for_each(Node::shut_down);
        for node in self.nodes.into_iter().chain(self.replaced) {
            let name = node.name.clone();
            let objection = match tokio::time::timeout(Duration::from_secs(120), node.ended()).await
            {
                Ok(true) => continue,
                Ok(false) => format!("{name} panicked"),
                Err(_) => format!("{name} does not shut down"),
            };
            self.world.state().ledger.object(objection);
        }
    }
}
