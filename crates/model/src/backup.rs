//! All saved progress as one file.
