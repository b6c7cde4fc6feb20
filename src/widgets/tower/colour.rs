//! One ramp from light to dark, so that the order of the disks shows without telling hues apart.

type Rgb = [u32; 3];

const RAMP: &[Rgb] =
    &[[250, 214, 92], [245, 157, 76], [226, 98, 104], [160, 64, 140], [84, 72, 168]];
const GOLD: &[Rgb] = &[[252, 226, 128], [226, 170, 44]];

pub struct Colour {
    pub side: String,
    /// The upper face, which the light falls on.
    pub face: String,
    /// White digits are easier to read on it than black ones.
    pub is_dark: bool,
}

pub fn disk_colour(disk: u8, disks: u8) -> Colour {
    pick(RAMP, disk, disks)
}

pub fn gold(disk: u8, disks: u8) -> Colour {
    pick(GOLD, disk, disks)
}

fn pick(ramp: &[Rgb], disk: u8, disks: u8) -> Colour {
    let (last, span) = (ramp.len() - 1, u32::from(disks.max(2) - 1));
    let along = u32::from(disk.saturating_sub(1)).min(span) * last as u32;
    let (stop, part) = ((along / span) as usize, along % span);
    let (from, to) = (ramp[stop], ramp[last.min(stop + 1)]);
    let [red, green, blue] = [0, 1, 2].map(|at| (from[at] * (span - part) + to[at] * part) / span);
    // Squares stand in for the gamma curve.
    let luminance = 21 * red * red + 72 * green * green + 7 * blue * blue;
    Colour {
        side: hex([red, green, blue]),
        face: hex([red, green, blue].map(|part| part + (255 - part) * 3 / 10)),
        is_dark: luminance < 20 * 255 * 255,
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
