//! Values whose code the site fetches when they are first needed.
//!
//! A [`Deferred`] holds function pointers or a long text. All that can be reached only through it
//! is moved out of the released site's wasm, into the *part* that [`deferred!`] names. In every
//! other build the value is simply there.

use std::pin::Pin;

#[cfg(feature = "split")]
mod split;
#[cfg(not(feature = "split"))]
mod whole;

#[cfg(feature = "split")]
pub use split::Deferred;
#[cfg(feature = "split")]
#[doc(hidden)]
pub use wasm_split_helpers;
#[cfg(not(feature = "split"))]
pub use whole::Deferred;

/// A part could not be fetched. Loading it again is a new attempt.
#[derive(Debug)]
pub struct NotFetched;

pub type Fetching<T> = Pin<Box<dyn Future<Output = Result<T, NotFetched>>>>;

/// A [`Deferred`] value of any type.
pub trait Part: Sync {
    fn is_loaded(&self) -> bool;
    fn load(&'static self) -> Fetching<()>;
}
