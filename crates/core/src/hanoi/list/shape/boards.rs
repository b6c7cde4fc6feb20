//! Printed boards: `[3, 2] [] [1]`, `A: 3 2  B:  C: 1`, a line for each peg, or an upright picture.

use super::records::ATOM_COST;
use super::text::{Atom, Text};
use super::upright::Upright;
use crate::hanoi::list::draft::{Draft, Flawed};
use crate::hanoi::list::words::Token;
use crate::hanoi::{ListForm, MAX_DISKS, MAX_LIST_MOVES, MAX_PEGS, MIN_PEGS};
use crate::work::Pace;

/// No stack takes more atoms.
const MAX_ATOMS: usize = 2 * MAX_DISKS as usize + 8;

/// The disks on one peg.
#[derive(Clone, Copy, Default)]
struct Stack {
    /// The peg's name, and the word before it.
    label: Option<Atom>,
    noun: Option<Atom>,
    /// Disk 0 is the lowest bit. Zeros may also pad the stack.
    disks: u128,
    zeros: u8,
    is_bracketed: bool,
    /// Where its disks or their bracket begin, and where it ends.
    start: usize,
    end: usize,
    line: u32,
}

/// The boards of a text, as the moves between them.
#[derive(Default)]
pub struct Boards {
    pub draft: Draft,
    /// The first board that is more than a move away from the one before it.
    pub flawed: Option<Flawed>,
    labels: Vec<Option<Atom>>,
    /// The stack of each disk on the last board.
    places: Vec<u8>,
    /// The stacks of the board that is being read.
    stacks: Vec<Stack>,
    pub lines: Vec<u32>,
}

impl Boards {
    /// Reads the boards, and turns their atoms into [`Atom::Aside`].
    pub async fn take(text: &mut Text, pace: &Pace) -> Self {
        let mut boards = Self::default();
        (boards.draft.form, boards.draft.is_in_order) = (ListForm::Positions, true);
        let (mut at, mut line) = (0, 1);
        while at < text.atoms.len() && boards.draft.entries.len() <= MAX_LIST_MOVES {
            if let Some(board) = Upright::at(&text.atoms, at) {
                boards.add_upright(text, board, at, line);
            }
            let stack = Stack::at(text, at, line);
            // A stack never holds a line break, but an empty one may end at it.
            let next = stack.map_or(0, |stack| stack.end).max(at + 1);
            line += u32::from(text.atoms[at] == Atom::Break);
            if let Some(stack) = stack {
                boards.add(text, stack);
            }
            pace.spend(2 * ATOM_COST * (next - at) as u64).await;
            at = next;
        }
        boards.close(text);
        boards
    }

    fn add_upright(&mut self, text: &mut Text, board: Upright, start: usize, line: u32) {
        let Upright { columns, height, length } = board;
        self.close(text);
        let stack = |disks| Stack { disks, start, end: start + length, line, ..Stack::default() };
        self.stacks.extend(columns.into_iter().map(stack));
        if let Some(last) = self.stacks.last_mut() {
            last.line += height - 1;
        }
        self.close(text);
    }

    fn add(&mut self, text: &mut Text, stack: Stack) {
        if !self.continues(text, stack) {
            self.close(text);
        }
        self.stacks.push(stack);
        if self.stacks.len() == self.labels.len() || self.stacks.len() == MAX_PEGS.into() {
            self.close(text);
        }
    }

    /// Whether `stack` belongs to the board that is being read.
    fn continues(&mut self, text: &Text, mut stack: Stack) -> bool {
        let is_second = self.stacks.len() == 1;
        let is_new = |other: &Stack| {
            (other.disks & stack.disks) >> 1 == 0
                && (stack.label.is_none() || other.label != stack.label)
        };
        let is_in_row = matches!(self.stacks[..], [first, second, ..] if first.line == second.line);
        let is_in_column =
            matches!(self.stacks[..], [first, second, ..] if first.line < second.line);
        let fits = self.stacks.iter().all(is_new);
        let is_close = |last: &&mut Stack| fits && stack.start - last.end <= 8;
        let Some(last) = self.stacks.last_mut().filter(is_close) else {
            return false;
        };
        let between = &text.atoms[last.end..stack.start];
        let words = between.iter().filter(|atom| atom.is_value()).count();
        if words > 2 * usize::from(stack.label.is_some()) || between.contains(&Atom::Close) {
            return false;
        }
        stack.noun = stack.noun.filter(|noun| between.contains(noun));
        let is_peg = |label: Option<Atom>| label.is_some_and(|label| text.is_peg_word(label));
        let kind = |stack: &Stack| stack.label.map(|label| label.number().is_some());
        // What comes before a board may look like a label, or like an empty peg.
        let is_caption = is_second
            && last.disks == 0
            && !last.is_bracketed
            && !is_peg(last.label)
            && is_peg(stack.label);
        let is_alike = stack.is_bracketed == last.is_bracketed
            && (stack.noun.is_none() || stack.noun == last.noun)
            && (kind(&stack) == kind(last) || (is_second && stack.label.is_none()));
        let is_near =
            (u32::from(is_in_column)..=u32::from(!is_in_row)).contains(&(stack.line - last.line));
        let continues = is_alike && is_near && !is_caption;
        if continues && stack.label.is_none() {
            last.label = None;
        }
        continues
    }

