//! What the player has done, and how it is judged.

use nimtower_core::impartial::whole_number;
use nimtower_core::work::Job;

use super::board::Move;
use super::options::Why;
use super::playthrough::Playthrough;
use super::rules::{entries, join};
use super::setup::{Opponent, Setup, Side};
use crate::options::{Options, Reader};
use crate::outcome::Outcome;

/// The most entries that the options `moves` and `answers` take. No game on heaps lasts this long.
pub const MAX_MOVES: usize = 10_000;
/// What it costs to find out who wins a large board, in the units of a job.
const MOVE_COST: u64 = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// Those of both sides.
    pub moves: Vec<Move>,
    /// The answers in a strip that is filled in, the wrong ones too.
    pub answers: Vec<u32>,
    /// Whether a hint or the analysis has helped.
    pub assisted: bool,
}

impl Work {
    pub(super) fn read(reader: &mut Reader<Why>, setup: &Setup) -> Self {
        let moves = reader.parse("moves", |text| setup.read_moves(text));
        let answers = reader.parse("answers", |text| {
            let answers: Option<Vec<_>> = entries(text).map(whole_number).collect();
            let answers = answers.filter(|it| it.len() <= MAX_MOVES);
            setup.fill.ok_or(Why::NeedsFill)?;
            answers.ok_or(Why::BadAnswers)
        });
        Self {
            moves: moves.unwrap_or_default(),
            answers: answers.unwrap_or_default(),
            assisted: reader.keyword("assisted").unwrap_or(false),
        }
    }

    pub(super) fn write(&self) -> Options {
        Options::default()
            .with("moves", spell_moves(&self.moves))
            .with("answers", join(&self.answers, ","))
            .with("assisted", if self.assisted { "1" } else { "" })
    }
}

pub fn spell_moves(moves: &[Move]) -> String {
    join(moves, ",")
}

impl Setup {
    /// Reads a list of moves that are legal one after the other.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Move>, Why> {
        self.read_moves_up_to(MAX_MOVES, text)
    }

    pub(super) fn read_moves_up_to(&self, most: usize, text: &str) -> Result<Vec<Move>, Why> {
        let (mut board, mut moves) = (self.start.clone(), Vec::new());
        for (number, word) in (1..).zip(entries(text)) {
            if number > most {
                return Err(Why::TooManyMoves);
            }
            let step = board.read_move(word);
            let step = step.ok_or_else(|| Why::UnreadableMove(number, self.rules.clone()))?;
            let played = board.play(step);
            played.map_err(|cause| Why::IllegalMove(number, cause))?;
            moves.push(step);
        }
        Ok(moves)
    }
}

/// A game is complete once "you" have won it, or two people have finished it. A strip scores the
/// share of its values that were right at once.
pub(super) fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
    let (setup, work) = (setup.clone(), work.clone());
    Job::new(|pace| async move {
        let assisted = work.assisted;
        if let Some(sheet) = setup.sheet(&work.answers) {
            return Outcome {
                complete: sheet.blank().is_none(),
                score: (100 * sheet.right_at_once() / sheet.strip().values().len()) as u8,
                moves: sheet.answers().len() as u128,
                assisted,
            };
        }
        let mut game = Playthrough::new(&setup, &[]);
        let mut is_forged = false;
        for &step in &work.moves {
            // A perfect computer never throws a win away, so such a reply is made up.
            let is_perfect = setup.opponent == Opponent::PERFECT && game.turn() == Side::Opponent;
            let could_win = is_perfect && game.board().mover_wins();
            is_forged |= game.play(step).is_err() || could_win && game.board().mover_wins();
            pace.spend(MOVE_COST).await;
        }
        let complete = game.is_won_by_a_person() && !is_forged;
        Outcome {
            complete,
            score: if complete { 100 } else { 0 },
            moves: game.own_moves() as u128,
            assisted,
        }
    })
}
