//! Renders the SVG drawings to PNG sprites.

use std::fs;
use std::path::Path;

use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use resvg::{tiny_skia, usvg};

use crate::Result;

const CELL_PIXELS: u32 = 192;

/// Each ship's name and its length in cells.
const SHIPS: [(&str, u32); 6] = [
    ("carrier", 5),
    ("battleship", 4),
    ("destroyer", 3),
    ("submarine", 3),
    ("cruiser", 2),
    ("patrol_boat", 1),
];

/// Drawings that are complete in themselves.
const PICTURES: [&str; 4] = ["flame", "smoke", "miss", "icon"];

pub fn write_all(source: &Path, output: &Path) -> Result<()> {
    fs::create_dir_all(output)?;
    let read = |name: &str| {
        let path = source.join(format!("{name}.svg"));
        fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
    };

    let shared = read("parts")? + &read("wreck")?;
    for (name, length) in SHIPS {
        let drawings = read(name)? + &shared;
        for (id, suffix) in [("afloat", ""), ("wreck", "_wreck")] {
            let mut image = render(name, &ship_document(&drawings, length, id))?;
            coarsen(&mut image);
            save(&image, &output.join(format!("{name}{suffix}.png")))?;
        }
    }
    for name in PICTURES {
        let image = render(name, &read(name)?)?;
        save(&image, &output.join(format!("{name}.png")))?;
    }
    Ok(())
}

/// Shows the element `id` of `drawings`, with the keel along y = 0.
/// They go in one document because resvg follows no `<use>` between files.
fn ship_document(drawings: &str, length: u32, id: &str) -> String {
    let width = length * CELL_PIXELS;
    let half_height = CELL_PIXELS / 2;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -{half_height} {width} {CELL_PIXELS}">
              <defs>{drawings}</defs>
              <use href="#{id}"/>
            </svg>"##
    )
}

fn render(name: &str, svg: &str) -> Result<RgbaImage> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(|error| format!("{name}: {error}"))?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or("the drawing has no area")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    // PNG stores straight alpha.
    let pixels = pixmap.take_demultiplied();
    Ok(RgbaImage::from_raw(width, height, pixels).ok_or("the pixels do not fill the image")?)
}

/// Rounds away differences too fine to see on a busy deck, so that the PNG compresses well.
fn coarsen(image: &mut RgbaImage) {
    // Divides 255, so that white stays white and opaque stays opaque.
    const STEP: u8 = 5;
    for channel in image.iter_mut() {
        *channel = channel.saturating_add(STEP / 2) / STEP * STEP;
    }
}

fn save(image: &RgbaImage, path: &Path) -> Result<()> {
    let mut png = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
    image.write_with_encoder(encoder)?;
    Ok(fs::write(path, png)?)
}
