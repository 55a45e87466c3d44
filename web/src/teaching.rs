//! Questions that help the player: the check, a hint, and the glossary.

use gridlens::{Level, Limit, Reading, Technique};
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::view;

pub fn check(reading: &Reading) -> Value {
    let played = reading.as_played();
    let mistakes = reading.solution.as_ref().map(|solution| played.mistakes(solution));
    let cells = mistakes.into_iter().flat_map(|it| it.entries.into_iter().chain(it.notes));
    let cells = cells.chain(reading.suspects());
    json!({ "text": reading.progress().unwrap_or_default(), "cells": view::names(cells) })
}

pub fn hint(mut reading: Reading, limit: &Limit) -> Result<Value, Fault> {
    let hint = reading.as_played().hint(limit)?;
    let mut pages = Vec::new();
    for (level, name) in [(Level::Where, "where"), (Level::What, "what"), (Level::Step, "step")] {
        pages.extend(hint.parts(level).into_iter().map(|part| {
            let roles = Vec::from_iter(part.cells.iter().map(|(_, role)| role.name()));
            let emphases = Vec::from_iter(part.candidates.iter().map(|(_, it)| it.name()));
            let title = hint.title(level);
            json!({ "level": name, "title": title, "part": part, "roles": roles, "emphases": emphases })
        }));
    }
    reading.follow(&hint, limit)?;
    Ok(json!({ "pages": pages, "followed": view::of(&reading)? }))
}

pub fn glossary() -> Value {
    let entry = |it: &Technique| {
        let (name, difficulty) = (it.name(), it.difficulty().name());
        json!({ "name": name, "summary": it.summary(), "difficulty": difficulty, "rule": it.rule() })
    };
    Technique::ALL.iter().map(entry).collect()
}
