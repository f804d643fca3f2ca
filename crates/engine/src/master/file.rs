//! The layout of `master.bin`, which `docs/solver.md` describes.

use alloc::vec::Vec;
use core::ops::Range;

use super::claim::GROUPS;
use super::compression::inflate;
use super::ribbon::Equation;
use super::tablebase::{MOVEMENT_SLOTS, SLOTS};

const MAGIC: &[u8] = b"BAGHCHAL";
const VERSION: u32 = 2;

/// Why bytes are not Master's data.
///
/// # Examples
/// ```
/// use baghchal::{Knowledge, KnowledgeError};
///
/// let page = b"<!doctype html>".as_slice();
/// assert_eq!(Knowledge::from_bytes(page.into()).err(), Some(KnowledgeError::Unrecognised));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// The bytes are some other kind of file.
    #[error("this is not Master's data")]
    Unrecognised,
    /// The data has this format version, which another release wrote.
    #[error("Master's data has format version {0}, which this release cannot read")]
    Version(u32),
    /// The bytes are cut short or altered.
    #[error("Master's data is damaged")]
    Damaged,
}

/// Where the network is wrong.
#[derive(Default)]
pub struct Suspects {
    /// By group of claims: the least band that counts as sure.
    pub thresholds: Vec<u8>,
    /// Where the filter lies in the file.
    pub filter: Range<usize>,
}

/// The parts of a file whose checksum is right.
pub struct Sections {
    /// The weights, as the training script writes them.
    pub network: Vec<u8>,
    /// Where the network is wrong.
    pub suspects: Suspects,
    /// Where each block of the tablebase starts, and where the last one ends.
    pub starts: Vec<u32>,
}

impl Sections {
    /// Checks a file and finds its parts.
    pub fn read(file: &[u8]) -> Result<Self, KnowledgeError> {
        let mut rest = file.strip_prefix(MAGIC).ok_or(KnowledgeError::Unrecognised)?;
        match number(&mut rest).ok_or(KnowledgeError::Damaged)? {
            VERSION => Self::read_body(rest, file.len()).ok_or(KnowledgeError::Damaged),
            version => Err(KnowledgeError::Version(version)),
        }
    }

    fn read_body(mut rest: &[u8], file_len: usize) -> Option<Self> {
        number(&mut rest).filter(|&checksum| checksum == crc32fast::hash(rest))?;
        let network = inflate(section(&mut rest)?)?;
        let lengths = inflate(section(&mut rest)?)?;
        let suspects = Suspects::read(&mut rest, file_len)?;
        let mut starts = alloc::vec![u32::try_from(file_len - rest.len()).ok()?];
        for &length in lengths.as_chunks().0 {
            starts.push(starts.last()?.checked_add(u32::from_le_bytes(length))?);
        }
        let is_whole = starts.len() == SLOTS + 1
            && starts[SLOTS] as usize == file_len
            && starts[..=MOVEMENT_SLOTS].is_sorted_by(|start, end| start < end);
        is_whole.then_some(Self { network, suspects, starts })
    }
}

impl Suspects {
    fn read(rest: &mut &[u8], file_len: usize) -> Option<Self> {
        let thresholds = inflate(section(rest)?).filter(|thresholds| thresholds.len() == GROUPS)?;
        let length = section(rest).filter(|filter| filter.len() >= Equation::SPAN)?.len();
        let end = file_len - rest.len();
        Some(Self { thresholds, filter: end - length..end })
    }
}

fn number(rest: &mut &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?))
}

fn section<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = number(rest)?;
    rest.split_off(..length as usize)
}

/// Assembles the file. Each slot's block is already compressed, and an absent block is empty.
#[cfg(feature = "internals")]
pub fn write(
    network: &[u8],
    thresholds: &[u8],
    filter: &[u8],
    blocks: &[Vec<u8>],
    deflate: impl Fn(&[u8]) -> Vec<u8>,
) -> Vec<u8> {
    let length = |bytes: &[u8]| (bytes.len() as u32).to_le_bytes();
    let index: Vec<_> = blocks.iter().flat_map(|block| length(block)).collect();
    let sections = [&deflate(network), &deflate(&index), &deflate(thresholds), filter];
    let mut body = sections.map(|section| [&length(section), section].concat()).concat();
    body.extend(blocks.concat());
    [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}