    fn close(&mut self, text: &mut Text) {
        let stacks = std::mem::take(&mut self.stacks);
        if let Some(places) = self.places_of(text, &stacks) {
            let (first, last) = (stacks[0], stacks[stacks.len() - 1]);
            let before = text.atoms[..first.start].iter().rev().take(3);
            let labels = [first.label, first.noun.filter(|_| first.noun == last.noun)];
            let label =
                before.take_while(|&&atom| atom == Atom::Colon || labels.contains(&Some(atom)));
            let start = first.start - label.count();
            for atom in &mut text.atoms[start..last.end] {
                *atom = if *atom == Atom::Break { Atom::Break } else { Atom::Aside };
            }
            self.lines.extend(first.line..=last.line);
            self.step_to(places, first.line);
        }
        self.stacks = stacks;
        self.stacks.clear();
    }

    /// The stack of each disk, if `stacks` are a board like the first. That one has an empty peg,
    /// which no list of moves has.
    fn places_of(&mut self, text: &Text, stacks: &[Stack]) -> Option<Vec<u8>> {
        let zeros: u32 = stacks.iter().map(|stack| u32::from(stack.zeros)).sum();
        let disks = |stack: &Stack| stack.disks >> u32::from(zeros != 1);
        let all = stacks.iter().fold(0, |all, stack| all | disks(stack));
        let count = all.count_ones() as usize;
        if stacks.len() < MIN_PEGS.into()
            || all == 0
            || all & (all + 1) != 0
            || count > MAX_DISKS.into()
        {
            return None;
        }
        if self.labels.is_empty() && stacks.iter().any(|stack| disks(stack) == 0) {
            for (stack, letter) in stacks.iter().zip('A'..) {
                let name = stack.label.map_or(letter.to_string().into(), |it| text.spell(it));
                self.labels.push(stack.label);
                self.draft.name(&name, stack.line);
            }
        }
        let is_like_first = self.places.is_empty() || self.places.len() == count;
        if stacks.len() != self.draft.names.len() || !is_like_first {
            return None;
        }
        let place = |disk| {
            let index = stacks.iter().position(|stack| disks(stack) >> disk & 1 == 1)?;
            let labelled = |label| self.labels.iter().position(|&known| known == Some(label));
            stacks[index].label.map_or(Some(index), labelled).map(|index| index as u8)
        };
        (0..count).map(place).collect()
    }

    fn step_to(&mut self, places: Vec<u8>, line: u32) {
        if let Err(flawed) = self.draft.step(&self.places, &places, line) {
            self.flawed.get_or_insert(flawed);
        }
        self.places = places;
    }
}

impl Stack {
    /// The stack whose disks begin at `start`: in a bracket, after a colon, or after a line's
    /// first word.
    fn at(text: &Text, start: usize, line: u32) -> Option<Self> {
        use Atom::*;
        let (before, rest) = text.atoms.split_at(start);
        // The name of a type, as in `deque([3, 2])`.
        let is_wrapped =
            matches!(rest, &[name @ Word(_), Open, Open, ..] if !text.is_peg_word(name));
        let is_bracketed = rest[0] == Open || is_wrapped;
        let is_bare = matches!(rest, [Number(_) | Gap | Break, ..]) && rest.get(1) != Some(&Colon);
        let before = match before {
            [earlier @ .., Colon] => earlier,
            _ if is_bracketed => before,
            &[Word(_)] | &[.., Break, Word(_)] if is_bare => before,
            _ => return None,
        };
        let is_label = |atom: &&Atom| match text.token(**atom) {
            Some(token) => !matches!(token, Token::Marker(_) | Token::Disk | Token::Disks),
            None => atom.number().is_some(),
        };
        let label = before.last().filter(is_label).copied();
        let noun = before.iter().nth_back(1).filter(|it| label.is_some() && matches!(it, Word(_)));
        let mut stack = Self {
            label,
            noun: noun.copied(),
            is_bracketed,
            start,
            end: start + usize::from(is_bracketed) + 2 * usize::from(is_wrapped),
            line,
            ..Self::default()
        };
        while stack.end < start + MAX_ATOMS {
            match text.atoms[stack.end..] {
                [Close, Close, ..] if is_wrapped => {
                    return Some(Self { end: stack.end + 2, ..stack });
                }
                [Close, ..] if is_bracketed && !is_wrapped => {
                    return Some(Self { end: stack.end + 1, ..stack });
                }
                [Number(_), Colon, ..] => break,
                [Number(disk @ 0..=MAX_DISKS), ..] if disk == 0 || stack.disks >> disk & 1 == 0 => {
                    stack.disks |= 1 << disk;
                    stack.zeros += u8::from(disk == 0);
                }
                [Number(_), ..] => return None,
                [Gap, ..] => {}
                // "B: empty"
                [Word(_), Break, ..]
                    if stack.disks == 0 && text.atoms[start.max(1) - 1] == Colon => {}
                _ => break,
            }
            stack.end += 1;
        }
        (!is_bracketed && label.is_some()).then_some(stack)
    }
}
