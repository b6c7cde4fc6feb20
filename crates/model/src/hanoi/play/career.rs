//! Stars, what comes after a win, and challenges between friends.

use std::cmp::Ordering;

use nimtower_core::hanoi::{Move, Solver};

use super::Match;
use crate::career::{Aid, Career, PersonalBest, Stars, Stop, Win};
use crate::hanoi::{Best, Change, Help, Mode, OPTIONS, Setup, Sound};
use crate::options::{Feature, Options};
use crate::saving::{Key, Saves};
use crate::state::Opening;
use crate::widget_id::WidgetId;

/// What a friend is sent after a win.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The same puzzle on a fresh board, with the moves to beat.
    pub link: Options,
    pub stars: Stars,
    pub moves: u64,
}

pub(super) struct CareerState {
    career: Career,
    has_read_bests: bool,
    /// Nothing of Hanoi was saved on this device when the game was opened.
    is_first_visit: bool,
    /// The last win, as its attempt's number and its moves. Undoing and repeating the last move
    /// is no new one.
    last_win: Option<(u32, u128)>,
    /// That win waits for a search to find the minimum.
    is_uncredited: bool,
}

impl CareerState {
    pub fn new(opening: &Opening) -> Self {
        let career = Career::new(opening.now, opening.zone_minutes);
        Self {
            career,
            has_read_bests: false,
            is_first_visit: false,
            last_win: None,
            is_uncredited: false,
        }
    }

    pub fn inherit(&mut self, earlier: &Self) {
        self.career.inherit(&earlier.career);
    }
}

impl Match {
    /// None where the board stays plain: in embeds and lessons that ask for no level or day.
    pub fn career(&self) -> Option<&Career> {
        let is_offered = self.has_career() && self.shows(Feature::Setup);
        is_offered.then_some(&self.career.career)
    }

    /// The stars of a solo game that is won, once its minimum is known.
    pub fn stars(&self) -> Option<Stars> {
        self.win().map(|win| Stars::earned(win.moves, win.minimum, win.aid))
    }

    /// The level or daily puzzle to offer after a win.
    pub fn next_stop(&self) -> Option<Stop> {
        self.career()?.next_after(&self.win()?)
    }

    /// What the start page offers to one who has won a level or a day's puzzle before.
    pub fn stop_to_return_to(&self) -> Option<Stop> {
        let is_start_page =
            self.opening.is_site && self.opening.link.clone().only(OPTIONS).is_empty();
        let career = self.career().filter(|_| is_start_page)?;
        (career.levels_solved() + career.days_solved() > 0).then(|| career.suggestion())?
    }

    /// The same tower with one more disk, to offer after a win.
    pub fn one_more_disk(&self) -> Option<Setup> {
        let (taller, yielded) = self.setup.changed(Change::Disks(self.setup.puzzle.disks() + 1));
        let is_offered = yielded.is_empty() && self.shows(Feature::Setup);
        is_offered.then_some(Setup { max_moves: None, max_seconds: None, ..taller })
    }

    /// How the moves of a win compare with the challenger's. Less is better.
    pub fn against_beat(&self) -> Option<Ordering> {
        let win = self.win().filter(|win| win.aid != Aid::Moves)?;
        Some(win.moves.cmp(&self.setup.beat?))
    }

    pub fn challenge(&self) -> Option<Challenge> {
        let moves = self.win().filter(|_| self.shows(Feature::Share))?.moves;
        let setup = Setup { beat: Some(moves), views: Vec::new(), ..self.setup.clone() };
        Some(Challenge { link: setup.write(), stars: self.stars()?, moves })
    }

    /// The move that a hand acts out for a newcomer to the site. It is a good one, since it will
    /// be copied.
    pub fn demo_move(&self) -> Option<Move> {
        let is_untouched = self.game().history().is_empty() && self.game().log.is_empty();
        let is_wanted =
            self.career.is_first_visit && self.opening.is_site && self.shows(Feature::Hint);
        (is_wanted && is_untouched)
            .then(|| Solver::instant(&self.setup.puzzle)?.next_move(self.position()))?
    }

    pub(super) fn sync_career(&mut self, saves: &mut Saves) {
        if !self.has_career() {
            return;
        }
        self.career.career.sync(saves);
        if !std::mem::replace(&mut self.career.has_read_bests, true) {
            let named = |(name, best): (String, Option<Best>)| {
                let (puzzle, Best { moves, millis }) = (Best::puzzle_named(&name)?, best?);
                Some(PersonalBest { puzzle, moves, millis })
            };
            self.career.career.set_bests(saves.read_all().into_iter().filter_map(named));
            let mut keys = saves.shelves().into_iter().flat_map(|it| it.device.keys());
            let is_played = |key: Key| key.widget == WidgetId::Hanoi && key.name != Sound::NAME;
            self.career.is_first_visit = !keys.any(|key| Key::parse(&key).is_some_and(is_played));
        }
    }

    /// Call after a person's move.
    pub(super) fn note_win(&mut self) {
        if self.has_career() && self.is_won(self.active) {
            let win = Some((self.game().attempt.number, self.game().history().cursor()));
            self.career.is_uncredited |= std::mem::replace(&mut self.career.last_win, win) != win;
        }
    }

    /// Call after every action.
    pub(super) fn credit_win(&mut self) {
        let Some(win) = self.win().filter(|_| self.career.is_uncredited) else {
            return;
        };
        self.career.is_uncredited = false;
        self.career.career.record_win(win, self.now);
        if let Some(Best { moves, millis }) = self.best {
            self.career.career.set_best(PersonalBest { puzzle: win.puzzle, moves, millis });
        }
    }

    fn has_career(&self) -> bool {
        self.setup.mode == Mode::Solo && (self.opening.is_site || self.setup.stop.is_some())
    }

    fn win(&self) -> Option<Win> {
        let is_won = self.setup.mode == Mode::Solo && self.is_won(self.active);
        let game = is_won.then(|| self.game())?;
        Some(Win {
            puzzle: self.setup.puzzle,
            stop: self.setup.stop,
            moves: game.history().cursor().try_into().unwrap_or(u64::MAX),
            minimum: self.minimum()?.moves,
            aid: match game.help() {
                Help::None if !game.attempt.is_given => Aid::None,
                Help::Hints if !game.attempt.is_given => Aid::Hints,
                _ => Aid::Moves,
            },
        })
    }
}
