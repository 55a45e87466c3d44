#![allow(dead_code, unused_imports)]
mod classify;
mod error;
mod geometry;
mod interpret;
mod load;
mod locate;
mod overlay;
mod report;
mod scan;
mod sudoku;

pub use error::Error;
pub use interpret::{Correction, Doubt, Reading, Status};
pub use scan::{Scan, scan};
pub use sudoku::{Board, Cell, ParseCellError, Shape, Symbols};

/// What the training tools need of the pipeline. Not part of the API: it may change freely.
#[doc(hidden)]
pub mod unstable {
    pub use crate::classify::labels::{Ink, symbol_index};
    pub use crate::classify::slice::{CLIP, crops};
    pub use crate::geometry::point;
    pub use crate::load::{Page, page};
    pub use crate::locate::{Effort, Mesh, Pose, search};
}
pub fn tmp(f:&str)->String{ use report::record::*; let p=load::page(&std::fs::read(f).unwrap()).unwrap(); let r=scan::scan_page(&p).unwrap();
 if let Ok(d)=std::env::var("DBG"){ for (n,i) in report::debug::pictures(&p,r.as_deref().unwrap_or(&[])){ i.save(format!("{d}/{n}.png")).unwrap(); } }
 match r { Ok(s)=>s.iter().map(|s|serde_json::to_string(&Record{source:f,index:1,content:Content::Grid{reading:s.reading(),corners:None}}.json()).unwrap()+"\n").collect(), Err(e)=>serde_json::to_string(&Record{source:f,index:1,content:Content::NoGrid(report::words::refusal(e))}.json()).unwrap()+"\n"} }
