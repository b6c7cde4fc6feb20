//! What keys, a clicker and a script's moves stand for. The board has more keys of its own.

use nimtower_core::hanoi::{Move, Peg, Variant};

use super::{Action, Match, Seat};
use crate::hanoi::{Gesture, Mode};
use crate::options::Feature;

const DIGITS: &str = "12345678";
/// The right player of a race has the end of this row, which most Latin keyboards share.
const HOME_ROW: &str = "SDFGHJKL";

/// A key as the browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// What it types, or its name.
    pub text: &'a str,
    /// Its place, named after an American keyboard.
    pub code: &'a str,
    /// Ctrl, or Cmd on a Mac.
    pub has_control: bool,
    pub has_alt: bool,
    pub has_shift: bool,
    pub is_repeated: bool,
}

impl Key<'_> {
    /// What it types, in upper case. Where that is no Latin letter or digit, as in the French row of
    /// digits or on a Russian keyboard, its place decides.
    pub fn sign(&self) -> Option<char> {
        let only = |text: &str| text.chars().next().filter(|it| it.len_utf8() == text.len());
        let typed = only(self.text)?;
        let place = match self.code.strip_prefix("Digit") {
            _ if typed.is_ascii_alphanumeric() => None,
            Some(digit) => only(digit).filter(|_| !self.has_shift),
            None => self.code.strip_prefix("Key").and_then(only).filter(|_| !typed.is_ascii()),
        };
        Some(place.unwrap_or(typed).to_ascii_uppercase())
    }
}

/// All that the meaning of a key depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap {
    mode: Mode,
    variant: Variant,
    active: Seat,
    may_undo: bool,
    has_hints: bool,
    is_holding: bool,
    has_panel: bool,
}

impl Match {
    /// A script's move. In a race, `2:AC` is one on the second board.
    pub fn read_move(&self, written: &str) -> Option<(Seat, Move)> {
        let (number, step) = written.split_once(':').unwrap_or(("1", written));
        let mut seats = Seat::BOTH.into_iter().take(self.games.len());
        let seat = seats.find(|seat| number.trim().parse() == Ok(seat.number()))?;
        Some((seat, step.parse().ok()?))
    }

    /// What a presenter's clicker does: one move of the solver, the list or the legend, or one back.
    pub fn step_action(&self, is_forward: bool) -> Option<Action> {
        let made = self.game().history().cursor();
        let count = if is_forward { Some(made + 1) } else { made.checked_sub(1) }?;
        match self.setup.mode {
            _ if self.editor.is_some() => None,
            Mode::Solo if is_forward => {
                (self.shows(Feature::Solve) && !self.is_over()).then_some(Action::Step)
            }
            Mode::Solo | Mode::Blind => Some(Action::Seek(count)),
            Mode::Legend => count.try_into().ok().map(Action::Jump),
            Mode::Race | Mode::Duel => None,
        }
    }

    /// None while the editor has the keys.
    pub fn keymap(&self) -> Option<Keymap> {
        self.editor.is_none().then(|| Keymap {
            mode: self.setup.mode,
            variant: self.setup.puzzle.variant(),
            active: self.active,
            may_undo: matches!(self.setup.mode, Mode::Solo | Mode::Duel)
                && self.shows(Feature::Undo),
            has_hints: self.has_hints(),
            is_holding: self.hands.iter().any(|hand| hand.held.is_some()),
            has_panel: self.panel.is_some(),
        })
    }
}

impl Keymap {
    /// A key for each peg of one board of a race.
    pub fn race_keys(variant: Variant, seat: Seat) -> &'static str {
        let pegs = usize::from(variant.peg_count());
        match seat {
            Seat::First => &DIGITS[..pegs],
            Seat::Second => &HOME_ROW[HOME_ROW.len() - pegs..],
        }
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        if key.text == "Escape" {
            let close = self.has_panel.then_some(Action::OpenPanel(None));
            return self.is_holding.then_some(Action::PutBack).or(close);
        }
        let may_undo = key.has_control && !key.has_alt && self.may_undo;
        match key.sign()? {
            'Z' if may_undo && !key.has_shift => Some(Action::Undo(self.active)),
            'Z' | 'Y' if may_undo => Some(Action::Redo),
            _ if key.has_control || key.has_alt || key.is_repeated => None,
            '?' => self.has_hints.then_some(Action::Hint),
            sign => self.peg(sign).map(|(seat, peg)| Action::Gesture(seat, Gesture::Tap(peg))),
        }
    }

    /// In a race, letters that are nobody's own act on the board that was used last.
    fn peg(&self, sign: char) -> Option<(Seat, Peg)> {
        let own = |seat| Some((seat, Peg::new(Self::race_keys(self.variant, seat).find(sign)?)?));
        let named = DIGITS.find(sign).and_then(Peg::new).or(Peg::from_letter(sign));
        let named = named.filter(|&peg| self.variant.has(peg)).map(|peg| (self.active, peg));
        match self.mode {
            Mode::Solo | Mode::Duel => named,
            Mode::Race => Seat::BOTH.into_iter().find_map(own).or(named),
            Mode::Blind | Mode::Legend => None,
        }
    }
}
