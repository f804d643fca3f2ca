//! `#live=TOKEN`. A token is the secret, the host's public key, in a seat's link its private key,
//! and a checksum. It is in base 32, whose letters and digits no messenger takes for punctuation or
//! for emphasis.

use baghchal_live::{Bytes32, Key, Problem};
use baghchal_records::SharedGame;
use data_encoding::BASE32_NOPAD;
use percent_encoding::percent_decode_str;

use crate::crypto::{Signer, hash};

const PART: &str = "live=";
const INVITATION_CHARS: usize = 80;
const SEAT_CHARS: usize = 132;
const CHECKSUM_BYTES: usize = 2;

#[derive(Clone)]
pub struct Link {
    pub secret: [u8; 16],
    pub host: Key,
    pub seat: Option<Signer>,
}

impl Link {
    pub fn token(&self) -> String {
        let mut bytes = [&self.secret[..], &self.host.0].concat();
        bytes.extend(self.seat.iter().flat_map(Signer::secret));
        bytes.extend(&hash(&[&bytes]).0[..CHECKSUM_BYTES]);
        BASE32_NOPAD.encode(&bytes).to_ascii_lowercase()
    }

    pub fn address(&self, page: &str) -> String {
        format!("{page}#{PART}{}", self.token())
    }

    pub fn from_token(token: &str) -> Result<Self, Problem> {
        if token.len() < SEAT_CHARS && token.len() != INVITATION_CHARS {
            // A letter too many is likelier than a seat's link that is cut just there.
            let is_overlong = (INVITATION_CHARS..INVITATION_CHARS + 8).contains(&token.len());
            return Err(if is_overlong { Problem::LinkDamaged } else { Problem::LinkCutShort });
        }
        Self::decode(token).ok_or(Problem::LinkDamaged)
    }

    /// Reads an address, a fragment, or the first link in a message.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let word = text
            .split_whitespace()
            .find(|word| baghchal_live::is_link(word))
            .ok_or(Problem::LinkDamaged)?;
        // A tracking part may hold an escaped `&`, so decoding comes second.
        Self::parse_plain(word)
            .or_else(|_| Self::parse_plain(&percent_decode_str(word).decode_utf8_lossy()))
    }

    fn parse_plain(address: &str) -> Result<Self, Problem> {
        let (_, fragment) = address.split_once('#').ok_or(Problem::LinkDamaged)?;
        let (before, rest) = fragment.split_once(PART).ok_or(Problem::LinkDamaged)?;
        let (token, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len()));
        let link = Self::from_token(token)?;
        // What may surround a link is for the reader of games' links to say, so it is shown one of
        // its own instead.
        let stand_in = "view=analysis";
        let surrounded = SharedGame::parse(&format!("#{before}{stand_in}{after}"));
        if surrounded == SharedGame::parse(stand_in) {
            Ok(link)
        } else {
            Err(Problem::LinkHasUnknownPart)
        }
    }

    fn decode(token: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(token.to_ascii_uppercase().as_bytes()).ok()?;
        let (content, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
        if !hash(&[content]).0.starts_with(checksum) {
            return None;
        }
        let (secret, rest) = content.split_first_chunk()?;
        let (host, seat) = rest.split_first_chunk()?;
        let seat = if seat.is_empty() { None } else { Some(Signer::from_secret(seat)?) };
        Some(Self { secret: *secret, host: Bytes32(*host), seat })
    }
}
