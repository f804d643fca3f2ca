//! Hashes, chance and BIP-340 signatures, from RustCrypto's crates. None of it needs a secure
//! context.

use baghchal_live::{Bytes32, Key};
use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};

pub fn hash(parts: &[&[u8]]) -> Bytes32 {
    Bytes32(
        parts
            .iter()
            .fold(Sha256::new(), |hasher, part| hasher.chain_update(part))
            .finalize()
            .into(),
    )
}

/// Stretches the seed that the browser gives.
pub struct Random(ChaCha20);

impl Random {
    pub fn new(seed: Bytes32) -> Self {
        Self(ChaCha20::new(&seed.0.into(), &[0; 12].into()))
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.apply_keystream(&mut bytes);
        bytes
    }
}

#[derive(Clone)]
pub struct Signer(SigningKey);

impl Signer {
    pub fn generate(random: &mut Random) -> Self {
        loop {
            if let Some(signer) = Self::from_secret(&random.bytes::<32>()) {
                return signer;
            }
        }
    }

    pub fn from_secret(secret: &[u8]) -> Option<Self> {
        SigningKey::from_slice(secret).ok().map(Self)
    }

    pub fn secret(&self) -> [u8; 32] {
        self.0.to_bytes().into()
    }

    pub fn key(&self) -> Key {
        Bytes32(self.0.verifying_key().to_bytes().into())
    }

    pub fn sign(&self, hash: Bytes32) -> [u8; 64] {
        let signature = self.0.sign_prehash(&hash.0);
        signature
            .unwrap_or_else(|_| unreachable!("only a hash that comes to zero fails"))
            .to_bytes()
    }
}

pub fn is_signed(hash: Bytes32, author: Key, signature: &[u8]) -> bool {
    let verify = || {
        VerifyingKey::from_slice(&author.0)?
            .verify_prehash(&hash.0, &Signature::from_slice(signature)?)
    };
    signature.len() == Signature::BYTE_SIZE && verify().is_ok()
}
