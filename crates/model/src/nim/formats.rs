//! A game as others get to see it: storage, scripts and lessons.

use miniserde::{Deserialize, Serialize, json};
use nimtower_core::impartial::Strength;

use super::setup::{read_moves, spell_moves};
use super::{Opponent, Setup, Side, State};
use crate::options::{Keyword, Options};
use crate::outcome::Outcome;
use crate::stored::Stored;

/// The progress on one set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    moves: String,
    assisted: bool,
}

impl Stored for Saved {
    const VERSION: u32 = 1;
}

#[derive(Serialize)]
struct Snapshot {
    /// As the option `game` spells it.
    game: String,
    /// As the option `heaps` or `coins` spells it.
    position: String,
    /// Those of both sides.
    moves: Vec<String>,
    /// `you` or `opponent`, until the game is over.
    turn: Option<&'static str>,
    /// `you` or `opponent`, once the game is over.
    winner: Option<&'static str>,
    #[serde(rename = "nimSum")]
    nim_sum: u64,
    /// The first of two picks, as its `data-spot` spells it.
    selected: Option<String>,
    /// Whether a hint or the analysis has helped.
    assisted: bool,
}

impl State {
    pub fn save(&self) -> Saved {
        Saved {
            moves: spell_moves(self.moves()),
            assisted: self.is_assisted(),
        }
    }

    /// The saved game, unless its moves don't fit the set-up.
    pub fn restore(setup: &Setup, saved: &Saved) -> Option<Self> {
        let moves = read_moves(&saved.moves, &setup.start, usize::MAX).ok()?;
        Some(Self::resume(setup.clone(), &moves, saved.assisted))
    }

    /// The state that scripts see, as JSON.
    pub fn snapshot(&self) -> String {
        let winner = self.winner();
        json::to_string(&Snapshot {
            game: self.setup().game.to_string(),
            position: self.setup().spell(self.position()),
            moves: self.moves().iter().map(ToString::to_string).collect(),
            turn: winner.is_none().then(|| self.turn().keyword()),
            winner: winner.map(Side::keyword),
            nim_sum: self.position().nim_sum().0,
            selected: self.anchor().map(|at| format!("{},{}", at.row, at.column)),
            assisted: self.is_assisted(),
        })
    }

    /// The options that, laid over the set-up's, open the game as it is now.
    pub fn work(&self) -> Options {
        // An empty value would count as none, and let the set-up's own moves through.
        let all_undone = self.moves().is_empty() && !self.setup().moves.is_empty();
        let moves = if all_undone {
            ",".into()
        } else {
            spell_moves(self.moves())
        };
        let assisted = if self.is_assisted() { "1" } else { "" };
        let work = Options::default().with("moves", moves);
        work.with("assisted", assisted)
    }

    /// Once the game is over: 0 for a loss to the computer, and otherwise 100.
    pub fn score(&self) -> Option<u8> {
        let lost = self.winner()? == Side::Opponent && self.setup().opponent != Opponent::Human;
        Some(if lost { 0 } else { 100 })
    }

    /// Whether a perfect computer has thrown away a win, which only made-up moves can show.
    fn has_forged_reply(&self) -> bool {
        if self.setup().opponent != Opponent::Computer(Strength::Perfect) {
            return false;
        }
        let mut position = self.setup().start.clone();
        self.moves().iter().enumerate().any(|(index, &step)| {
            let could_win = self.is_computers(index) && position.mover_wins();
            _ = position.play(step);
            could_win && position.mover_wins()
        })
    }
}

/// Replays set-up and work. The task is complete once "you" have won, or two people have finished.
pub fn outcome(options: &Options) -> Outcome {
    let state = State::new(Setup::read(options).0);
    let score = state.score().filter(|_| !state.has_forged_reply());
    let score = score.unwrap_or(0);
    let own_moves = (0..state.moves().len()).filter(|&index| !state.is_computers(index));
    Outcome {
        complete: score > 0,
        score,
        moves: own_moves.count() as u128,
        assisted: state.is_assisted(),
    }
}
