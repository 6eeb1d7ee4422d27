//! Renders the SVG drawings to PNG sprites.

use std::fs;
use std::path::Path;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::Result;
use crate::png_files::{full_colour_png, indexed_png};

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
const PICTURES: [&str; 3] = ["flame", "smoke", "miss"];

/// The officers who have a face, and the colour behind each.
const OFFICERS: [(&str, &str); 3] =
    [("lieutenant", "#4cc4b0"), ("commodore", "#9a7be0"), ("admiral", "#de5a52")];

/// How the ids of the voyage's drawings start, with their widths in heights and their heights in pixels.
const VOYAGE_KINDS: [(&str, u32, u32); 3] =
    [("icon-", 1, 136), ("card-", 2, 192), ("scenery-", 2, 192)];

pub fn write_all(source: &Path, output: &Path) -> Result<()> {
    fs::create_dir_all(output.join("drawings"))?;
    let read = |name: &str| {
        let path = source.join(format!("{name}.svg"));
        fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
    };

    let shared = read("parts")? + &read("wreck")?;
    for (name, length) in SHIPS {
        let drawings = read(name)? + &shared;
        for (id, suffix) in [("afloat", ""), ("wreck", "_wreck")] {
            let image = render(name, &ship_document(&drawings, length, id))?;
            fs::write(output.join(format!("{name}{suffix}.png")), indexed_png(&image)?)?;
        }
    }
    for name in PICTURES {
        let image = render(name, &read(name)?)?;
        fs::write(output.join(format!("{name}.png")), indexed_png(&image)?)?;
    }
    for rank in ["cadet", "lieutenant", "captain", "commodore", "admiral"] {
        let image = render(rank, &insignia_document(&read("insignia")?, rank))?;
        fs::write(output.join(format!("{rank}.png")), indexed_png(&image)?)?;
    }
    let write_drawing = |id: &str, document: String| -> Result<()> {
        let path = output.join("drawings").join(format!("{id}.png"));
        Ok(fs::write(path, indexed_png(&render(id, &document)?)?)?)
    };
    for (rank, colour) in OFFICERS {
        for mood in ["calm", "pleased", "dismayed"] {
            let face = format!("{rank}-{mood}");
            write_drawing(&face, portrait_document(&read("officers")?, &face, colour))?;
        }
    }
    let voyage = read("voyage_icons")? + &read("voyage_cards")? + &read("voyage_scenery")?;
    for id in voyage.split("<g id=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
        let kind = VOYAGE_KINDS.iter().find(|(kind, ..)| id.starts_with(kind));
        if let Some(&(_, length, height)) = kind {
            write_drawing(id, voyage_document(&voyage, id, length, height))?;
        }
    }
    // Each system's own tools convert the icon, so it is the plainest kind of PNG.
    Ok(fs::write(output.join("icon.png"), full_colour_png(render("icon", &read("icon")?)?)?)?)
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

fn insignia_document(drawings: &str, rank: &str) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="272" height="272" viewBox="-64 -64 128 128">
              <defs>{drawings}</defs> <use href="#{rank}"/>
            </svg>"##
    )
}

/// An officer's head and shoulders, in a disc.
fn portrait_document(drawings: &str, face: &str, colour: &str) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="272" height="272" viewBox="0 0 256 256">
              <defs>{drawings} <clipPath id="disc"><circle cx="128" cy="128" r="127"/></clipPath></defs>
              <g clip-path="url(#disc)"><circle cx="128" cy="128" r="128" fill="{colour}"/> <use href="#{face}-bust"/></g>
            </svg>"##
    )
}

fn voyage_document(drawings: &str, id: &str, length: u32, height: u32) -> String {
    let (width, units) = (length * height, length * 128);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {units} 128">
              <defs>{drawings}</defs> <use href="#{id}"/>
            </svg>"##
    )
}

fn render(name: &str, svg: &str) -> Result<Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(|error| format!("{name}: {error}"))?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = Pixmap::new(width, height).ok_or("the drawing has no area")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}
