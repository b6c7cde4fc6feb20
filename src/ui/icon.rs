//! Line icons on a grid of 24 by 24.

use yew::{Html, html};

/// An SVG path, drawn in the colour of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const UNDO: Self = Self("M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
    pub const REDO: Self = Self("m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3");
    pub const RESET: Self = Self("M4 4v5h5M4.5 9A8 8 0 1 1 4 13");
    pub const HINT: Self = Self("M9 17v-2a6 6 0 1 1 6 0v2zm1 4h4");
    pub const PLAY: Self = Self("m7 4 13 8-13 8z");
    pub const PAUSE: Self = Self("M8 5v14m8-14v14");
    pub const STEP: Self = Self("m5 5 10 7-10 7zm14 0v14");
    pub const SETUP: Self = Self("M4 7h16M4 17h16M15 4v6M9 14v6");
    pub const VIEWS: Self = Self("M12 4 3 20h18zm-4.5 8h9L12 20z");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const DOWNLOAD: Self = Self("M12 3v12m-4-4 4 4 4-4M5 20h14");
    pub const OPEN: Self = Self("M3 19V5h6l2 3h10v11z");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const CHECK: Self = Self("m4 13 5 5L20 6");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const PLUS: Self = Self("M5 12h14m-7-7v14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const BACK: Self = Self("m15 5-7 7 7 7");
    pub const NEXT: Self = Self("m9 5 7 7-7 7");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5");
    pub const PRESENT: Self = Self("M2 4h20M4 4v11h16V4M12 15v3m-4 3 4-3 4 3");
    pub const FLAG: Self = Self("M6 21V4h13l-3 4 3 4H6");

    /// Decoration only: whatever holds an icon names itself.
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
