//! The extra code in a learner's methods, which counts their work and reports the values that pass their sites.
//!
//! It calls three parts of the runner: `meter`, `watcher`, and `calls`, which knows how far each call has got.
//! `src/judge/outline.rs`, in the main crate, says what sites and gauges are.

mod collections;
mod outline;
mod statements;
mod values;

pub use outline::Outline;
use outline::{Gauge, GaugeKind, Place, Site, SiteKind};
use statements::Statements;

use crate::{
    class::{Instruction, Method, Pc},
    operand::local,
    source::SourceText,
};

/// The code around one instruction.
#[derive(Default)]
pub struct Probe {
    pub before: String,
    after: String,
    /// The site that the instruction's result passes.
    result_site: Option<usize>,
}

impl Probe {
    pub fn after(&self, result: &str) -> String {
        self.after.clone() + &self.result_site.map_or(String::new(), |site| values::report(site, result))
    }
}

pub struct MethodProbes<'a> {
    outline: &'a mut Outline,
    method: &'a Method,
    statements: Statements<'a>,
    /// The gauge of the first of the loops. The others follow it.
    first_loop: usize,
    /// It is a lambda that stands in a loop.
    is_in_loop: bool,
    entry: String,
    /// Where `calls` is sure to think that this call is.
    known_place: Option<usize>,
}

impl<'a> MethodProbes<'a> {
    pub fn new(outline: &'a mut Outline, method: &'a Method, source: &'a SourceText) -> Self {
        let statements = Statements::new(method, source);
        let lines = method.text().map_or((method.line_at(0), method.line_at(0)), |text| source.lines(text));
        let name = outline.receivers.remove(&method.member.name).unwrap_or_default();
        let is_in_loop = method.text().is_some_and(|whole| outline.is_in_loop(whole.start));
        let call = outline.add_gauge(Gauge::new(GaugeKind::Call, lines, name));
        for each in &statements.loops {
            outline.add_gauge(Gauge::new(GaugeKind::Loop, source.lines(each.text.clone()), each.heading.clone()));
            outline.loops.push(each.text.clone());
        }
        let mut probes = Self {
            outline,
            method,
            statements,
            first_loop: call + 1,
            is_in_loop,
            entry: String::new(),
            known_place: None,
        };
        let place = probes.place(lines.0, &[0]);
        let parameters = probes.parameters(lines.0);
        probes.entry = format!("calls.places[depth]={place};meter.turn({call});{parameters}{}", probes.pause(place));
        probes
    }

    /// The whole of the method's body.
    pub fn framed(&self, body: &str) -> String {
        let blame = format!("watcher.blame(error,depth,{})", self.locals());
        format!("const depth=calls.enter();try{{{}\n{body}}}catch(error){{throw {blame}}}", self.entry)
    }

    fn locals(&self) -> String {
        format!("[{}]", Vec::from_iter((0..self.method.slot_count).map(local)).join(","))
    }

    /// With the variables that are in scope at any of `pcs`.
    fn place(&mut self, line: u32, pcs: &[Pc]) -> usize {
        self.outline.add_place(Place::new(self.method, line, pcs))
    }

    fn site(&mut self, kind: SiteKind, pc: Pc, line: u32, name: String) -> usize {
        let is_in_loop = self.is_in_loop || self.statements.loops.iter().any(|each| each.code.contains(&pc));
        self.outline.add_site(Site::new(kind, line, name, is_in_loop))
    }

    fn pause(&self, place: usize) -> String {
        format!("if(watcher.isPauseDue)watcher.pause({place},{});", self.locals())
    }

    /// Another path meets this one.
    pub fn joining(&mut self) {
        self.known_place = None;
    }

    /// The calls that the exception left are over.
    pub fn catching(&self) -> String {
        "calls.depth=depth;".to_owned()
    }

    pub fn approaching(&mut self, pc: Pc, instruction: &Instruction) -> String {
        if instruction.is_harmless() {
            return String::new();
        }
        let place = self.place(self.method.line_at(pc), &[pc]);
        if self.known_place.replace(place) == Some(place) {
            String::new()
        } else {
            format!("calls.places[depth]={place};")
        }
    }

    /// The variables are noted when a statement that took or put a word is over.
    pub fn finishing(&mut self, pc: Pc, next: Pc) -> String {
        let Some(start) = self.statements.simple_one_ending_at(next) else { return String::new() };
        let place = self.place(self.method.line_at(start), &[pc, next]);
        self.pause(place)
    }

    /// Counts the loops that are entered, and the turns that begin, on the way between two instructions.
    pub fn crossing(&mut self, from: Option<Pc>, to: Pc) -> String {
        let mut code = String::new();
        for (index, is_turn) in self.statements.crossed(from, to) {
            let gauge = self.first_loop + index;
            if is_turn {
                let place = self.place(self.outline.gauges[gauge].line, &[to]);
                code += &format!("calls.places[depth]={place};meter.turn({gauge});");
                self.known_place = None;
            } else {
                code += &format!("if(watcher.isOn)meter.enter({gauge});");
            }
        }
        code
    }
}
