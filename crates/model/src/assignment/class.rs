//! A class's results.
