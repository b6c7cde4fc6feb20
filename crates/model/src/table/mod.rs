//! The table model.
