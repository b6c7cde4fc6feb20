//! A build that is cut into parts.

use std::sync::OnceLock;

use wasm_split_helpers::SplitLoaderError;

use crate::{Fetching, NotFetched, Part};

/// Declares a value, and the part that holds its code: `static NAME in part: Type = value;`.
#[macro_export]
macro_rules! deferred {
    ($(#[$meta:meta])* $vis:vis static $name:ident in $part:ident: $type:ty = $value:expr;) => {
        $(#[$meta])*
        $vis static $name: $crate::Deferred<$type> = {
            use $crate::wasm_split_helpers;
            #[wasm_split_helpers::wasm_split($part, fallible, wasm_split_path = wasm_split_helpers)]
            fn fetch() -> Result<$type, $crate::NotFetched> {
                Ok($value)
            }
            $crate::Deferred::new(|| Box::pin(fetch()))
        };
    };
}

pub struct Deferred<T> {
    value: OnceLock<T>,
    fetch: fn() -> Fetching<T>,
}

impl<T> Deferred<T> {
    #[doc(hidden)]
    pub const fn new(fetch: fn() -> Fetching<T>) -> Self {
        Self { value: OnceLock::new(), fetch }
    }

    /// None until it has been loaded.
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }
}

impl<T: Send + Sync> Part for Deferred<T> {
    fn is_loaded(&self) -> bool {
        self.get().is_some()
    }

    fn load(&'static self) -> Fetching<()> {
        Box::pin(async {
            _ = self.value.set((self.fetch)().await?);
            Ok(())
        })
    }
}

impl From<SplitLoaderError> for NotFetched {
    fn from(_: SplitLoaderError) -> Self {
        Self
    }
}
