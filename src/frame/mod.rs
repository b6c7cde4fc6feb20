//! What all widgets have in common, and all that a host needs to show one.
//!
//! A widget is a model with a [`View`]. The site, an iframe, a custom element and another widget
//! each open an [`Instance`] of it, whose [`Store`] runs the model, and draw that in a [`Frame`].

mod any_store;
mod component;
mod env;
mod host;
mod instance;
mod keys;
mod kind;
mod nested;
mod notices;
mod pending;
mod presentation;
mod prose;
mod save_notice;
mod script;
mod share;
mod store;
mod surface;
mod view;

pub use component::{Frame, FrameProps};
pub use env::{Directory, Env};
pub use host::{Host, Place};
pub use instance::Instance;
pub use kind::{Entry, Kind};
pub use nested::{Nested, NestedProps};
pub use notices::describe;
pub use pending::{fetch_missing, on_arrival, waiting, when_loaded};
pub use script::{Call, Command, Refusal, Reply, reply};
pub use share::{Share, use_presentation};
pub use store::Store;
pub use surface::Surface;
pub use view::View;
