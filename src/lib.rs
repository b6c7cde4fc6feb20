//! Nimtower in the browser. Imports run one way, in the order of the modules below.

#[cfg(feature = "site")]
pub mod app;
#[cfg(feature = "elements")]
pub mod embed;

pub mod catalog;

#[cfg(feature = "teach")]
pub mod teach;

#[cfg(feature = "privacy")]
pub mod privacy;

#[cfg(feature = "lessons")]
pub mod guide;
#[cfg(feature = "lessons")]
pub mod lesson;

pub mod widgets;

pub mod frame;

pub mod ui;

pub mod browser;
pub mod i18n;
#[cfg(feature = "lessons")]
pub mod prose;
pub mod styles;
