//! Everything that the players did, for teachers and for studies of planning.

use std::fmt::{self, Display, Write};

use nimtower_core::hanoi::{Move, Position, Solver};

use super::game::Attempt;
use super::{Game, Mode};
use crate::options::{Keyword, keywords};
use crate::state::Millis;

const COLUMNS: &str = "attempt,event,milliseconds,disk,from,to,position,moves,distance,\
    excess_moves,illegal_attempts,first_move_milliseconds,player,by";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Move),
    Illegal(Move),
    Undo,
    Redo,
    /// Any other walk along the history: the solver's, or on the timeline.
    Jump,
    Hint,
    Solve,
}

keywords! {
    /// Who brought an event about.
    pub enum Actor {
        Person = "person",
        Solver = "solver",
        /// The opponent in a duel.
        Computer = "computer",
    }
}

impl Event {
    fn name(self) -> &'static str {
        match self {
            Self::Move(_) => "move",
            Self::Illegal(_) => "illegal",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Jump => "jump",
            Self::Hint => "hint",
            Self::Solve => "solve",
        }
    }

    fn step(self) -> Option<Move> {
        match self {
            Self::Move(step) | Self::Illegal(step) => Some(step),
            _ => None,
        }
    }
}

/// An event, with the state of the attempt after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub attempt: u32,
    /// Since the attempt's board was first shown.
    millis: Millis,
    event: Event,
    actor: Actor,
    moves: u128,
    position: Position,
}

impl Entry {
    /// One actor's jumps in a row become one entry, so that a solver's run doesn't fill the log.
    pub(super) fn append(
        log: &mut Vec<Self>,
        attempt: &Attempt,
        event: Event,
        actor: Actor,
        now: Millis,
    ) {
        let jump = (attempt.number, Event::Jump, actor);
        let entry = Self {
            attempt: attempt.number,
            millis: now.saturating_sub(attempt.shown),
            event,
            actor,
            moves: attempt.history.cursor(),
            position: attempt.history.position(),
        };
        // Undoing a Reset goes back to an earlier attempt, whose entries stay together.
        let end = log.partition_point(|known| known.attempt <= attempt.number);
        match log[..end].last_mut() {
            Some(last)
                if event == Event::Jump && (last.attempt, last.event, last.actor) == jump =>
            {
                *last = entry
            }
            _ => log.insert(end, entry),
        }
    }

    /// Reads what [`Display`] writes.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let attempt = fields.next()?.parse().ok()?;
        let millis = fields.next()?.parse().ok()?;
        let moves = fields.next()?.parse().ok()?;
        let position = fields.next()?.parse().ok()?;
        let name = fields.next()?;
        let events: &[Event] = match fields.clone().next().and_then(|step| step.parse().ok()) {
            Some(step) => &[Event::Move(step), Event::Illegal(step)],
            None => &[Event::Undo, Event::Redo, Event::Jump, Event::Hint, Event::Solve],
        };
        Some(Self {
            attempt,
            millis,
            event: *events.iter().find(|event| event.name() == name)?,
            actor: fields.find_map(Actor::from_keyword).unwrap_or(Actor::Person),
            moves,
            position,
        })
    }

    /// In a duel: the side that made the move, or else whose turn it is. Counts from 1.
    fn side(&self) -> u128 {
        let has_moved = matches!(self.event, Event::Move(_));
        self.moves.wrapping_sub(has_moved.into()) % 2 + 1
    }
}

impl Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { attempt, millis, moves, position, .. } = self;
        write!(out, "{attempt} {millis} {moves} {position} {}", self.event.name())?;
        if let Some(step) = self.event.step() {
            write!(out, " {step}")?;
        }
        match self.actor {
            Actor::Person => Ok(()),
            actor => write!(out, " {}", actor.keyword()),
        }
    }
}

/// Every attempt on every board as CSV. Distances are left blank where `solver` has no exact one.
pub(super) fn csv(games: &[Game], mode: Mode, solver: Option<&Solver>) -> String {
    let exact =
        |position| Some(solver?.distance(position)).filter(|it| it.exact).map(|it| it.moves);
    let mut csv = format!("{COLUMNS}\r\n");
    for (seat, game) in (1..).zip(games) {
        let minimum = exact(game.history().puzzle().start());
        for attempt in game.log.chunk_by(|one, next| one.attempt == next.attempt) {
            let first_move = attempt.iter().find(|it| matches!(it.event, Event::Move(_)));
            let mut illegal_attempts = 0;
            for entry in attempt {
                let Entry { attempt, millis, event, actor, moves, position } = *entry;
                illegal_attempts += u32::from(matches!(event, Event::Illegal(_)));
                let disk = match event {
                    Event::Move(step) => position.top(step.to),
                    _ => event.step().and_then(|step| position.top(step.from)),
                };
                let distance = exact(position);
                let excess = (distance.zip(minimum)).map(|(distance, minimum)| {
                    moves.saturating_add(distance).saturating_sub(minimum)
                });
                _ = write!(
                    csv,
                    "{attempt},{},{millis},{},{},{},{position},{moves},{},{},{illegal_attempts},{},{},{}\r\n",
                    event.name(),
                    cell(disk),
                    cell(event.step().map(|step| step.from)),
                    cell(event.step().map(|step| step.to)),
                    cell(distance),
                    cell(excess),
                    cell(first_move.map(|entry| entry.millis)),
                    if mode == Mode::Duel { entry.side() } else { seat },
                    actor.keyword(),
                );
            }
        }
    }
    csv
}

fn cell(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
