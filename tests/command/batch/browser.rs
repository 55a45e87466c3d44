//! The report in a real browser. `browser.js` uses it as a person would, and says what it saw.

use std::process::Command;

use gridlens_render::Kind;
use serde_json::{Value, json};

use super::BATCH;
use crate::harness::Desk;

#[test]
#[ignore = "needs chromium"]
fn the_report_can_be_used_with_ten_thousand_results() {
    let desk = Desk::new();
    let name = "scans/z <img src=x onerror=document.write(1)> #50%.jpg";
    desk.photograph(name, Kind::RepeatedDigit, 1);
    desk.put("scans/empty.jpg", "");
    desk.put("many.sdm", "1.3..4.22.4..3.1\n".repeat(9_998));
    desk.run(&format!("{BATCH} many.sdm"));
    let driver = include_str!("browser.js");
    desk.put(
        "out/driven.html",
        format!("{}<script>{driver}</script>", desk.text("out/report.html")),
    );
    let browser = Command::new("chromium")
        .args(["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"])
        .arg("--virtual-time-budget=60000")
        .arg(format!("--user-data-dir={}", desk.path("profile").display()))
        .arg(desk.path("out/driven.html"))
        .output();
    let page = String::from_utf8(browser.unwrap().stdout).unwrap();
    let seen = page.split("<output>").nth(1).and_then(|rest| rest.split("</output>").next());
    let seen: Value =
        serde_json::from_str(&seen.unwrap().replace("&lt;", "<").replace("&gt;", ">")).unwrap();
    let expected = json!({
        "opened": ["1–50 of 10,000", "unsolvable", "error", "solved"],
        "name": name,
        "pictures": [324],
        "cells": 81,
        "clashes": true,
        "errors": ["1–1 of 1", "error"],
        "secondPage": ["51–100 of 9,998", "solved"],
        "digits": [8, 16],
        "sought": ["1–1 of 1", "unsolvable"],
    });
    assert_eq!(seen, expected);
}
