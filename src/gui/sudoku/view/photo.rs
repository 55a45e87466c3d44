//! The photo with its overlay: zoom and pan, clicks on its cells, and the buttons under it.

use eframe::egui::epaint::{self, Vertex};
use eframe::egui::{
    Align2, Button, Color32, Id, Painter, Pos2, Rect, Response, Role, Sense, Shape, TextureId, Ui,
    Vec2, WidgetInfo, pos2, vec2,
};

use super::camera::{Camera, Lens, page_corners};
use super::canvas::Canvas;
use super::corners::{self, Corners};
use crate::geometry::{Point, Quad, point};
use crate::gui::sudoku::grid::SUM_REACH;
use crate::gui::sudoku::request::Requests;
use crate::gui::sudoku::state::{Action, Desk, Mode, Origin, PageKey, Placing, Stroke, Work};
use crate::gui::task::Wake;
use crate::gui::theme::{self, Face, LIGHT, Palette};
use crate::interpret::Detail;
use crate::locate::Mesh;
use crate::scan::READABLE_SIZES;
use crate::sudoku::Cell;

/// The zoom of one press of a button, and the wheel's points that zoom by a factor of e.
const ZOOM_STEP: f32 = 1.5;
const WHEEL_POINTS: f32 = 250.0;
/// The selection is drawn this much larger than its cell, to leave the overlay's marks in sight.
const HALO: f32 = 1.2;
/// The height of a row of buttons, with the gap above it.
const ROW_HEIGHT: f32 = 34.0;
/// Under a narrower photo, in points, the buttons need a shorter name.
const WIDE: f32 = 300.0;

pub struct PhotoPane {
    canvas: Canvas,
    corners: Corners,
    camera: Camera,
    /// The grid that the camera was last set on, and the cell that it last brought into view.
    subject: Option<(PageKey, usize)>,
    followed: Option<Cell>,
}

impl PhotoPane {
    pub fn new(wake: &Wake) -> Self {
        let (corners, camera) = Default::default();
        Self { canvas: Canvas::new(wake), corners, camera, subject: None, followed: None }
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.canvas.task.is_busy()
    }

