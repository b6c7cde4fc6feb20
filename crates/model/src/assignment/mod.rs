//! The assignment model.
