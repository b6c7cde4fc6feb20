//! The teacher's page, and the assignments that are made on it as a pupil sees them.

mod pupil;
mod task;
mod teacher;
mod words;

use nimtower_model::{assignment, teaching};

use crate::lesson::BuiltIn;

pub type Page = teaching::Page<BuiltIn>;
pub type Player = assignment::Player<BuiltIn>;
