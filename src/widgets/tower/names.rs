//! The board in words, for screen readers.

use nimtower_core::hanoi::{Peg, Position, Variant};

use crate::i18n::{Lang, hanoi_board as text};

pub fn describe_peg(lang: Lang, position: Position, peg: Peg, is_goal: bool) -> String {
    let name =
        if is_goal { text::GoalPeg { peg }.text(lang) } else { text::Peg { peg }.text(lang) };
    let disks: Vec<_> = position.stack(peg).rev().map(|disk| disk.to_string()).collect();
    match disks.len() {
        0 => text::PegEmpty { name }.text(lang),
        count => text::PegHolds { count, name, disks: disks.join(", ") }.text(lang),
    }
}

pub fn describe_position(lang: Lang, variant: Variant, position: Position) -> String {
    let describe = |peg| describe_peg(lang, position, peg, false);
    variant.pegs().map(describe).collect::<Vec<_>>().join(" ")
}
