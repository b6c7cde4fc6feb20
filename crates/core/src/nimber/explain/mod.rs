//! Why a cell of a table holds its value, as data for a view to put into words.
//!
//! | Cell | By calculation | By definition |
//! | --- | --- | --- |
//! | Sum | [`binary_columns`] | [`SumMex`] |
//! | Product | [`ProductSteps`] | [`ProductMex`] |
//! | Inverse | [`InverseSteps`] | |

mod columns;
mod definition;
mod formula;
mod inverse;
mod steps;

pub use columns::{BinaryColumn, binary_columns};
pub use definition::{Excluded, ProductMex, Rectangle, SumMex};
pub use formula::Formula;
pub use inverse::{Descent, InverseSteps};
pub use steps::{Derivation, ProductSteps, Rule, Step};
