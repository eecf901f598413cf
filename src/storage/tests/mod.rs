mod any_action;
mod backups;
mod full;
mod learning;
mod merges;
mod migration;
mod model;
mod people;
mod random_actions;
mod reviews;
mod tabs;
mod version_1;
mod version_2;
mod version_3;
mod version_4;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use super::*;
use crate::library::{BackupError, Library, SettingChange, Timestamp};
use crate::state::tests::{
    Choice, Driver, GamesAction, GamesEvent, LearnAction, Log, O_WINS, PlayAction, X_WINS,
};
use crate::state::{Action, Input, Notice, State, Step};

const SAVE_1: &str = include_str!("../../../tests/fixtures/save-v1.txt");
const SAVE_2: &str = include_str!("../../../tests/fixtures/save-v2.tsv");
const SAVE_2_PROGRESS: &str = include_str!("../../../tests/fixtures/save-v2-progress.tsv");
const BACKUP_2: &str = include_str!("../../../tests/fixtures/backup-v2.json");
const BACKUP_2_PROGRESS: &str = include_str!("../../../tests/fixtures/backup-v2-progress.json");
const SAVE_3: &str = include_str!("../../../tests/fixtures/save-v3.tsv");
const SAVE_3_LEARNING: &str = include_str!("../../../tests/fixtures/save-v3-learning.tsv");
/// A game from a set-up position, and a puzzle that was solved in a set.
const SAVE_3_CLASS: &str = include_str!("../../../tests/fixtures/save-v3-class.tsv");
const BACKUP_3: &str = include_str!("../../../tests/fixtures/backup-v3.json");
const SAVE_4: &str = include_str!("../../../tests/fixtures/save-v4.tsv");
const BACKUP_4: &str = include_str!("../../../tests/fixtures/backup-v4.json");

/// One browser's storage, and its clock.
#[derive(Default)]
struct Device {
    texts: RefCell<BTreeMap<String, String>>,
    /// How many more writes succeed, if the storage is filling up.
    room: Cell<Option<usize>>,
    /// How many bytes it takes, if it has a limit. A text that is no longer always fits.
    quota: Cell<Option<usize>>,
    reads: Cell<usize>,
    written: RefCell<Vec<String>>,
    clock: Cell<Timestamp>,
}

impl Storage for Rc<Device> {
    fn entries(&self, is_wanted: fn(&str) -> bool) -> Result<Vec<(String, String)>, Unavailable> {
        self.reads.set(self.reads.get() + self.texts.borrow().len());
        Ok(self.texts.borrow().clone().into_iter().filter(|(key, _)| is_wanted(key)).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if let Some(room) = self.room.get() {
            self.room.set(Some(room.checked_sub(1).ok_or(Unavailable)?));
        }
        let replaced = self.get(key).map_or(0, |text| key.len() + text.len());
        let growth = (key.len() + text.len()).saturating_sub(replaced);
        if growth > 0 && self.quota.get().is_some_and(|quota| self.used() + growth > quota) {
            return Err(Unavailable);
        }
        self.written.borrow_mut().push(key.to_owned());
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

impl Device {
    fn used(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn fill(&self) {
        self.quota.set(Some(self.used()));
    }

    fn now(&self) -> Timestamp {
        self.clock.set(self.clock.get() + 1000);
        self.clock.get()
    }
}

/// `save` has a key, a tab and a text on each line.
fn device_with(save: &str) -> Rc<Device> {
    let device = Rc::<Device>::default();
    for (key, text) in save.lines().filter_map(|line| line.split_once('\t')) {
        device.set(key, text).unwrap();
    }
    device.written.take();
    device
}

struct Tab {
    device: Rc<Device>,
    autosave: Autosave<Rc<Device>>,
    state: Rc<State>,
    log: Log,
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Driver for Tab {
    fn step(&mut self, action: Action) -> Step {
        let now = self.device.now();
        self.autosave.send(action, self.state.clone(), &mut reducer(&mut self.state, now))
    }

    fn log(&self) -> &Log {
        &self.log
    }

    fn log_mut(&mut self) -> &mut Log {
        &mut self.log
    }
}

/// Decodes the file as a browser does.
fn read_backup(file: impl AsRef<[u8]>) -> Result<Library, BackupError> {
    backup::read(String::from_utf8_lossy(file.as_ref()).trim_start_matches('\u{feff}'))
}

fn reducer(state: &mut Rc<State>, now: Timestamp) -> impl FnMut(Action) -> Step {
    move |action| {
        let step = state.clone().step(action, now);
        *state = step.state.clone();
        step
    }
}

impl Tab {
    /// The first tab on a new device.
    fn new() -> Self {
        Self::on(&Rc::default())
    }

    fn on(device: &Rc<Device>) -> Self {
        thread_local!(static TABS: Cell<u64> = const { Cell::new(0) });
        TABS.set(TABS.get() + 1);
        let (autosave, state) =
            Autosave::open(device.clone(), Rc::default(), TABS.get() << 32, device.now());
        Self { device: device.clone(), autosave, state, log: Log::default() }
    }

    fn another(&self) -> Self {
        Self::on(&self.device)
    }

    /// What a storage event does.
    fn sync(&mut self) -> &mut Self {
        let now = self.device.now();
        self.autosave.sync(self.state.clone(), &mut reducer(&mut self.state, now));
        self
    }

    fn stored(&self) -> BTreeMap<String, String> {
        self.device.texts.borrow().clone()
    }

    fn back_up(&self) -> String {
        backup::write(&self.library)
    }

    /// All that is kept, whatever order it was loaded in.
    fn contents(&self) -> Vec<String> {
        let file = self.back_up();
        let mut lines: Vec<_> = file.lines().map(|it| it.replace("],\"learn\":[", "")).collect();
        lines.iter_mut().for_each(|line| *line = line.trim_end_matches([',', ']', '}']).into());
        lines.sort();
        lines
    }

    fn notice(&self) -> Option<Notice> {
        self.tab.storage_status.notice
    }

    fn restore(&mut self, file: &str) -> &mut Self {
        self.restore_backup(read_backup(file).unwrap())
    }
}
