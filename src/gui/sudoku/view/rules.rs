//! The inspector's part for variants: the choice of what to draw, the switches of the rules, and
//! the buttons that correct a sum or a wall.

use eframe::egui::{Button, Checkbox, Label, RichText, Ui, vec2};

use crate::gui::message::{capitalised, counted};
use crate::gui::sudoku::grid::{DetailFlag, Looks};
use crate::gui::sudoku::request::Requests;
use crate::gui::sudoku::state::{Action, Mode, Redraw, Stroke, Work};
use crate::gui::theme;
use crate::interpret::{Detail, DetailDoubt};
use crate::sudoku::{Cage, Cell, Group, Layout, MAX_VARIANT_SIZE, Rule};

/// So many values are offered beside a crop.
const MAX_OFFERED: usize = 3;
/// A window of this height, in points, has room to spell out the keys.
const ROOMY: f32 = 680.0;

fn set(detail: Detail, value: u16) -> Action {
    Action::Redraw(Redraw::Set(detail, value))
}

/// What a drag and a key are for, and which further rules apply.
pub fn tools(ui: &mut Ui, work: &Work, layout: &Layout, out: &mut Requests) {
    if layout.shape().size() > MAX_VARIANT_SIZE {
        return;
    }
    let tools = [
        ("Digits", Mode::Correcting, "Type the clues"),
        ("Cages", Mode::Drawing(Group::Cage), "Draw a killer's cages, and type their sums"),
        ("Regions", Mode::Drawing(Group::Region), "Draw a jigsaw's regions"),
    ];
    ui.columns(tools.len(), |columns| {
        for (ui, (name, mode, tip)) in columns.iter_mut().zip(tools) {
            ui.spacing_mut().button_padding.x = 2.0;
            let button = Button::new(name).selected(work.mode == mode);
            if ui.add_sized([ui.available_width(), 28.0], button).on_hover_text(tip).clicked() {
                out.act(Action::Mode(mode));
            }
        }
    });
    ui.horizontal(|ui| {
        for (rule, tip) in [
            (Rule::Diagonal, "Each long diagonal holds every digit"),
            (Rule::Hyper, "Each shaded window holds every digit"),
        ] {
            let mut applies = layout.has(rule);
            let switch = ui.add(Checkbox::new(&mut applies, capitalised(rule.name())));
            if switch.on_hover_text(tip).changed() {
                out.act(set(Detail::Rule(rule), applies.into()));
            }
            ui.add_space(10.0);
        }
    });
}

/// A heading for a detail, and a line on what it holds.
pub fn words(detail: Detail, layout: &Layout, looks: &Looks) -> (String, String) {
    let value = detail.value_in(layout);
    let (name, state) = match detail {
        Detail::Sum(cell) => {
            let state = match layout.cage_at(cell).map(|cage| counted(cage.cells().len(), "cell")) {
                None => "no cage".to_owned(),
                Some(cells) if value == 0 => format!("{cells}, no sum yet"),
                Some(cells) => format!("{value} in {cells}"),
            };
            (format!("Sum at {cell}"), state)
        }
        Detail::Wall(group, one, other) => {
            let state = format!("{} {} wall", if value > 0 { "a" } else { "no" }, group.name());
            (format!("Between {one} and {other}"), state)
        }
        Detail::Rule(rule) => {
            let state = if value > 0 { "applies" } else { "does not apply" };
            (format!("The {rule} rule"), state.to_owned())
        }
    };
    let flag = looks.flag_of(detail).map(|flag| match (flag, detail) {
        (DetailFlag::Corrected(read @ 1..), Detail::Sum(_)) => format!(", read as {read}"),
        _ => format!(", {}", flag.name()),
    });
    (name, state + &flag.unwrap_or_default())
}

/// A line on the size of a cell's region.
pub fn region_words(cell: Cell, layout: &Layout) -> String {
    let (shape, own) = (layout.shape(), layout.group_of(Group::Region, cell));
    let count = shape.cells().filter(|&it| layout.group_of(Group::Region, it) == own).count();
    match layout.has(Rule::Jigsaw) {
        true => format!("in a region of {}", counted(count, "cell")),
        false => "in a box".to_owned(),
    }
}

