//! Calls that put, take or look up a value, and the work that the library's collections hide.

use super::{
    MethodProbes, Probe,
    outline::{Gauge, GaugeKind, SiteKind},
    values::{report, typed},
};
use crate::{
    class::{Dispatch, Member, Pc, descriptor},
    operand::{Operand, Origin},
};

/// One call, as the probes see it.
struct Call<'a> {
    method: &'a Member,
    /// A static method has none.
    receiver: Option<&'a Operand>,
    arguments: &'a [Operand],
    kinds: Vec<&'a str>,
}

impl Call<'_> {
    /// These go by name, so that a learner's own queue is followed too.
    fn site_kind(&self) -> Option<SiteKind> {
        let class = self.method.class.as_str();
        self.receiver
            .filter(|_| !class.starts_with("java/") || (is_collection(class) && !class.ends_with("Iterator")))?;
        Some(match (self.method.name.as_str(), &self.kinds[..]) {
            ("add" | "addAll", [_]) if class.ends_with("Set") => SiteKind::Add,
            ("add" | "addAll" | "addFirst" | "addLast" | "addElement" | "push" | "put", [_]) => SiteKind::Append,
            ("offer" | "offerFirst" | "offerLast" | "enqueue" | "insert", [_]) | ("add", ["I", _]) => SiteKind::Append,
            ("put" | "putIfAbsent" | "replace" | "set", [_, _]) => SiteKind::Store,
            ("poll" | "pollFirst" | "pollLast" | "pop" | "take" | "dequeue", []) => SiteKind::Take,
            ("remove" | "removeFirst" | "removeLast", []) | ("remove", ["I"]) => SiteKind::Take,
            ("remove" | "removeAll", [_]) => SiteKind::Remove,
            ("contains" | "containsKey" | "indexOf", [_]) => SiteKind::Test,
            _ => return None,
        })
        .filter(|kind| *kind != SiteKind::Take || descriptor::result(&self.method.descriptor) != descriptor::VOID)
    }

    /// The kind of work, and the container that it is done on.
    fn hidden_work(&self) -> Option<(GaugeKind, &Operand)> {
        let class = self.method.class.as_str();
        let first = self.arguments.first().filter(|_| is_collection(class));
        let own = self.receiver.filter(|_| is_collection(class));
        let is_at_front = first.is_some_and(|index| index.code == "0");
        Some(match (self.method.name.as_str(), &self.kinds[..]) {
            ("contains" | "indexOf" | "lastIndexOf" | "remove", [descriptor::OBJECT]) if !is_hashed(class) => {
                (GaugeKind::Scan, own?)
            }
            ("containsValue", [_]) => (GaugeKind::Scan, own?),
            ("removeAll" | "retainAll", [_]) => (GaugeKind::Scan, if is_hashed(class) { first? } else { own? }),
            ("get", ["I"]) if !class.ends_with("ArrayList") => (GaugeKind::Walk, own?),
            ("remove" | "add", ["I", ..]) => (if is_at_front { GaugeKind::Shift } else { GaugeKind::Splice }, own?),
            ("removeFirst" | "addFirst", _) if class.ends_with("List") => (GaugeKind::Shift, own?),
            ("sort", _) => (GaugeKind::Sort, own.or(first)?),
            ("min" | "max", _) if class == "java/util/Collections" => (GaugeKind::Least, first?),
            ("<init>" | "copyOf", [kind]) if is_collection(descriptor::class_of(kind)) => (GaugeKind::Copy, first?),
            ("clone" | "toArray", _) => (GaugeKind::Copy, own?),
            _ => return None,
        })
    }

    fn written(&self) -> String {
        let origins = |operands: &[Operand]| operands.iter().map(|operand| operand.origin.clone()).collect();
        let receiver = self.receiver.map(|receiver| receiver.origin.clone());
        match (self.method.name.as_str(), self.arguments) {
            ("<init>", [source]) => {
                format!("new {}<>({})", descriptor::simple_name(&self.method.class), source.origin.written())
            }
            _ => Origin::Call { method: self.method.clone(), receiver, arguments: origins(self.arguments) }.written(),
        }
    }
}

fn is_collection(class: &str) -> bool {
    let name = class.strip_prefix("java/util/").map(|name| name.trim_start_matches("concurrent/"));
    name.is_some_and(|name| !name.contains('/') && !matches!(name, "Comparator" | "BitSet" | "Optional" | "Locale"))
}

fn is_hashed(class: &str) -> bool {
    class.ends_with("Set") || class.ends_with("Map") || class.ends_with("Hashtable")
}

impl Probe {
    fn measure(&mut self, container: &str, charge: &str) {
        self.before += &format!("meter.beginWork({container});");
        self.after += &format!("meter.{charge};");
    }
}

impl MethodProbes<'_> {
    pub(super) fn gauge(&mut self, kind: GaugeKind, line: u32, name: String) -> usize {
        self.outline.add_gauge(Gauge::new(kind, (line, line), name))
    }

    pub(super) fn call(&mut self, pc: Pc, dispatch: Dispatch, method: &Member, inputs: &[Operand]) -> Probe {
        let (receiver, arguments) = inputs.split_at(usize::from(dispatch != Dispatch::Static));
        let call =
            Call { method, receiver: receiver.first(), arguments, kinds: descriptor::parameters(&method.descriptor) };
        let owner = call.receiver.map_or(String::new(), |receiver| receiver.origin.written());
        for argument in arguments {
            if let Origin::Lambda(body) = &*argument.origin {
                self.outline
                    .receivers
                    .insert(body.clone(), format!("{owner}.{}", method.name).trim_start_matches('.').to_owned());
            }
        }

        let line = self.method.line_at(pc);
        let mut probe = Probe::default();
        if let Some(kind) = call.site_kind() {
            let site = self.site(kind, pc, line, owner);
            let values: Vec<String> =
                arguments.iter().zip(&call.kinds).map(|(value, kind)| typed(&value.code, kind)).collect();
            match kind {
                SiteKind::Take => probe.result_site = Some(site),
                SiteKind::Store => probe.before += &report(site, &format!("[{}]", values.join(","))),
                _ => probe.before += &report(site, &values[values.len() - 1]),
            }
        }
        if let Some((kind, container)) = call.hidden_work() {
            let name = if matches!(kind, GaugeKind::Copy) { call.written() } else { container.origin.written() };
            let gauge = self.gauge(kind, line, name);
            let container = &container.code;
            match kind {
                GaugeKind::Scan | GaugeKind::Walk => probe.measure(container, &format!("chargeTurns({gauge})")),
                GaugeKind::Shift | GaugeKind::Splice => probe.measure(container, &format!("chargeMoves({gauge})")),
                _ => probe.before += &format!("meter.chargeSize({gauge},{container});"),
            }
        }
        probe
    }
}
