//! What the guide and the lessons claim in words or formulas, held against the core.
//! Numbers in `{{…}}` need no test here: the core computes them.

#![cfg(feature = "texts")]

mod games;
mod hanoi;
mod nimbers;
