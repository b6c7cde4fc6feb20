//! A build in one piece.

use crate::{Fetching, Part};

/// Declares a value, and the part that holds its code: `static NAME in part: Type = value;`.
#[macro_export]
macro_rules! deferred {
    ($(#[$meta:meta])* $vis:vis static $name:ident in $part:ident: $type:ty = $value:expr;) => {
        $(#[$meta])*
        $vis static $name: $crate::Deferred<$type> = $crate::Deferred::new($value);
    };
}

pub struct Deferred<T>(T);

impl<T> Deferred<T> {
    #[doc(hidden)]
    pub const fn new(value: T) -> Self {
        Self(value)
    }

    pub fn get(&self) -> Option<&T> {
        Some(&self.0)
    }
}

impl<T: Sync> Part for Deferred<T> {
    fn is_loaded(&self) -> bool {
        true
    }

    fn load(&'static self) -> Fetching<()> {
        Box::pin(std::future::ready(Ok(())))
    }
}
