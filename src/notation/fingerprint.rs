use std::hash::Hasher;

use fnv::FnvHasher;

/// A number that every device and every release gives this text: the low half of its FNV-1a hash.
pub(crate) fn fingerprint(text: &str) -> u32 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() as u32
}
