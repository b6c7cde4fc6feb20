//! The lesson model.
