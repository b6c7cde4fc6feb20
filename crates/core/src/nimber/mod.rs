//! Nimbers.
