//! A grid of square cells for any puzzle: its layout, its rules, the selection, the keyboard
//! focus, and what a screen reader hears. The caller says what each cell holds.

use eframe::egui::{
    EventFilter, Id, Painter, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::theme::Palette;

/// Bounds on a cell's side, in points. A board that needs smaller cells scrolls instead.
const SMALLEST_CELL: f32 = 17.0;
const LARGEST_CELL: f32 = 96.0;
/// Room around the cells, for the border and the ring that shows the focus.
const MARGIN: f32 = 6.0;

/// A row and a column, or a number of each.
pub type Place = [usize; 2];

pub trait Cells {
    /// The cell's name and contents, in words.
    fn describe(&self, place: Place) -> String;
    fn paint(&self, painter: &Painter, palette: &Palette, rect: Rect, place: Place, chosen: bool);
}

pub struct BoardWidget {
    /// Has the keyboard focus for all the cells.
    pub id: Id,
    pub size: Place,
    /// A thick rule follows every so many rows and columns.
    pub blocks: Place,
    pub selected: Place,
    /// Whether the caller has a use for Tab, which otherwise moves on to the next widget.
    pub keeps_tab: bool,
}

impl BoardWidget {
    /// The width below which so many columns scroll.
    pub fn least_width(columns: usize) -> f32 {
        columns as f32 * SMALLEST_CELL + 2.0 * MARGIN
    }

    /// Fills the available room, and returns the cell that was clicked.
    pub fn show(&self, ui: &mut Ui, cells: &impl Cells) -> Option<Place> {
        self.show_at_least(ui, cells, SMALLEST_CELL)
    }

    /// The same, scrolling if the cells would have a shorter side than `least`.
    pub fn show_at_least(&self, ui: &mut Ui, cells: &impl Cells, least: f32) -> Option<Place> {
        let (room, counts) = (ui.available_size(), vec2(self.size[1] as f32, self.size[0] as f32));
        let fitting = ((room - vec2(2.0, 2.0) * MARGIN) / counts).min_elem().floor();
        let side = fitting.min(LARGEST_CELL).max(least);
        let whole = counts * side + vec2(2.0, 2.0) * MARGIN;
        let contents = |ui: &mut Ui| {
            let (_, area) = ui.allocate_space(whole.max(room));
            let corner = (area.center_top() + vec2(-counts.x * side / 2.0, MARGIN)).round();
            self.cells(ui, Rect::from_min_size(corner, counts * side), side, cells)
        };
        ScrollArea::new([fitting < side; 2]).auto_shrink(false).show(ui, contents).inner
    }

    fn cells(&self, ui: &mut Ui, rect: Rect, side: f32, cells: &impl Cells) -> Option<Place> {
        let [rows, columns] = self.size;
        let board = ui.interact(rect, self.id, Sense::focusable_noninteractive());
        board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "Grid"));
        let (horizontal_arrows, vertical_arrows) = (true, true);
        let keys =
            EventFilter { tab: self.keeps_tab, horizontal_arrows, vertical_arrows, escape: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id, keys));

        let rect_of = |[row, column]: Place| {
            Rect::from_min_size(rect.min + vec2(column as f32, row as f32) * side, vec2(side, side))
        };
        let inside = ui.new_child(UiBuilder::new().accessibility_parent(self.id));
        let mut clicked = None;
        for place in (0..rows * columns).map(|index| [index / columns, index % columns]) {
            let (id, is_selected) = (self.id.with(place), place == self.selected);
            if !is_selected && !ui.is_rect_visible(rect_of(place)) {
                continue;
            }
            let cell = inside.interact(rect_of(place), id, Sense::CLICK);
            cell.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, cells.describe(place)));
            ui.ctx().accesskit_node_builder(id, |node| node.set_selected(is_selected));
            cells.paint(ui.painter(), Palette::of(ui), rect_of(place), place, is_selected);
            clicked = clicked.or(cell.clicked().then_some(place));
        }
        let active = self.id.with(self.selected).accesskit_id();
        ui.ctx().accesskit_node_builder(self.id, |node| node.set_active_descendant(active));
        if clicked.is_some() {
            board.request_focus();
        }
        let before = ui.data(|data| data.get_temp::<(Place, f32)>(self.id));
        if before != Some((self.selected, side)) {
            ui.data_mut(|data| data.insert_temp(self.id, (self.selected, side)));
            ui.scroll_to_rect(rect_of(self.selected).expand(MARGIN), None);
        }

        let palette = Palette::of(ui);
        self.rules(ui.painter(), rect, side, palette);
        let width = if board.has_focus() { 3.0 } else { 1.5 };
        let ring = Stroke::new(width, palette.accent);
        ui.painter().rect_stroke(rect_of(self.selected).shrink(0.5), 2, ring, StrokeKind::Outside);
        clicked
    }

    fn rules(&self, painter: &Painter, rect: Rect, side: f32, palette: &Palette) {
        let (thin, thick) = (Stroke::new(1.0, palette.rule), Stroke::new(2.0, palette.faint));
        for (stroke, [down, across]) in [(thin, [1, 1]), (thick, self.blocks)] {
            for row in (down..self.size[0]).step_by(down) {
                painter.hline(rect.x_range(), rect.min.y + row as f32 * side, stroke);
            }
            for column in (across..self.size[1]).step_by(across) {
                painter.vline(rect.min.x + column as f32 * side, rect.y_range(), stroke);
            }
        }
        painter.rect_stroke(rect, 2, thick, StrokeKind::Outside);
    }
}
