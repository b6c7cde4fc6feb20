//! Time, as a model is told it. No model reads a clock itself.

/// Milliseconds since 1970. Within one page it never falls, but a saved time may lie in the
/// future, since a device's clock can be set back between two visits.
pub type Millis = u64;
