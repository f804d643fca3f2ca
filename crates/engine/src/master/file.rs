//! The layout of `master.bin`, which `docs/master.md` describes.

use alloc::{borrow::Cow, vec::Vec};

use super::compression::inflate;
use super::network::Network;
use super::tablebase::{SLOTS, Tablebase};

const MAGIC: &[u8] = b"BAGHCHAL";
const VERSION: u32 = 1;

/// Why bytes are not Master's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// The bytes are some other kind of file.
    #[error("this is not Master's data")]
    Unrecognised,
    /// The data has this format version, which a later release wrote.
    #[error("Master's data has format version {0}, which this release cannot read")]
    Version(u32),
    /// The bytes are cut short or altered.
    #[error("Master's data is damaged")]
    Damaged,
}

pub fn read(file: Cow<'static, [u8]>) -> Result<(Network, Tablebase), KnowledgeError> {
    let mut rest = file.strip_prefix(MAGIC).ok_or(KnowledgeError::Unrecognised)?;
    let version = number(&mut rest).ok_or(KnowledgeError::Damaged)?;
    if version != VERSION {
        return Err(KnowledgeError::Version(version));
    }
    let (network, starts) = read_sections(rest, file.len()).ok_or(KnowledgeError::Damaged)?;
    Ok((network, Tablebase::new(file, starts)))
}

/// The network, and where each block starts.
fn read_sections(mut rest: &[u8], file_len: usize) -> Option<(Network, Vec<u32>)> {
    number(&mut rest).filter(|&checksum| checksum == crc32fast::hash(rest))?;
    let network = Network::read(&section(&mut rest)?)?;
    let lengths = section(&mut rest)?;
    let mut starts = alloc::vec![u32::try_from(file_len - rest.len()).ok()?];
    for &length in lengths.as_chunks().0 {
        starts.push(starts.last()?.checked_add(u32::from_le_bytes(length))?);
    }
    (starts.len() == SLOTS + 1 && starts[SLOTS] as usize == file_len).then_some((network, starts))
}

fn number(rest: &mut &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?))
}

fn section(rest: &mut &[u8]) -> Option<Vec<u8>> {
    let length = number(rest)?;
    inflate(rest.split_off(..length as usize)?)
}

/// Assembles the file from the network and each slot's block, all compressed by `deflate`.
/// An absent block is empty.
#[cfg(feature = "internals")]
pub fn write(network: &[u8], blocks: &[Vec<u8>], deflate: impl Fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
    let length = |bytes: &Vec<u8>| (bytes.len() as u32).to_le_bytes();
    let sections = [deflate(network), deflate(&blocks.iter().flat_map(length).collect::<Vec<_>>())];
    let body =
        [&length(&sections[0])[..], &sections[0], &length(&sections[1]), &sections[1], &blocks.concat()].concat();
    [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}
