//! Nimtower in the browser.
