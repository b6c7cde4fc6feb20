//! The lessons and the guide as JSON, compiled from `content/`, with a part for each language.

use nimtower_deferred::{Deferred, deferred};

include!(concat!(env!("OUT_DIR"), "/prose.rs"));
