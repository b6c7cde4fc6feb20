//! How the tables are shown. None of this changes a quiz.

use nimtower_core::nimber::table::Cell;

use super::Base;
use crate::options::keywords;

keywords! {
    /// How the selected cell is explained.
    #[derive(Default)]
    pub enum Method {
        /// A sum in binary columns, a product by multiplying out.
        #[default]
        Steps = "steps",
        Mex = "mex",
        /// The card of an element, and the wheel of powers.
        Field = "field",
    }
}

keywords! {
    /// A pattern that is lit in the table.
    #[derive(Default)]
    pub enum Overlay {
        #[default]
        None = "none",
        Equal = "equal",
        Subfields = "subfields",
        Inverses = "inverses",
        Squares = "squares",
        Powers = "powers",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub base: Base,
    pub method: Method,
    /// The top left corner of the rectangle that a product's mex shows, if one was picked.
    pub corner: Option<Cell>,
    pub overlay: Overlay,
    /// Whose powers the overlay shows and whose card is open, if one was picked.
    pub element: Option<u8>,
    /// The base of the logarithms, if one was picked.
    pub generator: Option<u8>,
    pub color: bool,
    pub zoom: usize,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            base: Base::default(),
            method: Method::default(),
            corner: None,
            overlay: Overlay::default(),
            element: None,
            generator: None,
            color: true,
            zoom: 1,
        }
    }
}
