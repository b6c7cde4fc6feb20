//! Where things stand in a box of any shape. Each peg has a column of its own, and the puzzle is
//! seen from a little above. Lengths are whole tenths of a pixel.

use std::ops::{Add, Sub};

use nimtower_core::hanoi::{Peg, Position, Rules, Variant};

pub const PIXEL: i32 = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// As an SVG `transform`.
    pub fn translation(self) -> String {
        format!("translate({} {})", self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub variant: Variant,
    pub disks: u8,
    pub size: Point,
    pub column: i32,
    /// The diameter of the plates that bear the pegs' letters.
    pub plate: i32,
    pub thickness: i32,
    pub rod_radius: i32,
    pub rod_top: i32,
    /// Where the rods meet the base.
    pub floor: i32,
    /// The upper and the lower edge of the base's front.
    pub edge: i32,
    pub bottom: i32,
    widest: i32,
    /// Half the height of the largest disk's upper face.
    deepest: i32,
}

impl Layout {
    pub fn new(variant: Variant, disks: u8, size: Point) -> Self {
        let (count, height) = (i32::from(disks), size.y);
        let column = size.x / i32::from(variant.peg_count());
        let plate = (height / 12).max(20 * PIXEL).min(column / 2).min(height / 6);
        let plate = plate.min((column / 4).max(22 * PIXEL));
        // Arrows that lead back to the first peg run under the plates.
        let front = match variant.rules() {
            Rules::Classic | Rules::Linear => plate * 3 / 2,
            Rules::Cyclic => plate * 2,
            Rules::Triangle => plate * 12 / 5,
        };
        let room = height - front - plate / 2;
        let widest = (column * 9 / 10).min(height * 17 / 20).max(1);
        // Beside the tower, there must be room for the rod's tip and for a disk above it.
        let fitting = (room - plate / 2) * 10 / (count * 10 + 32);
        // Small disks are stouter, to leave a finger something to hold.
        let stoutest = (widest * 2 / 9).max((widest * 3 / 10).min(34 * PIXEL));
        let thickness = fitting.min(stoutest).min(height / 9).max(1);
        // Any deeper, and a disk would hide the middle of the one below.
        let deepest = (widest / 9).min(thickness * 9 / 20);
        let apron = deepest + plate / 4;
        let longest = room - apron - thickness - 2 * deepest - plate / 4;
        let wanted = ((count + 2) * thickness).max(widest * 5 / 2).max(height / 2);
        let rod = longest.min(wanted);
        let edge = room - (longest - rod) * 2 / 5;
        Self {
            variant,
            disks,
            size,
            column,
            plate,
            thickness,
            rod_radius: (widest / 32).max((widest / 22).min(5 * PIXEL)),
            rod_top: edge - apron - rod,
            floor: edge - apron,
            edge,
            bottom: edge + front,
            widest,
            deepest,
        }
    }

    /// The middle of a peg, across the board.
    pub fn centre(&self, peg: Peg) -> i32 {
        self.column * peg.index() as i32 + self.column / 2
    }

    pub fn peg_at(&self, at: Point) -> Option<Peg> {
        let is_inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        let peg = Peg::new((at.x / self.column.max(1)) as usize)?;
        (is_inside && self.variant.has(peg)).then_some(peg)
    }

    pub fn width(&self, disk: u8) -> i32 {
        let smaller_by = i32::from(self.disks - disk);
        self.widest - self.widest * 16 / 25 * smaller_by / i32::from(self.disks - 1).max(4)
    }

    /// Half the height of a disk's upper face.
    pub fn depth(&self, disk: u8) -> i32 {
        self.deepest * self.width(disk) / self.widest
    }

    /// The size of the disks' numbers, unless they would be too small to read.
    pub fn digits(&self) -> Option<i32> {
        let comfortable = (self.thickness * 11 / 20).max(15 * PIXEL);
        let fitting = (self.thickness * 9 / 10).min(self.width(1) * 4 / 5);
        Some(comfortable.min(fitting)).filter(|&size| size >= 7 * PIXEL)
    }

    /// The height of the plates' middles.
    pub fn plate_line(&self) -> i32 {
        self.edge + self.plate * 3 / 4
    }

    /// The middle of the upper face of a disk that lies on its peg.
    pub fn rest(&self, position: Position, disk: u8) -> Point {
        let height = (i32::from(position.level(disk)) + 1) * self.thickness;
        Point::new(self.centre(position.peg_of(disk)), self.floor - height)
    }

    /// The same for a disk that hovers over `peg`.
    pub fn hover(&self, peg: Peg) -> Point {
        let clearance = self.thickness + self.deepest + self.plate / 8;
        Point::new(self.centre(peg), self.rod_top - clearance)
    }

    /// The `viewBox` of the whole board.
    pub fn view_box(&self) -> String {
        format!("0 0 {} {}", self.size.x, self.size.y)
    }
}
