//! The nim model.
