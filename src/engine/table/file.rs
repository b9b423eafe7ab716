//! The table format: a header, then a little-endian `f32` for each slot of the [`Index`], which is
//! the thrower's win chance.
//!
//! | bytes | content |
//! | --- | --- |
//! | 0-7 | `SENETTBL` |
//! | 8-11 | the format's version, 1 |
//! | 12-35 | the rule set's key, padded with zeros |
//! | 36-39 | the most pieces a side |
//! | 40-43 | how many parts are still to solve: 0, except in a checkpoint |
//! | 44-47 | a bound on the Bellman residual of the solved parts |
//! | 48-51 | the CRC-32 of all the other bytes |

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};

use super::index::Index;
use crate::rules::RuleSet;

pub const MAGIC: &[u8; 8] = b"SENETTBL";
const VERSION: u32 = 1;
const CHECKSUM_AT: usize = 48;
pub const HEADER_BYTES: usize = 52;
const CHUNK_BYTES: usize = 1 << 18;

/// What is wrong with a file that should be a table.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("is not a Senet table")]
    NotATable,
    #[error("has format version {0}, but this program reads version {VERSION}; solve it again")]
    Version(u32),
    #[error("is damaged: {0}")]
    Damaged(&'static str),
    #[error("is a checkpoint of an unfinished solve")]
    Unfinished,
    #[error("is named for {named}, but holds {held}")]
    Misnamed { named: RuleSet, held: RuleSet },
    #[error("does not agree with this program's {0} rules; solve it again")]
    OtherRules(RuleSet),
}

/// What a table holds, and how far its solve has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub rules: RuleSet,
    pub pieces: u8,
    pub parts_left: u32,
    pub residual: f32,
}

impl Header {
    fn to_bytes(self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes(), self.rules.key().as_bytes()].concat();
        bytes.resize(36, 0);
        let words = [self.pieces.into(), self.parts_left, self.residual.to_bits()];
        bytes.extend(words.into_iter().flat_map(u32::to_le_bytes));
        bytes
    }

    fn from_bytes(bytes: &[u8; HEADER_BYTES]) -> Result<Header, Flaw> {
        let word = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at / 4]);
        if word(8) != VERSION {
            return Err(Flaw::Version(word(8)));
        }
        let key = String::from_utf8_lossy(&bytes[12..36]);
        let rules = key.trim_end_matches('\0').parse();
        let rules = rules.map_err(|_| Flaw::Damaged("it names no rule set"))?;
        let pieces = (1..=Index::most_pieces(rules))
            .find(|&pieces| u32::from(pieces) == word(36))
            .ok_or(Flaw::Damaged("its number of pieces is impossible"))?;
        let residual = f32::from_bits(word(44));
        Ok(Header { rules, pieces, parts_left: word(40), residual })
    }
}

pub fn write(file: &mut File, header: Header, values: impl Iterator<Item = f32>) -> io::Result<()> {
    let mut checksum = crc32fast::Hasher::new();
    let mut out = BufWriter::new(file);
    checksum.update(&header.to_bytes());
    out.write_all(&header.to_bytes())?;
    out.write_all(&[0; 4])?;
    let mut values = values.map(f32::to_le_bytes).peekable();
    while values.peek().is_some() {
        let chunk: Vec<[u8; 4]> = values.by_ref().take(CHUNK_BYTES / 4).collect();
        checksum.update(chunk.as_flattened());
        out.write_all(chunk.as_flattened())?;
    }
    out.seek(SeekFrom::Start(CHECKSUM_AT as u64))?;
    out.write_all(&checksum.finalize().to_le_bytes())?;
    out.flush()
}

/// Checks a whole file, and hands its values to `take` in order, a chunk at a time.
pub fn read(file: &mut File, mut take: impl FnMut(&[[u8; 4]])) -> Result<(Header, Index), Flaw> {
    let length = file.metadata()?.len();
    let mut start = Vec::new();
    file.take(HEADER_BYTES as u64).read_to_end(&mut start)?;
    if !start.starts_with(MAGIC) {
        return Err(Flaw::NotATable);
    }
    let start: [u8; HEADER_BYTES] = start.try_into().or(Err(Flaw::Damaged("it is cut short")))?;
    let header = Header::from_bytes(&start)?;
    let index = Index::new(header.rules, header.pieces);
    let mut left = 4 * index.slots();
    if length != (HEADER_BYTES + left) as u64 {
        return Err(Flaw::Damaged("its length is wrong"));
    }
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&start[..CHECKSUM_AT]);
    let mut buffer = vec![0; CHUNK_BYTES];
    while left > 0 {
        let chunk = &mut buffer[..left.min(CHUNK_BYTES)];
        file.read_exact(chunk)?;
        checksum.update(chunk);
        take(chunk.as_chunks().0);
        left -= chunk.len();
    }
    if checksum.finalize().to_le_bytes() != start[CHECKSUM_AT..] {
        return Err(Flaw::Damaged("its checksum is wrong"));
    }
    Ok((header, index))
}
