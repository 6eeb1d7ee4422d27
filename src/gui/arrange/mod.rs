//! Where everything goes, for a window of any size and shape.

mod bands;
mod ending;
mod flow;
mod pair;
mod places;
mod puzzle;
mod single;
mod voyage;

pub use bands::*;
pub use flow::*;
pub use places::*;
pub use puzzle::*;
pub use single::PEOPLE_ROW;
pub use voyage::*;

/// For the game screen.
pub fn arrange(bands: &Bands, needs: Needs) -> Arrangement {
    match needs {
        Needs { has_result: true, .. } => ending::arrange(bands, needs),
        _ if bands.is_small => single::arrange(bands, needs),
        _ => pair::arrange(bands, needs),
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, Rect, Vec2, vec2};

    use super::*;
    use crate::core::Size;

    fn at(size: Vec2, percent: u8, needs: Needs) -> (Rect, Arrangement) {
        let window = Rect::from_min_size(Pos2::ZERO, size / zoom_for(size, percent));
        (window, arrange(&Bands::of(window), needs))
    }

    #[test]
    fn at_any_size_and_zoom_the_parts_fit_and_do_not_overlap() {
        let windows =
            (450..4000).step_by(71).flat_map(|w| (480..2200).step_by(67).map(move |h| (w, h)));
        for (width, height) in
            windows.chain([(390, 844), (844, 390), (390, 664), (360, 640), (667, 340)])
        {
            for (percent, bits) in
                [75, 100, 200].into_iter().flat_map(|it| (0..48).map(move |bits| (it, bits)))
            {
                let [has_arsenal, is_one_sided, has_result, is_own_in_play] =
                    [1, 2, 4, 8].map(|bit| bits & bit != 0);
                let needs = Needs {
                    has_arsenal,
                    is_one_sided,
                    has_result,
                    is_own_in_play: is_own_in_play && !is_one_sided,
                    size: [Size::new(10, 10), Size::new(6, 15), Size::new(15, 9)][bits / 16]
                        .unwrap(),
                };
                let size = vec2(width as f32, height as f32);
                let (window, it) = at(size, percent, needs);
                let areas = [it.other, it.own].into_iter().take(if is_one_sided { 1 } else { 2 });
                let parts = areas.flat_map(|area| [area.labelled(), area.caption, area.roster]);
                let parts = parts.chain([it.banner, it.panel, it.console]).chain(it.arsenal);
                let parts: Vec<Rect> = parts.filter(|part| part.is_positive()).collect();
                for (place, part) in parts.iter().enumerate() {
                    assert!(
                        window.contains_rect(*part),
                        "{size} {needs:?}: part {place} is outside"
                    );
                    assert!(
                        parts[..place].iter().all(|other| !other.intersects(part.shrink(0.5))),
                        "{size} {needs:?}: part {place}"
                    );
                }
                let largest = it.own.grid.size().max(it.other.grid.size()).max_elem();
                assert!(
                    largest >= if has_result { 100.0 } else { 270.0 },
                    "{size} {needs:?}: {largest}"
                );
            }
        }
    }

    #[test]
    fn the_grid_in_play_is_large_in_a_small_window_and_the_two_fill_half_of_a_large_one() {
        for has_arsenal in [false, true] {
            let side = |width, height| {
                let size = vec2(width, height);
                at(size, 100, Needs { has_arsenal, ..Needs::default() }).1.other.grid.width()
                    * zoom_for(size, 100)
            };
            assert!(
                side(450.0, 480.0) >= 280.0
                    && side(390.0, 844.0) >= 350.0
                    && side(844.0, 390.0) >= 310.0
            );
            let whole_pixels = (side(1920.0, 1080.0) / 10.0).floor() * 10.0;
            assert!(2.0 * whole_pixels.powi(2) >= 1920.0 * 1080.0 / 2.0, "{whole_pixels}");
        }
    }
}
