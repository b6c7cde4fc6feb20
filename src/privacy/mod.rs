//! To be filled.

use crate::frame::Kind;

pub const KINDS: &[Kind] = &[];
