/// A number that depends only on the seed and on what the lot is for, so that two tabs draw alike.
pub fn draw(seed: u32, subject: impl IntoIterator<Item = u32>) -> u32 {
    let mix = |state: u64, part: u32| fastrand::Rng::with_seed(state ^ u64::from(part)).u64(..);
    subject.into_iter().fold(mix(0, seed), mix) as u32
}
