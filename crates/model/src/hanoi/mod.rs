//! The hanoi model.
