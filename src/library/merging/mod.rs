//! Combining this library with a backup, or with what another tab has saved.

mod backup;
mod versions;

pub(crate) use backup::{Backup, BackupError, Merged, back_up, merge_conflicts, restore};
pub(crate) use versions::{ChangeTimes, drop_duplicates};
