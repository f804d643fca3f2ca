//! NIP-44, version 2: how it puts ECDH, HKDF, ChaCha20 and HMAC together.

use baghchal_live::Key;
use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use data_encoding::BASE64;
use hkdf::Hkdf;
use hmac::{Hmac, KeyInit, Mac};
use k256::schnorr::VerifyingKey;
use sha2::Sha256;

use crate::crypto::Signer;

const VERSION: u8 = 2;

pub struct Conversation(Hkdf<Sha256>);

impl Conversation {
    /// `None` if `public` is not on the curve.
    pub fn between(private: &Signer, public: Key) -> Option<Self> {
        let private = k256::SecretKey::from_slice(&private.secret()).ok()?;
        let public = VerifyingKey::from_slice(&public.0).ok()?;
        let shared = k256::ecdh::diffie_hellman(private.to_nonzero_scalar(), public.as_affine());
        Some(Self(Hkdf::new(Some(b"nip44-v2"), shared.raw_secret_bytes())))
    }

    /// `None` unless the text has 1 to 65,535 bytes.
    pub fn encrypt(&self, text: &str, nonce: [u8; 32]) -> Option<String> {
        let length = u16::try_from(text.len()).ok().filter(|&length| length > 0)?;
        let mut padded = [&length.to_be_bytes(), text.as_bytes()].concat();
        padded.resize(2 + padded_length(text.len()), 0);
        let (mut cipher, mac) = self.start(&nonce)?;
        cipher.apply_keystream(&mut padded);
        let tag = mac.chain_update(&padded).finalize().into_bytes();
        Some(BASE64.encode(&[&[VERSION][..], &nonce, &padded, &tag].concat()))
    }

    pub fn decrypt(&self, payload: &str) -> Option<String> {
        let bytes = BASE64.decode(payload.as_bytes()).ok()?;
        let (nonce, rest) = bytes.strip_prefix(&[VERSION])?.split_first_chunk()?;
        let (encrypted, tag) = rest.split_last_chunk::<32>()?;
        let (mut cipher, mac) = self.start(nonce)?;
        mac.chain_update(encrypted).verify_slice(tag).ok()?;
        let mut padded = encrypted.to_vec();
        cipher.apply_keystream(&mut padded);
        let (length, text) = padded.split_first_chunk()?;
        let length = usize::from(u16::from_be_bytes(*length));
        if length == 0 || text.len() != padded_length(length) {
            return None;
        }
        String::from_utf8(text[..length].to_vec()).ok()
    }

    /// One message's cipher, and its MAC with the nonce already in it.
    fn start(&self, nonce: &[u8; 32]) -> Option<(ChaCha20, Hmac<Sha256>)> {
        let mut keys = [0; 76];
        self.0.expand(nonce, &mut keys).ok()?;
        let cipher = ChaCha20::new_from_slices(&keys[..32], &keys[32..44]).ok()?;
        Some((cipher, Hmac::new_from_slice(&keys[44..]).ok()?.chain_update(nonce)))
    }
}

fn padded_length(length: usize) -> usize {
    length.next_multiple_of((length.next_power_of_two() / 8).max(32))
}

#[cfg(test)]
mod tests {
    use baghchal_live::Bytes32;
    use serde_json::Value;

    use super::*;

    /// From the vectors that are published with the NIP.
    fn vectors(group: &str) -> Vec<Value> {
        let all: Value =
            serde_json::from_str(include_str!("../../../tests/data/nip44-vectors.json")).unwrap();
        let vectors = all.pointer(group).unwrap().as_array().unwrap();
        assert!(vectors.len() >= 4, "{group}");
        vectors.clone()
    }

    fn bytes(value: &Value) -> Bytes32 {
        value.as_str().unwrap().parse().unwrap()
    }

    fn between(vector: &Value) -> Option<Conversation> {
        Conversation::between(
            &Signer::from_secret(&bytes(&vector["sec1"]).0)?,
            bytes(&vector["pub2"]),
        )
    }

    fn with_key(vector: &Value) -> Conversation {
        Conversation(Hkdf::from_prk(&bytes(&vector["conversation_key"]).0).unwrap())
    }

    #[test]
    fn conversation_keys_are_the_published_ones() {
        for vector in vectors("/valid/get_conversation_key") {
            assert_eq!(
                between(&vector).unwrap().encrypt("a", [1; 32]),
                with_key(&vector).encrypt("a", [1; 32])
            );
        }
        for vector in vectors("/invalid/get_conversation_key") {
            assert!(between(&vector).is_none(), "{vector}");
        }
    }

    #[test]
    fn payloads_are_the_published_ones() {
        for vector in vectors("/valid/encrypt_decrypt") {
            let text = vector["plaintext"].as_str().unwrap();
            let payload = vector["ciphertext"].as_str().unwrap();
            assert_eq!(
                with_key(&vector).encrypt(text, bytes(&vector["nonce"]).0).unwrap(),
                payload
            );
            assert_eq!(with_key(&vector).decrypt(payload).unwrap(), text);
        }
        for vector in vectors("/valid/calc_padded_len") {
            assert_eq!(padded_length(vector[0].as_u64().unwrap() as usize), vector[1]);
        }
    }

    #[test]
    fn the_published_faults_are_refused() {
        for vector in vectors("/invalid/decrypt") {
            assert_eq!(
                with_key(&vector).decrypt(vector["ciphertext"].as_str().unwrap()),
                None,
                "{vector}"
            );
        }
        let conversation = with_key(&vectors("/valid/encrypt_decrypt")[0]);
        for length in vectors("/invalid/encrypt_msg_lengths") {
            assert_eq!(
                conversation.encrypt(&"a".repeat(length.as_u64().unwrap() as usize), [1; 32]),
                None
            );
        }
    }
}
