//! The part of one table that is in view, and how each of its cells looks.

use std::ops::RangeInclusive;

use nimtower_core::nimber::table::{Cell, Operation, Table as OperationTable, powers, subfield_of};

use super::{Blanks, GRID_SPAN, Method, Notation, Overlay, Setup, Table};

/// From light to dark, so that the order of the values shows without colour vision too.
const RAMP: [[u8; 3]; 6] =
    [[253, 243, 196], [176, 220, 140], [72, 183, 160], [48, 128, 184], [72, 66, 150], [44, 20, 72]];

/// What has been written into a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong(u8),
    /// The quiz holds back whether it is right.
    Given(u8),
}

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
    pub mark: Option<Mark>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub table: OperationTable,
    pub notation: Notation,
    pub is_colored: bool,
    /// The top left cell in view.
    pub origin: Cell,
    pub span: usize,
    /// The selected cell, if it is in this table.
    pub selected: Option<Cell>,
    /// The cell that takes the focus. A sheet on paper has none.
    pub cursor: Option<Cell>,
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
    pub fn in_view(model: &Table, operation: Operation) -> Self {
        let (setup, span) = (model.setup(), model.setup().span());
        let mut sheet = Self::with_blanks(model, operation, model.origin(span), span);
        sheet.selected = setup.cell.filter(|_| setup.table == sheet.table);
        sheet.cursor = Some(model.cursor);
        // Overlays and excluded values would give answers away.
        if model.quiz().is_none() {
            sheet.light(setup);
            sheet.cite(setup);
        }
        sheet
    }

    /// A block for a file or a print, with nothing lit and none of the user's answers.
    pub fn on_paper(model: &Table, operation: Operation, origin: Cell, span: usize) -> Self {
        let mut sheet = Self::with_blanks(model, operation, origin, span);
        for look in &mut sheet.looks {
            look.mark = None;
            if model.controls().has_blank_sheets {
                *look = Look::default();
            }
        }
        sheet
    }

    fn with_blanks(model: &Table, operation: Operation, origin: Cell, span: usize) -> Self {
        let setup = model.setup();
        let mut sheet = Self {
            table: setup.table.with_operation(operation),
            notation: setup.notation(),
            is_colored: setup.display.color,
            origin,
            span,
            selected: None,
            cursor: None,
            looks: Vec::with_capacity(span * span),
            has_overlay: false,
            powers: Vec::new(),
            outlines: Vec::new(),
        };
        for row in sheet.rows() {
            for column in sheet.columns() {
                let value = Some(operation.apply(row, column));
                sheet.looks.push(Look { value, ..Look::default() });
            }
        }
        sheet.blank_out(model);
        sheet.shade();
        sheet
    }

    fn blank_out(&mut self, model: &Table) {
        let Some((setup, quiz)) = model.setup().quiz.as_ref().zip(model.quiz()) else {
            return;
        };
        // Picking starts from the full table.
        if model.controls().is_picking && matches!(setup.blanks, Blanks::Drawn(_)) {
            return;
        }
        let operation = self.table.operation();
        for blank in quiz.blanks.iter().filter(|it| it.place.operation == operation) {
            let is_open = quiz.is_open(blank);
            let mark = blank.answer.map(|answer| match answer {
                _ if is_open => Mark::Given(answer),
                _ if blank.is_right() => Mark::Right,
                _ => Mark::Wrong(answer),
            });
            for cell in blank.place.cells() {
                self.change(cell, &|look| {
                    look.value = look.value.filter(|_| !is_open);
                    look.mark = mark;
                });
            }
        }
    }

    pub fn rows(&self) -> RangeInclusive<u8> {
        self.origin.row..=self.origin.row + (self.span - 1) as u8
    }

    pub fn columns(&self) -> RangeInclusive<u8> {
        self.origin.column..=self.origin.column + (self.span - 1) as u8
    }

    /// Whether a block of numbers lies above the one that holds the cursor.
    pub fn has_rows_above(&self) -> bool {
        self.cursor.is_some_and(|it| usize::from(it.row) >= GRID_SPAN)
    }

    pub fn has_rows_below(&self) -> bool {
        self.cursor.is_some_and(|it| usize::from(it.row) + GRID_SPAN < self.table.size())
    }

    /// The look of a cell in view.
    pub fn look(&self, cell: Cell) -> Look {
        self.index(cell).map_or_else(Look::default, |index| self.looks[index])
    }

    /// What stands in a cell: its value, or the user's answer in its place.
    pub fn text(&self, cell: Cell) -> Option<String> {
        let look = self.look(cell);
        let number = match look.mark {
            Some(Mark::Wrong(answer) | Mark::Given(answer)) => answer,
            Some(Mark::Right) | None => look.value?,
        };
        Some(self.notation.spell(number))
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
        let cells: Vec<Cell> = match (setup.display.overlay, setup.value()) {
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
                self.powers = power_cells(table, setup.element());
                self.powers.clone()
            }
        };
        self.has_overlay = true;
        for cell in cells {
            self.change(cell, &|look| look.is_lit = true);
        }
    }

    fn cite(&mut self, setup: &Setup) {
        let is_explained = setup.display.method == Method::Mex && setup.table == self.table;
        let Some(cell) = setup.cell.filter(|_| is_explained) else {
            return;
        };
        let mut cite =
            |row, column| self.change(Cell { row, column }, &|look| look.is_cited = true);
        if setup.table.operation() == Operation::Add {
            (0..cell.row).for_each(|row| cite(row, cell.column));
            (0..cell.column).for_each(|column| cite(cell.row, column));
        } else if let Some(corner) = setup.corner() {
            cite(corner.row, corner.column);
            cite(corner.row, cell.column);
            cite(cell.row, corner.column);
            self.outlines.push([corner, cell]);
        }
    }
}

/// Each power stands in the element's column, in the row of the power before it. Among sums, the
/// powers are the multiples.
fn power_cells(table: OperationTable, element: u8) -> Vec<Cell> {
    let mut rows = match table.operation() {
        Operation::Add if element == 0 => vec![0],
        Operation::Add => vec![element, 0],
        Operation::Mul if element == 0 => vec![1],
        Operation::Mul => powers(element),
    };
    // The last power is the neutral element, in whose row the first one stands.
    let neutral = rows.pop();
    let cells = neutral.into_iter().chain(rows).map(|row| Cell::new(row, element));
    cells.take_while(|&cell| table.contains(cell)).collect()
}
