//! The Tower of Hanoi, checked against plain searches and reference figures.

mod bounds;
mod duel;
mod oracle;
mod rules;
mod solver;
