//! Everything that a player did, for teachers and for studies of planning.

use std::fmt::{self, Display, Write};

use nimtower_core::hanoi::{Move, Position, Solver};

use super::Game;
use super::game::Attempt;

const COLUMNS: &str = "attempt,event,milliseconds,disk,from,to,position,moves,distance,\
    excess_moves,illegal_attempts,first_move_milliseconds";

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
    millis: u64,
    event: Event,
    moves: u128,
    position: Position,
}

impl Entry {
    /// Jumps in a row become one entry, so that a solver's run doesn't fill the log.
    pub(super) fn append(log: &mut Vec<Self>, attempt: &Attempt, event: Event, now: u64) {
        let jump = (attempt.number, Event::Jump);
        let entry = Self {
            attempt: attempt.number,
            millis: now.saturating_sub(attempt.shown),
            event,
            moves: attempt.history.cursor(),
            position: attempt.history.position(),
        };
        // Undoing a Reset goes back to an earlier attempt, whose entries stay together.
        let end = log.partition_point(|known| known.attempt <= attempt.number);
        match log[..end].last_mut() {
            Some(last) if event == Event::Jump && (last.attempt, last.event) == jump => {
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
        let events: &[Event] = match fields.next().and_then(|step| step.parse().ok()) {
            Some(step) => &[Event::Move(step), Event::Illegal(step)],
            None => &[
                Event::Undo,
                Event::Redo,
                Event::Jump,
                Event::Hint,
                Event::Solve,
            ],
        };
        let event = *events.iter().find(|event| event.name() == name)?;
        Some(Self {
            attempt,
            millis,
            event,
            moves,
            position,
        })
    }
}

impl Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            attempt,
            millis,
            event,
            moves,
            position,
        } = self;
        write!(
            out,
            "{attempt} {millis} {moves} {position} {}",
            event.name()
        )?;
        event.step().map_or(Ok(()), |step| write!(out, " {step}"))
    }
}

impl Game {
    pub fn has_log(&self) -> bool {
        !self.log.is_empty()
    }

    /// The log of every attempt as CSV. Distances are left blank where `solver` has no exact one.
    pub fn log_csv(&self, solver: Option<&Solver>) -> String {
        let exact = |position| Some(solver?.distance(position)).filter(|it| it.exact);
        let minimum = exact(self.history().puzzle().start());
        let mut csv = format!("{COLUMNS}\r\n");
        for attempt in self.log.chunk_by(|one, next| one.attempt == next.attempt) {
            let first_move = attempt.iter().find(|it| matches!(it.event, Event::Move(_)));
            let mut illegal_attempts = 0;
            for entry in attempt {
                let Entry {
                    attempt,
                    millis,
                    event,
                    moves,
                    position,
                } = *entry;
                illegal_attempts += u32::from(matches!(event, Event::Illegal(_)));
                let disk = match event {
                    Event::Move(step) => position.top(step.to),
                    _ => event.step().and_then(|step| position.top(step.from)),
                };
                let distance = exact(position).map(|distance| distance.moves);
                let excess = distance.zip(minimum).map(|(distance, minimum)| {
                    moves.saturating_add(distance).saturating_sub(minimum.moves)
                });
                _ = write!(
                    csv,
                    "{attempt},{},{millis},{},{},{},{position},{moves},{},{},{illegal_attempts},{}\r\n",
                    event.name(),
                    cell(disk),
                    cell(event.step().map(|step| step.from)),
                    cell(event.step().map(|step| step.to)),
                    cell(distance),
                    cell(excess),
                    cell(first_move.map(|entry| entry.millis)),
                );
            }
        }
        csv
    }
}

fn cell(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
