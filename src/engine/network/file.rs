//! The format of a network's weights.
//!
//! `SENETNET`, the version as one byte, the rule set's key and a newline. Then each of
//! [`Network::rows`] as an `f32` scale and an `i16` multiple of it for each weight, and last the
//! CRC-32 of all that. Numbers are little-endian. A change of inputs or layers is a new version.

use super::layers::Network;
use crate::rules::RuleSet;

pub const MAGIC: &[u8] = b"SENETNET";
const VERSION: u8 = 1;

fn header(rules: RuleSet) -> Vec<u8> {
    [MAGIC, &[VERSION], rules.key().as_bytes(), b"\n"].concat()
}

pub fn pack(network: &Network) -> Vec<u8> {
    let mut bytes = header(network.rules);
    for row in network.rows() {
        let largest = row.iter().fold(f32::EPSILON, |largest, weight| weight.abs().max(largest));
        let scale = largest / f32::from(i16::MAX);
        bytes.extend(scale.to_le_bytes());
        bytes.extend(row.iter().flat_map(|weight| ((weight / scale).round() as i16).to_le_bytes()));
    }
    seal(bytes)
}

/// `None` unless the bytes are an intact network for these rules.
pub fn unpack(rules: RuleSet, bytes: &[u8]) -> Option<Network> {
    let mut rest = unseal(bytes)?.strip_prefix(&header(rules)[..])?;
    let mut network = Network::zeroed(rules);
    for row in network.rows_mut() {
        let scale = f32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        let multiples = rest.split_off(..2 * row.len())?.as_chunks().0;
        for (weight, &multiple) in row.iter_mut().zip(multiples) {
            *weight = scale * f32::from(i16::from_le_bytes(multiple));
        }
    }
    rest.is_empty().then_some(network)
}

/// Appends a checksum.
pub fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Takes the checksum off, if it is right.
pub fn unseal(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(content) == u32::from_le_bytes(*checksum)).then_some(content)
}
