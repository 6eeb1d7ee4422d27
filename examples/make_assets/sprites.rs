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

const OFFICERS: [&str; 5] = ["cadet", "lieutenant", "captain", "commodore", "admiral"];
const AVATARS: [&str; 8] = ["otter", "puffin", "octopus", "walrus", "cat", "bear", "whale", "fox"];

/// How the ids of the other drawings start, with their widths in heights and their heights in pixels.
const KINDS: [(&str, u32, u32); 3] = [("icon-", 1, 136), ("card-", 2, 192), ("scenery-", 2, 192)];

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
    for rank in OFFICERS {
        let image = render(rank, &insignia_document(&read("insignia")?, rank))?;
        fs::write(output.join(format!("{rank}.png")), indexed_png(&image)?)?;
    }
    let write_drawing = |id: &str, document: String| -> Result<()> {
        let path = output.join("drawings").join(format!("{id}.png"));
        Ok(fs::write(path, indexed_png(&render(id, &document)?)?)?)
    };
    for rank in OFFICERS {
        for face in ["calm", "pleased", "dismayed"].map(|mood| format!("{rank}-{mood}")) {
            write_drawing(&face, portrait_document(&read("officers")?, &face, 256))?;
        }
    }
    for face in AVATARS.map(|animal| format!("avatar-{animal}")) {
        write_drawing(&face, portrait_document(&read("officers")?, &face, 128))?;
    }
    let sheets = ["voyage_icons", "voyage_cards", "voyage_scenery", "home_icons"].map(read);
    let sheets = sheets.into_iter().collect::<std::result::Result<String, _>>()?;
    for id in sheets.split("<g id=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
        let kind = KINDS.iter().find(|(kind, ..)| id.starts_with(kind));
        if let Some(&(_, length, height)) = kind {
            write_drawing(id, drawing_document(&sheets, id, length, height))?;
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

/// A face on its square background, which is `units` wide in the drawing.
fn portrait_document(drawings: &str, face: &str, units: u32) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="272" height="272" viewBox="0 0 {units} {units}">
              <defs>{drawings}</defs> <use href="#{face}"/>
            </svg>"##
    )
}

fn drawing_document(drawings: &str, id: &str, length: u32, height: u32) -> String {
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