/// A button for each value that a detail may have, with its present one chosen.
pub fn choices(
    ui: &mut Ui,
    detail: Detail,
    doubt: Option<&DetailDoubt>,
    (layout, looks): (&Layout, &Looks),
    out: &mut Requests,
) {
    let now = detail.value_in(layout);
    let named = |names: [&str; 2]| vec![(1, names[0].to_owned()), (0, names[1].to_owned())];
    let offered = match detail {
        Detail::Wall(..) => named(["Wall", "No wall"]),
        Detail::Rule(_) => named(["It applies", "It does not"]),
        Detail::Sum(cell) => {
            let mut sums = vec![now];
            if let Some(DetailFlag::Corrected(read)) = looks.flag_of(detail) {
                sums.push(read);
            }
            let cells = layout.cage_at(cell).map_or(1, |cage| cage.cells().len());
            let can_be_made = |sum: &&u16| {
                Cage::reach(cells, layout.shape().size()).contains(&usize::from(**sum))
            };
            sums.extend(
                doubt.into_iter().flat_map(|doubt| &doubt.alternatives).filter(can_be_made),
            );
            let is_new = |&(nth, sum): &(usize, &u16)| *sum > 0 && !sums[..nth].contains(sum);
            let sums = sums.iter().enumerate().filter(is_new).take(MAX_OFFERED);
            sums.map(|(_, &sum)| (sum, format!("Sum {sum}"))).collect()
        }
    };
    ui.spacing_mut().button_padding.x = 4.0;
    for (value, name) in offered {
        let button = Button::new(theme::bold(name, 14.0)).selected(value == now);
        if ui.add_sized(vec2(ui.available_width(), 32.0), button).clicked() {
            out.act(set(detail, value));
        }
    }
}

/// A switch for the wall on each side of a cell.
pub fn walls(ui: &mut Ui, group: Group, cell: Cell, layout: &Layout, out: &mut Requests) {
    let sides = [("Left", 0, -1), ("Above", -1, 0), ("Right", 0, 1), ("Below", 1, 0)];
    ui.label(RichText::new(format!("Walls of {cell}")).small().weak());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.columns(sides.len(), |columns| {
            for (ui, (name, down, right)) in columns.iter_mut().zip(sides) {
                let row = cell.row().wrapping_add_signed(down);
                let other = Cell::new(row, cell.column().wrapping_add_signed(right));
                let wall = Detail::Wall(group, cell.min(other), cell.max(other));
                let is_inner = layout.shape().contains(other);
                // Two cells that are in no cage are not in the same one.
                let is_there = wall.value_in(layout) > 0 || layout.group_of(group, cell).is_none();
                ui.spacing_mut().button_padding.x = 2.0;
                let button = Button::new(name).selected(is_there && is_inner);
                let sized = |ui: &mut Ui| ui.add_sized([ui.available_width(), 28.0], button);
                let button = ui.add_enabled_ui(is_inner, sized).inner;
                if button.accessible_name(format!("{name} wall")).clicked() {
                    out.act(set(wall, (!is_there).into()));
                }
            }
        });
    });
}

/// The digits of a sum, as keys would type them.
pub fn sum_keys() -> Vec<(String, String, Stroke)> {
    let digits = "1234567890".chars();
    digits.map(|it| (it.to_string(), format!("Digit {it}"), Stroke::Type(it))).collect()
}

/// What the keys do while cages or regions are drawn, and the way to be rid of them all.
pub fn footing(ui: &mut Ui, group: Group, layout: &Layout, out: &mut Requests) {
    let (rule, removal, keys) = match group {
        Group::Cage => (
            Rule::Killer,
            "Remove all cages",
            "Shift with a click or an arrow adds a cell. Enter goes to the next cell without a \
             sum, and Delete removes the cage.",
        ),
        Group::Region => (
            Rule::Jigsaw,
            "Go back to boxes",
            "Shift with a click or an arrow adds a cell to the selected region.",
        ),
    };
    let can_go = layout.has(rule) && (group == Group::Cage || layout.shape().has_boxes());
    if can_go && ui.link(removal).clicked() {
        out.act(set(Detail::Rule(rule), 0));
    }
    let keys = RichText::new(keys).small().weak();
    // A label that is cut short shows the rest as its tip.
    ui.add(if ui.content_rect().height() < ROOMY {
        Label::new(keys).truncate()
    } else {
        Label::new(keys)
    });
}
