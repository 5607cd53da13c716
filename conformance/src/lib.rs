//! The suite that every Fenceflow backend must pass.