    /// Call it on a frame in which the pane is not shown.
    pub fn rest(&mut self) {
        self.canvas.task.cancel();
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, work: &Work, out: &mut Requests) {
        let is_placing = work.mode == Mode::Placing;
        let below = vec2(6.0, ROW_HEIGHT * if is_placing { 2.0 } else { 1.0 });
        let (_, rect) = ui.allocate_space((ui.available_size() - below).max(Vec2::splat(60.0)));
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 0, Palette::of(ui).well);
        let texture = self.canvas.texture(ui.ctx(), desk, work);
        let (Some(photo), Some(sheet), Some(grid)) = (desk.photo(), work.sheet(), work.grid())
        else {
            return;
        };
        let Some(mesh) = grid.mesh() else { return };
        let is_unplaced = matches!(grid.origin, Origin::Unplaced(_));
        let subject = Some((work.page_key(), sheet.chosen));
        if std::mem::replace(&mut self.subject, subject) != subject {
            self.camera = if is_unplaced { Camera::OnPage } else { Camera::OnGrid };
        }
        let page = photo.page.size();
        let lens = self.camera.lens(rect, page, &mesh.outline());
        let response = ui.interact(rect, Id::unique("photo"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Photo"));
        texture.into_iter().for_each(|texture| picture(&painter, lens, page, texture));

        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        let clicked = clicked.map(|at| lens.to_page(at));
        let holds_click = |quad: &Quad| clicked.is_some_and(|at| quad.contains(at));
        for (index, other) in sheet.grids.iter().enumerate().filter(|it| it.0 != sheet.chosen) {
            let Some(outline) = other.mesh().map(|mesh| mesh.outline()) else { continue };
            numbered(&painter, lens, &outline, index + 1);
            if holds_click(&outline) && !holds_click(&mesh.outline()) {
                out.act(Action::Grid(index));
            }
        }
        for (cell, quad) in grid.shape().cells().zip(mesh.cells()).filter(|_| !is_unplaced) {
            if cell == work.selected {
                // A larger frame would cover the neighbours' sums.
                let halo = if grid.position().layout().cages().is_empty() { HALO } else { 1.0 };
                let middle = quad.centre();
                outlined(
                    &painter,
                    lens,
                    &Quad(quad.0.map(|at| middle + (at - middle) * halo)),
                    2.5,
                );
                if self.followed.replace(cell) != Some(cell) {
                    self.camera = lens.revealing(quad.centre(), 20.0).unwrap_or(self.camera);
                }
            }
            let sum = grid.position().layout().cage_at(cell).filter(|it| it.cells()[0] == cell);
            let to_page = quad.perspective();
            let corner =
                || Quad(page_corners(point(SUM_REACH.x, SUM_REACH.y)).map(|it| to_page.map(it)));
            if sum.is_some() && holds_click(&corner()) {
                out.act(Action::Stroke(Stroke::SelectDetail(Detail::Sum(cell))));
            } else if holds_click(&quad) {
                out.act(Action::Stroke(Stroke::Select(cell)));
            }
        }
        if is_placing && let Some(corner) = self.corners.show(ui, lens, (&photo.page, mesh), out) {
            // The camera must not follow a grid that is being moved, except to keep it in sight.
            let held = lens.panned(Vec2::ZERO);
            let is_dragged = ui.input(|input| input.pointer.any_down());
            let margin = corners::RADIUS;
            self.camera = lens.revealing(corner, margin).filter(|_| !is_dragged).unwrap_or(held);
        }
        self.steer(ui, &response, lens);
        if is_placing {
            ui.horizontal(|ui| placing_buttons(ui, work, mesh, is_unplaced, out));
        }
        ui.horizontal(|ui| self.buttons(ui, lens, is_placing, out));
        if self.camera.lens(rect, page, &mesh.outline()).to_screen(page) != lens.to_screen(page) {
            ui.ctx().request_repaint();
        }
    }

    fn steer(&mut self, ui: &Ui, response: &Response, lens: Lens) {
        let zoom =
            ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta().y / WHEEL_POINTS).exp());
        if response.drag_delta() != Vec2::ZERO {
            self.camera = lens.panned(response.drag_delta());
        } else if zoom != 1.0
            && response.contains_pointer()
            && let Some(pointer) = ui.ctx().pointer_hover_pos()
        {
            self.camera = lens.zoomed(zoom, pointer);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, lens: Lens, is_placing: bool, out: &mut Requests) {
        let is_narrow = lens.rect.width() < WIDE;
        if is_narrow {
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        for (sign, name, factor) in
            [("–", "Zoom out", 1.0 / ZOOM_STEP), ("+", "Zoom in", ZOOM_STEP)]
        {
            let button = ui.add_sized([30.0, 28.0], Button::new(sign)).accessible_name(name);
            if button.on_hover_text(name).clicked() {
                self.camera = lens.zoomed(factor, lens.rect.center());
            }
        }
        let (name, camera) = match self.camera {
            Camera::OnGrid => (if is_narrow { "Page" } else { "Whole page" }, Camera::OnPage),
            _ => (if is_narrow { "Grid" } else { "Fit the grid" }, Camera::OnGrid),
        };
        if ui.button(name).clicked() {
            self.camera = camera;
        }
        let (button, mode) = match is_placing {
            true => (theme::primary(ui, "Done"), Mode::Correcting),
            false if is_narrow => (Button::new("Adjust"), Mode::Placing),
            false => (Button::new("Adjust the grid"), Mode::Placing),
        };
        if ui.add(button).on_hover_text("Move its corners, turn it or change its size").clicked() {
            out.act(Action::Mode(mode));
        }
    }
}

fn placing_buttons(ui: &mut Ui, work: &Work, mesh: &Mesh, is_unplaced: bool, out: &mut Requests) {
    let size = mesh.size();
    if ui.button("Turn").on_hover_text("Turn it a quarter clockwise").clicked() {
        out.act(Action::Place(Placing::Turn));
    }
    ui.menu_button(format!("Size: {size}x{size}"), |ui| {
        for other in READABLE_SIZES {
            if ui.radio(other == size, format!("{other}x{other}")).clicked() {
                out.act(Action::Place(Placing::Size(other)));
                ui.close();
            }
        }
    });
    let (name, action) = match is_unplaced {
        true => ("Read it here", Action::Place(Placing::Corners(mesh.outline().0))),
        // A batch keeps one result for each grid that it found, and no more.
        false if work.item().is_some() => return,
        false => ("Add a grid", Action::AddGrid),
    };
    if ui.button(name).clicked() {
        out.act(action);
    }
}

fn picture(painter: &Painter, lens: Lens, page: Point, texture: TextureId) {
    let mut mesh = epaint::Mesh::with_texture(texture);
    for corner in page_corners(page) {
        let uv = pos2(corner.x / page.x, corner.y / page.y);
        mesh.vertices.push(Vertex { pos: lens.to_screen(corner), uv, color: Color32::WHITE });
    }
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    painter.add(mesh);
}

/// Blue on white, which shows on any photo in either theme.
fn outlined(painter: &Painter, lens: Lens, quad: &Quad, width: f32) {
    let points: Vec<Pos2> = quad.0.iter().map(|&corner| lens.to_screen(corner)).collect();
    painter.add(Shape::closed_line(points.clone(), (width + 2.5, Color32::WHITE)));
    painter.add(Shape::closed_line(points, (width, LIGHT.accent)));
}

fn numbered(painter: &Painter, lens: Lens, outline: &Quad, number: usize) {
    outlined(painter, lens, outline, 1.5);
    let badge = Rect::from_center_size(lens.to_screen(outline.0[0]), Vec2::splat(24.0));
    painter.rect_filled(badge, 12, LIGHT.accent);
    painter.text(
        badge.center(),
        Align2::CENTER_CENTER,
        number,
        Face::Bold.at(14.0),
        Color32::WHITE,
    );
}
