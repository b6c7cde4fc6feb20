//! The Tower of Hanoi, checked against plain searches and reference figures.

mod bounds;
mod duel;
mod list_forms;
mod lists;
mod oracle;
mod rules;
mod solver;
mod views;
