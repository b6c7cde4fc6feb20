//! What all widgets have in common, and all that a host needs to show one.
//!
//! The site, a lesson, an iframe and a custom element each open an [`Instance`] of a [`Kind`]
//! from its options, and draw it. The [`Widget`] inside talks back through its [`Wire`].

mod env;
mod instance;
mod kind;
mod nested;
mod panels;
mod pending;
mod problems;
#[cfg(feature = "lessons")]
mod prose;
mod share;
mod slot;
mod store;
mod toolbox;
mod view;
mod widget;
mod wire;

pub use env::Env;
pub use instance::Instance;
pub use kind::{Call, Command, Kind, Refusal, Reply, Widget, reply};
pub use nested::Nested;
pub use panels::{AwaitingApp, Share};
pub use pending::{IS_FIRST_STAGE, Pending};
pub use problems::describe;
pub use slot::Slot;
pub use store::Store;
pub use toolbox::Tool;
pub use view::Frame;
pub use widget::{Surface, View};
pub use wire::{EventKind, Host, Signal, Wire};
