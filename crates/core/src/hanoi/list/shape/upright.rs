//! A board that stands upright: a line for each height, and a column for each peg. A cell is a
//! disk's number, or else a bar or a zero.

use super::text::Atom;
use crate::hanoi::{MAX_DISKS, MAX_PEGS, MIN_PEGS};

pub struct Upright {
    /// The disks of each peg. Disk 1 is the second lowest bit.
    pub columns: Vec<u128>,
    pub height: u32,
    /// The atoms that it takes, without the break after its last line.
    pub length: usize,
}

impl Upright {
    /// The board whose top line begins at `start`. It takes a whole block of equally wide lines.
    pub fn at(atoms: &[Atom], start: usize) -> Option<Self> {
        let is_break = |atom: &Atom| *atom == Atom::Break;
        let (before, rest) = atoms.split_at(start);
        let above = match before {
            [] => &[],
            [earlier @ .., Atom::Break] => earlier.rsplit(is_break).next()?,
            _ => return None,
        };
        let width = rest.split(is_break).next()?.len();
        let is_cell = |atom: &Atom| matches!(atom, Atom::Number(_) | Atom::Gap);
        let is_row = |line: &&[Atom]| line.len() == width && line.iter().all(is_cell);
        if !(MIN_PEGS.into()..=MAX_PEGS.into()).contains(&width) || is_row(&above) {
            return None;
        }
        let (mut columns, mut all, mut height, mut blank) = (vec![0; width], 0u128, 0, None);
        for row in rest.split(is_break).take_while(is_row) {
            for (&cell, disks) in row.iter().zip(&mut columns) {
                match cell {
                    Atom::Number(disk @ 1..=MAX_DISKS) if all >> disk & 1 == 0 => {
                        *disks |= 1 << disk;
                        all |= 1 << disk;
                    }
                    // No disk floats. `0,1` is a move, so a board has blanks of one kind.
                    Atom::Number(0) | Atom::Gap
                        if *disks == 0 && *blank.get_or_insert(cell) == cell => {}
                    _ => return None,
                }
            }
            height += 1;
        }
        // The pegs are tall enough for the whole tower, while lines of moves have more numbers.
        let is_board = (2..=height).contains(&all.count_ones());
        is_board.then(|| Self { columns, height, length: height as usize * (width + 1) - 1 })
    }
}
