//! A match as the browser keeps it.

use miniserde::{Deserialize, Serialize, json};
use nimtower_core::hanoi::Puzzle;

use super::clock::Clock;
use super::game::Attempt;
use super::log::Entry;
use super::{Game, Help, History, Mode, Replay, Setup, Work, puzzle_options};
use crate::options::{Keyword, Options};
use crate::saving::{Record, Sort, Summary};
use crate::state::Millis;
use crate::stored::Stored;
use crate::widget_id::WidgetId;

/// Only so many of the log's latest entries are saved.
const SAVED_ENTRIES: usize = 10_000;
/// A longer list would crowd other saves out, and is kept only if it is the game in play. In the
/// blind mode it came from a file, which still has it.
const SAVED_MOVES: usize = 50_000;
/// The options that make two games with the same puzzle different ones.
pub(super) const TERMS: [&str; 7] =
    ["moves", "max-moves", "max-seconds", "opponent", "first", "hide", "task"];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub(super) lineage: Lineage,
    /// One, or two in a race.
    games: Vec<SavedGame>,
}

/// Where a save comes from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lineage {
    /// The same in all saves that go back to one beginning.
    pub id: u32,
    /// Counts the changes since then.
    pub revision: u64,
    /// The queries of the links on which the game has been played, the latest last. The first
    /// release kept none.
    pub links: Vec<String>,
}

