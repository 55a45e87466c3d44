use std::io::Write;
fn main() {
    let files: Vec<String> = std::env::args().skip(4).collect();
    for f in files { std::io::stdout().write_all(gridlens::tmp(&f).as_bytes()).unwrap(); }
}
