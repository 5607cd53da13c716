//! The ff command.
