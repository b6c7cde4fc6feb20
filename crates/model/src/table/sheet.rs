//! The part of one table that is in view, and how each of its cells looks.

use std::ops::RangeInclusive;

use nimtower_core::nimber::table::{Cell, Operation, Table, powers, subfield_of};

use super::{Method, Overlay, Setup, State};

/// Up to this many rows are shown as numbers; more are a picture.
pub const GRID_SPAN: usize = 16;

/// From light to dark, so that the order of the values shows without colour vision too.
const RAMP: [[u8; 3]; 6] = [
    [253, 243, 196],
    [176, 220, 140],
    [72, 183, 160],
    [48, 128, 184],
    [72, 66, 150],
    [44, 20, 72],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// None for an open blank.
    pub value: Option<u8>,
    /// The value's place among those in view, from 0 to 255. None where there is no value, or
    /// one that leaves the set.
    pub shade: Option<u8>,
    /// Part of the overlay.
    pub is_lit: bool,
    /// The explanation refers to it.
    pub is_cited: bool,
    /// For an answered blank: whether the answer was right.
    pub verdict: Option<bool>,
}

impl Look {
    pub fn leaves_set(&self) -> bool {
        self.value.is_some() && self.shade.is_none()
    }

    /// Red, green and blue for its shade.
    pub fn color(&self) -> Option<[u8; 3]> {
        let place = usize::from(self.shade?) * (RAMP.len() - 1);
        let (from, to, part) = (RAMP[place / 256], RAMP[place / 256 + 1], place % 256);
        let mix =
            |i: usize| (usize::from(from[i]) * (256 - part) + usize::from(to[i]) * part) / 256;
        Some([mix(0) as u8, mix(1) as u8, mix(2) as u8])
    }
}

pub struct Sheet {
    pub table: Table,
    /// The top left cell in view.
    pub origin: Cell,
    pub span: usize,
    /// Row by row.
    pub looks: Vec<Look>,
    /// The overlay lights some cells, so the others step back.
    pub has_overlay: bool,
    /// The cells that hold the first, second, … power of the element, as far as the table goes.
    pub powers: Vec<Cell>,
    /// The top left and bottom right corners of subfields, and of a product's rectangle.
    pub outlines: Vec<[Cell; 2]>,
}

impl Sheet {
    /// What is on the screen.
    pub fn in_view(state: &State, operation: Operation) -> Self {
        let mut sheet = Self::plain(state, operation, state.setup.span());
        // Overlays and excluded values would give answers away.
        if state.quiz.is_none() {
            sheet.light(&state.setup);
            sheet.cite(&state.setup);
        }
        sheet
    }

    /// The values and blanks of a block of `span` rows, with nothing lit.
    pub fn plain(state: &State, operation: Operation, span: usize) -> Self {
        let table = state.setup.table.with_operation(operation);
        let mut sheet = Self {
            table,
            origin: state.setup.origin(span),
            span,
            looks: Vec::with_capacity(span * span),
            has_overlay: false,
            powers: Vec::new(),
            outlines: Vec::new(),
        };
        for row in sheet.rows() {
            for column in sheet.columns() {
                let value = Some(operation.apply(row, column));
                sheet.looks.push(Look {
                    value,
                    ..Look::default()
                });
            }
        }
        let blanks = state.quiz.iter().flat_map(|quiz| &quiz.blanks);
        for blank in blanks.filter(|blank| blank.operation == operation) {
            for cell in blank.cells() {
                sheet.change(cell, &|look| match blank.answer {
                    Some(_) => look.verdict = Some(blank.is_right()),
                    None => look.value = None,
                });
            }
        }
        sheet.shade();
        sheet
    }

    pub fn rows(&self) -> RangeInclusive<u8> {
        self.origin.row..=self.origin.row + (self.span - 1) as u8
    }

    pub fn columns(&self) -> RangeInclusive<u8> {
        self.origin.column..=self.origin.column + (self.span - 1) as u8
    }

    /// The look of a cell in view.
    pub fn look(&self, cell: Cell) -> Look {
        self.index(cell)
            .map_or_else(Look::default, |index| self.looks[index])
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let row = usize::from(cell.row ^ self.origin.row);
        let column = usize::from(cell.column ^ self.origin.column);
        (row.max(column) < self.span).then_some(row * self.span + column)
    }

    fn change(&mut self, cell: Cell, change: &dyn Fn(&mut Look)) {
        if let Some(index) = self.index(cell) {
            change(&mut self.looks[index]);
        }
    }

    /// Spreads the ramp over the values in view, so that a zoomed block still shows its pattern.
    fn shade(&mut self) {
        let size = self.table.size();
        let inside = |look: &Look| look.value.map(usize::from).filter(|&value| value < size);
        let values = || self.looks.iter().filter_map(inside);
        let (least, most) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        for look in &mut self.looks {
            let shade = |value| ((value - least) * 255 / (most - least).max(1)) as u8;
            look.shade = inside(look).map(shade);
        }
    }

    fn light(&mut self, setup: &Setup) {
        let table = self.table;
        let cells: Vec<Cell> = match (setup.overlay, setup.value()) {
            (Overlay::None, _) | (Overlay::Equal, None) => return,
            (Overlay::Equal, Some(value)) => table.cells_with(value).collect(),
            (Overlay::Inverses, _) => table.inverses().collect(),
            (Overlay::Squares, _) => table.squares().collect(),
            (Overlay::Subfields, _) => {
                for last in table.subfields().map(|size| (size - 1) as u8) {
                    self.outlines.push([Cell::default(), Cell::new(last, last)]);
                }
                let is_proper = |cell: &Cell| subfield_of(*cell) < table.size().max(3);
                table.cells().filter(is_proper).collect()
            }
            (Overlay::Powers, _) => {
                self.powers = power_cells(table, setup.element);
                self.powers.clone()
            }
        };
        self.has_overlay = true;
        for cell in cells {
            self.change(cell, &|look| look.is_lit = true);
        }
    }

    fn cite(&mut self, setup: &Setup) {
        let is_explained = setup.method == Method::Mex && setup.table == self.table;
        let Some(cell) = setup.cell.filter(|_| is_explained) else {
            return;
        };
        let mut cite =
            |row, column| self.change(Cell { row, column }, &|look| look.is_cited = true);
        if setup.table.operation() == Operation::Add {
            (0..cell.row).for_each(|row| cite(row, cell.column));
            (0..cell.column).for_each(|column| cite(cell.row, column));
        } else if let Some(corner) = setup.corner {
            cite(corner.row, corner.column);
            cite(corner.row, cell.column);
            cite(cell.row, corner.column);
            self.outlines.push([corner, cell]);
        }
    }
}

/// Each power stands in the element's column, in the row of the power before it. Among sums, the
/// powers are the multiples.
fn power_cells(table: Table, element: u8) -> Vec<Cell> {
    let mut rows = match table.operation() {
        Operation::Add if element == 0 => vec![0],
        Operation::Add => vec![element, 0],
        Operation::Mul if element == 0 => vec![1],
        Operation::Mul => powers(element),
    };
    // The last power is the neutral element, in whose row the first one stands.
    let neutral = rows.pop();
    let cells = neutral
        .into_iter()
        .chain(rows)
        .map(|row| Cell::new(row, element));
    cells.take_while(|&cell| table.contains(cell)).collect()
}