impl Lineage {
    pub fn new(seed: u64) -> Self {
        Self { id: seed as u32, revision: 0, links: Vec::new() }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedGame {
    /// The attempt in hand, and then the one that is set aside.
    attempts: Vec<SavedAttempt>,
    reset_at: Option<String>,
    log: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedAttempt {
    number: u32,
    moves: String,
    cursor: String,
    clock: Clock,
    help: Help,
    given: bool,
    faulty: Option<bool>,
    shown: Millis,
}

impl Stored for Save {
    const VERSION: u32 = 2;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct First {
            data: Data,
        }
        #[derive(Deserialize)]
        struct Data {
            at: Millis,
            games: Vec<SavedGame>,
        }
        let Data { at, mut games } = json::from_str::<First>(text).ok()?.data;
        let attempts = games.iter_mut().flat_map(|game| &mut game.attempts);
        attempts.for_each(|attempt| attempt.clock.bank(at));
        let lineage = Lineage::new(digest(text));
        Some(Self { lineage, games })
    }
}

impl Record for Save {
    const WIDGET: WidgetId = WidgetId::Hanoi;

    fn is_named(name: &str) -> bool {
        let mode = name.split('/').next().and_then(Mode::from_keyword);
        mode.is_some() && name.split('/').count() == 3
    }

    /// Of two saves with one beginning, the one that has come further.
    fn merge(&self, other: &Self) -> Option<Self> {
        let is_related = self.lineage.id == other.lineage.id;
        let further = if other.lineage.revision > self.lineage.revision { other } else { self };
        is_related.then(|| further.clone())
    }

    fn summary(&self, name: &str) -> Summary {
        let mut parts = name.split('/');
        let (mode, puzzle) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let plain = Options::from_query(puzzle).with("mode", mode);
        let link = match self.lineage.links.last() {
            Some(query) => Options::from_query(query),
            None => plain,
        };
        let (setup, _) = Setup::read(&link);
        let is_under_way = |game: &Game| game.history().cursor() > 0;
        let is_over = |game: &Game| {
            let (history, clock) = (game.history().clone(), game.attempt.clock);
            let work = Work { history, clock, ..Work::fresh(&setup) };
            Replay::of(&setup, &work).is_over
        };
        let games = self.games.iter().map(|saved| saved.restore_without_log(&setup));
        let games = games.collect::<Option<Vec<_>>>();
        let is_finished =
            games.is_some_and(|it| it.iter().any(is_over) || !it.iter().any(is_under_way));
        Summary {
            sort: if is_finished { Sort::Finished } else { Sort::Unfinished },
            link: (Self::name(&setup, &link) == name).then_some(link),
        }
    }

    fn without_log(&self) -> Option<Self> {
        let mut lighter = self.clone();
        lighter.games.iter_mut().for_each(|game| game.log.clear());
        (lighter != *self).then_some(lighter)
    }
}

impl Save {
    pub(super) fn of(games: &[Game], mode: Mode, lineage: Lineage) -> Self {
        let games = games.iter().map(|it| SavedGame::of(it, mode)).collect();
        Self { lineage, games }
    }

    /// The games, unless the save doesn't fit the set-up.
    pub(super) fn restore(&self, setup: &Setup, now: Millis) -> Option<Vec<Game>> {
        let restore = |saved: &SavedGame| {
            let mut game = saved.restore_without_log(setup)?;
            game.log = saved.log.iter().map(|it| Entry::parse(it)).collect::<Option<_>>()?;
            for attempt in [&mut game.attempt].into_iter().chain(&mut game.aside) {
                let away = attempt.clock.resume(now, setup.max_seconds.is_some());
                attempt.shown = attempt.shown.saturating_add(away);
                let is_legal = setup.mode != Mode::Duel || attempt.history.duel().is_ok();
                is_legal.then_some(())?;
            }
            Some(game)
        };
        (self.games.len() == setup.board_count())
            .then(|| self.games.iter().map(restore).collect())?
    }

    /// The name to save under. Links share it only if they ask for the same game.
    pub fn name(setup: &Setup, link: &Options) -> String {
        let puzzle = puzzle_options(&setup.puzzle).to_query();
        let terms = TERMS.map(|name| link.get(name).unwrap_or_default());
        format!("{}/{puzzle}/{:x}", setup.mode.keyword(), digest(&terms.join("\n")))
    }
}

/// FNV-1a. Saved games are found by it, so it never changes.
fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

impl SavedGame {
    fn of(game: &Game, mode: Mode) -> Self {
        let is_short = |attempt: &&Attempt| attempt.history.listed() <= SAVED_MOVES;
        let mut attempt = game.attempt.clone();
        if mode == Mode::Blind && !is_short(&&attempt) {
            attempt.history = History::new(*attempt.history.puzzle());
        }
        let aside = game.aside.as_ref().filter(is_short);
        let latest = &game.log[game.log.len().saturating_sub(SAVED_ENTRIES)..];
        Self {
            attempts: [&attempt].into_iter().chain(aside).map(SavedAttempt::of).collect(),
            reset_at: aside.and(game.reset_at).map(|count| count.to_string()),
            log: latest.iter().map(Entry::to_string).collect(),
        }
    }

    fn restore_without_log(&self, setup: &Setup) -> Option<Game> {
        let mut attempts = self.attempts.iter().map(|it| it.restore(setup.puzzle));
        let attempt = attempts.next()??;
        let aside = attempts.next().map_or(Some(None), |it| it.map(Some))?;
        Some(Game {
            attempt,
            reset_at: aside.as_ref().and(self.reset_at.as_ref()).and_then(|it| it.parse().ok()),
            aside,
            log: Vec::new(),
            max_moves: setup.max_moves,
            max_seconds: setup.max_seconds,
        })
    }
}

impl SavedAttempt {
    fn of(attempt: &Attempt) -> Self {
        Self {
            number: attempt.number,
            moves: attempt.history.to_string(),
            cursor: attempt.history.cursor().to_string(),
            clock: attempt.clock,
            help: attempt.help,
            given: attempt.is_given,
            faulty: Some(attempt.is_faulty),
            shown: attempt.shown,
        }
    }

    fn restore(&self, puzzle: Puzzle) -> Option<Attempt> {
        let mut history = History::parse(puzzle, &self.moves).ok()?;
        history.seek(self.cursor.parse().ok()?);
        Some(Attempt {
            number: self.number,
            history,
            clock: self.clock,
            help: self.help,
            is_given: self.given,
            is_faulty: self.faulty == Some(true),
            shown: self.shown,
        })
    }
}
