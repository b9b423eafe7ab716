//! The learned evaluators.

pub mod features;
pub mod file;
mod layers;

use std::sync::OnceLock;

pub use self::layers::{NARROW, Network, Row, WIDE};
use super::profile::{Source, profile};
use crate::rules::RuleSet;

impl Network {
    /// The network that ships with the program, unpacked when first asked for.
    pub fn embedded(rules: RuleSet) -> &'static Network {
        static NETWORKS: [OnceLock<Network>; RuleSet::ALL.len()] =
            [const { OnceLock::new() }; RuleSet::ALL.len()];
        match profile(rules).network {
            Source::SharedWith(owner) => Network::embedded(owner),
            Source::Own { weights, .. } => NETWORKS[rules as usize].get_or_init(|| {
                file::unpack(rules, weights).expect("a test unpacks every embedded network")
            }),
        }
    }
}
