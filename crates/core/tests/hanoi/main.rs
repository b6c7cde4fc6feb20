//! The Tower of Hanoi, checked against plain searches and reference figures.

mod bounds;
mod duel;
mod list_forms;
mod list_programs;
mod list_readings;
mod list_templates;
mod lists;
mod oracle;
mod rules;
mod solver;
mod views;
