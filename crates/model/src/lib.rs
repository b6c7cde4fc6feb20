//! Widget models.
