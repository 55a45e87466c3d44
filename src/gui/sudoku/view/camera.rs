//! Which part of the page is on the screen, and which way up.
//! A `Point` is in page pixels, and a `Pos2` in the screen's points.

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::geometry::{Point, Quad, point};

/// Room left around what is framed, as a share of it: enough to drag a corner outward.
const MARGIN: f32 = 0.12;
/// Zoom stays between half of the whole page's and this many times it.
const MAX_ZOOM: f32 = 24.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Camera {
    #[default]
    OnGrid,
    OnPage,
    /// The point in the middle, and the screen's points for each pixel of the page.
    Free(Point, f32),
}

/// A camera's map between the page and a rectangle of the screen.
#[derive(Clone, Copy)]
pub struct Lens {
    pub rect: Rect,
    centre: Point,
    scale: f32,
    /// The page's direction, along one of its axes, that runs down the screen.
    down: Point,
    /// The scale at which the whole page fits.
    widest: f32,
    page: Point,
}

/// The corners of a page of this size, clockwise from the origin.
pub fn page_corners(size: Point) -> [Point; 4] {
    [point(0.0, 0.0), point(size.x, 0.0), size, point(0.0, size.y)]
}

impl Camera {
    /// The page is turned by quarters, so that the grid stands upright.
    pub fn lens(self, rect: Rect, page: Point, grid: &Quad) -> Lens {
        let [a, b, c, d] = grid.0;
        let down = match d - a + c - b {
            it if it.x.abs() > it.y.abs() => point(it.x.signum(), 0.0),
            it => point(0.0, it.y.signum()),
        };
        let plain = Lens { rect, centre: Point::default(), scale: 1.0, down, widest: 1.0, page };
        let fit = |corners: [Point; 4], margin: f32| {
            let bounds = Rect::from_points(&corners.map(|corner| plain.to_screen(corner)));
            let size = bounds.size().max(Vec2::splat(1.0)) * (1.0 + margin);
            (plain.to_page(bounds.center()), (rect.size() / size).min_elem().max(f32::EPSILON))
        };
        let whole = fit(page_corners(page), 0.0);
        let (centre, scale) = match self {
            Self::OnGrid => fit(grid.0, MARGIN),
            Self::OnPage => whole,
            Self::Free(centre, scale) => (centre, scale),
        };
        Lens { centre, scale, widest: whole.1, ..plain }
    }
}

impl Lens {
    fn right(&self) -> Point {
        point(self.down.y, -self.down.x)
    }

    pub fn to_screen(self, at: Point) -> Pos2 {
        let offset = (at - self.centre) * self.scale;
        self.rect.center() + vec2(offset.dot(self.right()), offset.dot(self.down))
    }

    pub fn to_page(self, at: Pos2) -> Point {
        let offset = (at - self.rect.center()) / self.scale;
        self.centre + self.right() * offset.x + self.down * offset.y
    }

    /// The picture moved by so much, but never right out of sight.
    pub fn panned(self, by: Vec2) -> Camera {
        let centre = self.to_page(self.rect.center() - by);
        let on_page = point(centre.x.clamp(0.0, self.page.x), centre.y.clamp(0.0, self.page.y));
        Camera::Free(on_page, self.scale)
    }

    /// The picture enlarged, with what is at `fixed` staying there.
    pub fn zoomed(self, factor: f32, fixed: Pos2) -> Camera {
        let scale = (self.scale * factor).clamp(self.widest / 2.0, self.widest * MAX_ZOOM);
        let closer = Self { scale, ..self };
        closer.panned(fixed - closer.to_screen(self.to_page(fixed)))
    }

    /// The least movement that brings a point `margin` inside the view; `None` if it is there.
    pub fn revealing(self, at: Point, margin: f32) -> Option<Camera> {
        let (at, inside) = (self.to_screen(at), self.rect.shrink(margin));
        (inside.is_positive() && !inside.contains(at)).then(|| self.panned(inside.clamp(at) - at))
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::*;

    #[test]
    fn a_grid_lying_any_way_is_shown_upright_and_whole_and_zoom_holds_its_point() {
        let mut random = fastrand::Rng::with_seed(3);
        let (rect, page) =
            (Rect::from_min_size(pos2(9.0, 70.0), vec2(400.0, 500.0)), point(900.0, 700.0));
        for turns in 0..40 {
            let mut corners = page_corners(point(300.0, 300.0))
                .map(|at| at + point(200.0 + 60.0 * random.f32(), 150.0 + 60.0 * random.f32()));
            corners.rotate_left(turns % 4);
            let lens = Camera::OnGrid.lens(rect, page, &Quad(corners));
            let on_screen = corners.map(|corner| lens.to_screen(corner));
            assert!(on_screen.iter().all(|&at| rect.contains(at)));
            assert!(on_screen[0].x < on_screen[2].x && on_screen[0].y < on_screen[2].y);
            let closer = lens.zoomed(2.0, on_screen[1]).lens(rect, page, &Quad(corners));
            assert!(closer.to_screen(corners[1]).distance(on_screen[1]) < 0.1);
            assert!((closer.to_page(on_screen[1]) - corners[1]).length() < 0.1);
        }
    }
}
