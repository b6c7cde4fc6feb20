//! Reads a program's output by its shape: the lines of one template differ only in a few slots.
//!
//! The `text` is cut into `records`, and those that look alike form a group. What varies in a
//! group are its `slots`, whose `roles` make a `template`. `extract` then takes the moves out, and
//! judges the `strays`. Printed `boards` are set aside first, and count if there are no moves.

mod boards;
mod extract;
mod lexicon;
mod records;
mod roles;
mod slots;
mod strays;
mod template;
mod text;
mod upright;

use super::draft::{Draft, Flawed};
use super::{ListError, ListForm, Skipped, names};
use crate::hanoi::Puzzle;
use crate::work::Pace;
use boards::Boards;
use extract::Extraction;
use records::Cut;
use template::Template;
pub use text::Lettering;
use text::{Atom, Text};

/// How to cut a text shows in its first atoms.
const SAMPLE_ATOMS: usize = 20_000;

/// Nobody types more lines.
const LONG: usize = 1000;

/// A list that has a shape, and what speaks against it. All lines are in order.
#[derive(Default)]
pub struct Shaped {
    /// One for each way to read the slots.
    pub drafts: Vec<Draft>,
    /// Lines that are no moves, whatever their words say.
    pub ruled_out: Vec<u32>,
    /// The lines of the moves.
    pub lines: Vec<u32>,
    near_misses: Vec<Flawed>,
    /// The first other line within the list that names a peg.
    doubt: Option<Flawed>,
    /// Some lines are not simply a move.
    is_irregular: bool,
    /// Its records are not the lines, which is easier to mistake.
    is_within_lines: bool,
}

pub async fn find(
    bytes: &[u8],
    lettering: Lettering,
    puzzle: Option<&Puzzle>,
    pace: &Pace,
) -> Option<Shaped> {
    let mut text = Text::read(bytes, lettering, pace).await?;
    let boards = Boards::take(&mut text, pace).await;
    let cut = best_cut(&text, puzzle, pace).await;
    let groups = records::groups(&text, &text.atoms, cut, pace).await;
    let mut templates = Template::all(&text, &groups, puzzle, pace).await;
    let has_positions = !boards.draft.entries.is_empty();
    let main = templates.first().filter(|main| main.is_complete() || !has_positions).cloned();
    let mut shaped = match main {
        Some(main) => {
            templates.retain(|other| other.key == main.key || main.is_akin(&text, other));
            Extraction::run(&text, cut, &groups, &templates, pace).await
        }
        None if has_positions => Shaped {
            drafts: vec![boards.draft],
            lines: boards.lines,
            near_misses: Vec::from_iter(boards.flawed),
            is_irregular: true,
            ..Shaped::default()
        },
        None => return None,
    };
    shaped.skip_other_lines(&text, pace).await;
    (!shaped.lines.is_empty()).then_some(shaped)
}

/// The first way to cut the text that shows whole moves, or else the one that shows the most.
async fn best_cut(text: &Text, puzzle: Option<&Puzzle>, pace: &Pace) -> Cut {
    let sample = &text.atoms[..text.atoms.len().min(SAMPLE_ATOMS)];
    let mut best = (0, Cut::Lines);
    for cut in Cut::candidates(text, sample) {
        let groups = records::groups(text, sample, cut, pace).await;
        let templates = Template::all(text, &groups, puzzle, pace).await;
        let is_regular = |main: &&Template| match cut {
            Cut::Before(word, _) => {
                let records = sample.iter().filter(|&&atom| atom == word).count();
                main.count > 2 && main.count + 1 >= records
            }
            Cut::Gaps => {
                3 * main.count > 2 * groups.values().map(|group| group.count).sum::<usize>()
            }
            _ => true,
        };
        match templates.first().filter(is_regular) {
            Some(main) if main.is_complete() => return cut,
            Some(main) if main.count > best.0 => best = (main.count, cut),
            _ => {}
        }
    }
    best.1
}

impl Shaped {
    /// Names the lines without a move as skipped, and rules out those that hold only a board.
    async fn skip_other_lines(&mut self, text: &Text, pace: &Pace) {
        let (mut skipped, mut ruled_out) = (Skipped::default(), Vec::new());
        let (mut line, mut has_value, mut has_aside) = (1, false, false);
        for &atom in &text.atoms {
            has_value |= atom.is_value();
            has_aside |= atom == Atom::Aside;
            if atom == Atom::Break {
                if (has_value || has_aside) && !self.has_move_in(line) {
                    skipped.add(line);
                }
                if has_aside && !has_value || self.ruled_out.binary_search(&line).is_ok() {
                    ruled_out.push(line);
                }
                (line, has_value, has_aside) = (line + 1, false, false);
                pace.spend(10).await;
            }
            pace.spend(1).await;
        }
        self.ruled_out = ruled_out;
        for draft in &mut self.drafts {
            draft.skipped = skipped.clone();
        }
    }

    pub fn has_move_in(&self, line: u32) -> bool {
        self.lines.binary_search(&line).is_ok()
    }

    /// Too few moves to show a pattern.
    pub fn is_weak(&self) -> bool {
        self.drafts[0].entries.len() < 3 && self.drafts[0].opening.is_none()
    }

    /// Whether it is so long and so regular that its words can add nothing.
    pub fn is_beyond_doubt(&self) -> bool {
        !self.is_irregular
            && !self.is_within_lines
            && self.lines.len() > LONG
            && self.first_doubt().is_none()
    }

    /// The first line that stands in the way of the shape.
    pub fn first_doubt(&self) -> Option<Flawed> {
        let doubts = self.near_misses.first().copied().into_iter().chain(self.doubt);
        doubts.min_by_key(|&(line, _)| line)
    }

    /// Whether the shape accounts for what reading by words has stumbled over, and for all else.
    pub fn explains(&self, error: &ListError) -> bool {
        self.first_doubt().is_none()
            && match *error {
                ListError::Line { line, .. } => self.has_move_in(line),
                _ => true,
            }
    }

    /// The first near miss in which reading by words has found no move either.
    pub fn near_miss_beside(&self, typed: &Draft) -> Option<Flawed> {
        let is_read = |line| typed.entries.binary_search_by_key(&line, |entry| entry.line).is_ok();
        let is_outweighed =
            self.is_weak() || typed.entries.len() > 2 * self.drafts[0].entries.len();
        let mut missed = self.near_misses.iter().copied();
        missed.find(|&(line, _)| !is_outweighed && !is_read(line))
    }

    /// Whether reading by words has understood as much as the shape shows, or more.
    pub async fn yields_to(&self, typed: &Draft, pace: &Pace) -> bool {
        let own = &self.drafts[0];
        let (count, own_count) = (typed.entries.len(), own.entries.len());
        let mut has_other_lines = false;
        for entry in &typed.entries {
            has_other_lines |= !self.has_move_in(entry.line);
            pace.spend(5).await;
        }
        let is_plain = own.names.iter().all(|name| names::is_literal(&name.text));
        match own.form {
            _ if self.is_within_lines && count != own_count => 3 * count >= own_count,
            _ if has_other_lines => 2 * count >= own_count,
            ListForm::Positions if own.is_in_order => count >= own_count,
            ListForm::DiskTo | ListForm::Positions => false,
            _ if count == own_count => typed.has_header || is_plain && self.drafts.len() == 1,
            _ => count > own_count,
        }
    }
}
