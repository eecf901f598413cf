//! The transposition table: what earlier searches found, by position.

use super::node::mix_hash;

/// The sizes of the two tiers: 256 KiB and 8 MiB, at 16 bytes a slot.
const NEAR_SLOTS: usize = 1 << 14;
const FAR_SLOTS: usize = 1 << 19;
const FAR_DEPTH: i32 = 5;

/// The depth that marks an entry as a proof, which rests on no evaluation.
pub(super) const EXACT_DEPTH: u8 = u8::MAX;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exactly,
}

#[derive(Clone, Copy, Default)]
pub(super) struct TableEntry {
    /// The whole key, so that a proof does not rest on a few bits of it.
    pub(super) key: u64,
    /// Forced results are counted from the entry's own position.
    pub(super) score: i16,
    pub(super) best: u8,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

/// Allocated once, in two tiers. Most nodes are next to the leaves, where a search costs less than
/// a cache miss does, so those use only a tier that stays in the processor's cache.
pub(super) struct TranspositionTable {
    near: Tier<NEAR_SLOTS>,
    far: Tier<FAR_SLOTS>,
    /// Mixed into the keys, above the bits that choose a slot.
    salt: u64,
}

impl TranspositionTable {
    pub(super) fn new() -> Self {
        Self { near: Tier::new(), far: Tier::new(), salt: 0 }
    }

    /// Makes every entry unreachable by changing the salt, which is far quicker than clearing the
    /// table.
    pub(super) fn forget(&mut self) {
        self.salt = mix_hash(self.salt + 1) << FAR_SLOTS.ilog2();
    }

    /// Looks up a position for a search of `depth`. Only a deep search looks in the large tier.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, depth: i32) -> Option<TableEntry> {
        let key = key ^ self.salt;
        let far = if depth >= FAR_DEPTH { self.far.get(key) } else { None };
        far.or_else(|| self.near.get(key))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, entry: TableEntry, depth: i32) {
        let entry = TableEntry { key: entry.key ^ self.salt, ..entry };
        self.near.put(entry);
        if depth >= FAR_DEPTH {
            self.far.put(entry);
        }
    }
}

/// A new entry replaces whatever has its slot.
struct Tier<const SLOTS: usize>(Box<[TableEntry]>);

impl<const SLOTS: usize> Tier<SLOTS> {
    fn new() -> Self {
        Self(vec![TableEntry::default(); SLOTS].into())
    }

    #[inline(always)]
    fn get(&self, key: u64) -> Option<TableEntry> {
        Some(self.0[key as usize % SLOTS]).filter(|entry| entry.key == key)
    }

    #[inline(always)]
    fn put(&mut self, entry: TableEntry) {
        self.0[entry.key as usize % SLOTS] = entry;
    }
}
