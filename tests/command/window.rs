//! The commands that open the window, where there is no display. `.ci/window` has one.

use std::process::Output;

fn without_display(arguments: &[&str]) -> Output {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gridlens"));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    command.args(arguments).output().unwrap()
}

#[test]
fn the_bare_command_prints_help() {
    let output = without_display(&[]);
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("Usage: gridlens"));
}

#[test]
fn asking_for_the_window_says_why_there_is_none() {
    let output = without_display(&["gui", "photo.jpg"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
}
