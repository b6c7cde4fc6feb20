//! The calc model.
