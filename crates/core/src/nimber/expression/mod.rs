//! The calculator's language.
//!
//! | Written | Means |
//! | --- | --- |
//! | `+ - ⊕`, `* ⊗ × ·`, `/` | The nim sum, product and quotient. `-x` is `x` |
//! | `x^3`, `x^-2`, `x^[2^70]` | A nim power, with an ordinary whole number as exponent |
//! | `inv(x)`, `sqrt(x)`, `order(x)`, `mex(x, y, …)` | The functions |
//! | `5`, `0b101`, `0x5`, `*5` | A finite nimber |
//! | `[w^2*3+1]`, `w`, `ω` | An ordinal. Inside square brackets `+ * ^` are the ordinary operations |
//!
//! `^` binds tightest, then `* /`, then `+ -`, each from left to right. It also reads what people
//! type or paste: LaTeX, `xor`, `omega`, `√2`, `11 : 2`, `6 x 13`, `011₂`, `mex{0, 1}`, a star alone
//! for 1, look-alike signs and a closing `=`. [`mended`] and [`other_meanings`] guess at the rest.
//!
//! ```
//! use nimtower_core::nimber::expression::{ErrorKind, evaluate};
//!
//! let evaluation = evaluate("w^3 + 5 * 0x7").finish()?;
//! assert_eq!(evaluation.text, "15");
//! assert_eq!(evaluation.reading, "w^3 ⊕ (5 ⊗ 7)");
//! assert_eq!(evaluation.steps.len(), 3);
//!
//! let error = evaluate("1 + 2^3^2").finish().unwrap_err();
//! assert_eq!((error.kind, error.span), (ErrorKind::ChainedPower, 4..9));
//! assert_eq!(error.spellings, ["(2^3)^2", "2^[3^2]"]);
//! # Ok::<(), nimtower_core::nimber::expression::Error>(())
//! ```

mod error;
mod literal;
mod machine;
mod parser;
mod reading;
mod repair;
mod spelling;
mod steps;
mod suggestion;
mod syntax;
mod tokens;
mod vocabulary;

pub use error::{Error, ErrorKind};
pub use steps::{MAX_STEPS, PowerStep, Step, Working};
pub use suggestion::{Meaning, Suggestion, mended, other_meanings};
pub use syntax::{Function, Operation};

use super::Ordinal;
use super::effort::Effort;
use crate::work::Job;

/// A range of bytes in an expression. Both ends lie between characters.
pub type Span = std::ops::Range<usize>;

/// The value of an expression, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// The value.
    pub value: Ordinal,
    /// The value as its `Display` prints it, which for a large one is long work too.
    pub text: String,
    /// The expression as it was understood: in the same language, with `⊕` and `⊗`, words in
    /// decimal, and parentheses that show what was done first.
    pub reading: String,
    /// Every nim operation in the order of evaluation. Empty if there are more than [`MAX_STEPS`]
    /// or a value is too long for a line.
    pub steps: Vec<Step>,
}

/// Evaluates `text` in slices. Mistakes in its syntax are found before any arithmetic begins.
pub fn evaluate(text: &str) -> Job<Result<Evaluation, Error>> {
    let text = tokens::within_length(text).map(str::to_owned);
    Job::new(|pace| async move {
        let (text, effort) = (text?, Effort::new(&pace));
        let tokens = tokens::split(&text)?;
        effort.spend(4 * tokens.len()).await;
        let program = parser::parse(&text, &tokens).map_err(spelling::advise)?;
        effort.spend(4 * tokens.len()).await;
        let reading = reading::write(&text, &program, effort).await;
        let (value, steps) = machine::run(&text, &program, effort).await?;
        Ok(Evaluation { text: value.print(effort.part(15, 16)).await, value, reading, steps })
    })
}
