//! The one way of saving.
//!
//! A model hands each part that should last to [`Saves::sync`], which compares three records: the
//! part's now, the part's at the last sync, and the stored one.
//!
//! | The part | The stored record | Then |
//! | --- | --- | --- |
//! | unchanged | unchanged | Nothing is written |
//! | changed | unchanged | It is written |
//! | unchanged | changed | The part takes it over |
//! | changed | changed | [`Record::merge`] joins them |
//! | either | deleted | Nothing is written, and the widget opens anew |
//!
//! A value that is damaged or from a newer release is left alone, and saving goes on beside it.

mod inventory;
mod key;
mod record;
mod room;
mod saves;
mod slot;
mod storage;
mod unsent;

pub use inventory::{Item, inventory};
pub use key::Key;
pub use record::{Persistent, Record, RecordKind, Sort, Summary};
pub use room::write_making_room;
pub use saves::{Notice, Saves, Shelves, Synced};
pub use storage::{MemoryStorage, NotWritten, Storage};
