//! A stored record, which is opened by each widget that can read it, or a backup.

#![no_main]

use std::rc::Rc;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nimtower_fuzz::{Sample, Tab};
use nimtower_model::assignment::Player;
use nimtower_model::hanoi::{self, BlindAction, Match, Seat};
use nimtower_model::lesson::{Lessons, PlayerAction};
use nimtower_model::options::Options;
use nimtower_model::preferences::Preferences;
use nimtower_model::privacy::{self, Privacy};
use nimtower_model::saving::{MemoryStorage, NotWritten, Shelves, Storage};
use nimtower_model::state::Model;
use nimtower_model::table::{self, QuizAction, Table};
use nimtower_model::teaching::{Page, page};
use nimtower_model::{calc, code, nim};

const ASSIGNMENT: &str = include_str!("../../crates/model/tests/fixtures/assignment-v1.txt");

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    import(bytes);
    let text = &*String::from_utf8_lossy(bytes);
    Preferences::load(&Everywhere::new(text));
    let games = ["disks=3", "disks=3&mode=duel", "disks=3&mode=race", "mode=blind", "level=1"];
    open::<Match>(text, &games, || {
        use hanoi::Action::*;
        let check = Blind(BlindAction::Check);
        vec![Redo, Step, Undo(Seat::First), Hint, check, Seek(7), DownloadLog, Reset, Resume]
    });
    open::<nim::Game>(text, &["", "game=kayles&heaps=2,7", "game=kayles&fill=5"], || {
        use nim::Action::*;
        vec![Hint, Undo, Redo, Answer("1".into()), Reset, BringBack]
    });
    open::<Table>(text, &["mode=quiz&blanks=4&seed=7"], || {
        use QuizAction::*;
        [NextBlank, Edit("1".into()), Check, TryAgain, Undo].map(table::Action::Quiz).into()
    });
    open::<calc::Calculator>(text, &[""], || {
        use calc::Action::*;
        vec![Calculate, Enter("2".into()), ClearHistory, RestoreHistory]
    });
    open::<code::Workbench>(text, &[""], || vec![code::Action::StartAgain]);
    open::<Lessons<Sample>>(text, &["", "name=sample"], || {
        use PlayerAction::*;
        let actions = [Type("4".into()), Check, Hint, ShowAnswer, Next, Retry, AskToRestart(true)];
        actions.into_iter().chain([Restart, BringBack]).map(Into::into).collect()
    });
    open::<Player<Sample>>(text, &["", &format!("tasks={ASSIGNMENT}")], Vec::new);
    open::<Page<Sample>>(text, &["view=results"], || {
        use page::Action::*;
        vec![Discuss(0), Inspect(0, 0), ResumeDraft]
    });
});

fn open<M: Model>(text: &str, queries: &[&str], actions: fn() -> Vec<M::Action>) {
    let mut is_readable = false;
    for kind in M::RECORDS.iter().filter(|kind| (kind.summary)(text, "").is_some()) {
        is_readable = true;
        for written in [(kind.merge)(text, text), (kind.without_log)(text)].iter().flatten() {
            assert!((kind.summary)(written, "").is_some(), "what is written can be read");
        }
    }
    for query in queries.iter().filter(|_| is_readable) {
        let storage = Rc::new(Everywhere::new(text));
        Tab::<M>::open_on(storage, &Options::from_query(query)).act(actions()).close();
    }
}

/// The second import meets the records of the first.
fn import(bytes: &[u8]) {
    let kinds = [Match::RECORDS, Player::<Sample>::RECORDS, Lessons::<Sample>::RECORDS].concat();
    let storage = || Rc::new(MemoryStorage::default());
    let shelves = Shelves { device: storage(), tab: storage(), kinds: kinds.into() };
    let import = || privacy::Action::Import(String::new(), Some(bytes.into()));
    let actions = [import(), import(), privacy::Action::ReplaceConflicts, privacy::Action::Export];
    Tab::<Privacy>::open_with(shelves, &Options::default()).act(actions);
}

/// Has one text under every key, so that no input needs to guess a record's name.
struct Everywhere {
    text: String,
    written: MemoryStorage,
}

impl Everywhere {
    fn new(text: &str) -> Self {
        Self { text: text.into(), written: MemoryStorage::default() }
    }
}

impl Storage for Everywhere {
    fn get(&self, key: &str) -> Option<String> {
        // A widget saves beside a record that it can't read, under a key that ends in `~`.
        self.written.get(key).or_else(|| (!key.ends_with('~')).then(|| self.text.clone()))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotWritten> {
        self.written.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.written.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.written.keys()
    }
}
