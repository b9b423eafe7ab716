//! Teaching a network from its own games.

pub mod endgames;
pub mod learner;
pub mod self_play;
pub mod train;
