//! Finds a place for each highlighted word. Those that matter most choose first, and no two labels overlap.

use super::{
    active::{ActiveExpansion, ActiveHighlights, traced_share},
    floating,
};
use crate::{
    scene::{
        DotRun, LabelStyle, Point, Scene, Shape,
        frame::{Detail, Frame},
        geometry::Flow,
        label::draw_entry_label,
    },
    search::{EntryId, Search},
};

/// Past this many highlighted words, more would add cost and no clarity.
const MOST_WORDS: usize = 400;
const DOT_RADIUS: f64 = 3.2;

#[derive(Clone, Copy, PartialEq)]
enum WordForm {
    /// A label in its own cell, in a band of labels.
    InCell { font: f64 },
    /// A label over a band of dots.
    Floating,
    /// A large dot, where no label has room.
    Dot,
}

pub struct HighlightedWord {
    id: EntryId,
    pub at: Flow,
    style: LabelStyle,
    form: WordForm,
}

impl HighlightedWord {
    /// `None` for a dot.
    pub fn font(&self, frame: &Frame) -> Option<f64> {
        match self.form {
            WordForm::InCell { font } => Some(font),
            WordForm::Floating => Some(frame.font),
            WordForm::Dot => None,
        }
    }

    fn is_in_the_way(&self, frame: &Frame, at: Flow) -> bool {
        self.form == WordForm::Floating && floating::collide(frame, self.at, at)
    }
}

#[derive(Default)]
pub struct HighlightedWords {
    words: Vec<HighlightedWord>,
    /// Empty slots that a highlighted edge passes through. A label over one would seem to lie on that edge.
    passages: Vec<Flow>,
}

impl HighlightedWords {
    pub fn place(frame: &Frame, active: &ActiveHighlights) -> Self {
        let mut words = Self::default();
        words.add_ladder(frame, &active.ladder);
        for &id in &active.route {
            words.add(frame, id, LabelStyle::Route);
        }
        for edge in active.shortest {
            words.add_if_traced(frame, edge.to, LabelStyle::Shortest);
        }
        if let Some(taken) = &active.taken {
            words.add_taken_word(frame, taken);
        }
        if let Some(end) = active.reached_end {
            words.add(frame, end, LabelStyle::Shortest);
        }
        // Its picture is shown whole, which may leave no band wide enough for labels.
        if frame.replay.search == Search::Bidirectional {
            let style = if frame.is_frontier(EntryId::START) { LabelStyle::Frontier } else { LabelStyle::Seen };
            words.add(frame, EntryId::START, style);
        }
        for &id in active.pointed_path.iter().rev() {
            let style = if Some(id) == active.pointed { LabelStyle::Current } else { LabelStyle::Pointed };
            words.add_over_others(frame, id, style);
        }
        words
    }

    pub fn contains(&self, id: EntryId) -> bool {
        self.get(id).is_some()
    }

    pub fn get(&self, id: EntryId) -> Option<&HighlightedWord> {
        self.words.iter().find(|word| word.id == id)
    }

    pub fn draw(&self, frame: &Frame, scene: &mut Scene) {
        // Dots can overlap, so those that matter most go on top.
        for word in self.words.iter().rev().filter(|word| word.form == WordForm::Dot) {
            scene.shapes.push(Shape::Dots {
                runs: vec![DotRun { first: frame.metrics.to_point(word.at), count: 1 }],
                pitch: Point::default(),
                radius: DOT_RADIUS * frame.metrics.scale,
                paint: word.style.look().border,
                alpha: frame.growth(word.id),
            });
        }
        for word in &self.words {
            if let Some(font) = word.font(frame) {
                draw_entry_label(frame, scene, word.id, word.at, font, word.style);
            }
        }
    }

    /// The two ends go first, so that they have labels where not every rung can.
    fn add_ladder(&mut self, frame: &Frame, ladder: &[EntryId]) {
        let ends = ladder.last().into_iter().chain(ladder.first());
        for &id in ends.chain(ladder) {
            self.add_if_traced(frame, id, LabelStyle::Ladder);
        }
    }

    fn add_if_traced(&mut self, frame: &Frame, id: EntryId, style: LabelStyle) {
        let is_end = frame.highlights.ladder.last() == Some(&id);
        if is_end || traced_share(frame, id) > 0.0 {
            self.add(frame, id, style);
        }
    }

    fn add_taken_word(&mut self, frame: &Frame, taken: &ActiveExpansion) {
        self.add(frame, taken.entry, LabelStyle::Current);
        for &child in &taken.children {
            if frame.onward_edge(child).is_some() {
                self.passages.push(frame.place(child));
            }
        }
        for &neighbour in taken.children.iter().chain(taken.seen) {
            let id = frame.replay.met_entry(neighbour).unwrap_or(neighbour);
            let style = if frame.is_frontier(id) { LabelStyle::Frontier } else { LabelStyle::Seen };
            self.add(frame, id, style);
        }
    }

    /// Highlights a drawn entry, unless an earlier call has.
    fn add(&mut self, frame: &Frame, id: EntryId, style: LabelStyle) {
        let band = frame.picture.band_of(id);
        if self.words.len() >= MOST_WORDS || self.contains(id) || frame.is_folded(band) || !frame.is_drawn(id) {
            return;
        }
        let mut word = HighlightedWord { id, at: frame.place(id), style, form: WordForm::Dot };
        if let Detail::Labels { font } = frame.detail(band) {
            word.form = WordForm::InCell { font };
        } else if let Some(at) = self.free_place(frame, id, style) {
            word.form = WordForm::Floating;
            word.at = at;
        }
        self.words.push(word);
    }

    fn free_place(&self, frame: &Frame, id: EntryId, style: LabelStyle) -> Option<Flow> {
        // A word that has just joined the queue stays behind the one that joined before it.
        let after = if style == LabelStyle::Frontier { self.place_of_previous_entry(id) } else { None };
        floating::places(frame, id, after).into_iter().find(|&at| self.is_free(frame, at))
    }

    fn is_free(&self, frame: &Frame, at: Flow) -> bool {
        let rect = frame.metrics.rect_around(at, frame.label_size());
        let covers_passage = self.passages.iter().any(|&passage| rect.contains(frame.metrics.to_point(passage)));
        !covers_passage && !self.words.iter().any(|other| other.is_in_the_way(frame, at))
    }

    /// Where the entry just before `id` floats, if it was the last to be added.
    fn place_of_previous_entry(&self, id: EntryId) -> Option<Flow> {
        let last = self.words.last()?;
        (last.form == WordForm::Floating && last.id.index() + 1 == id.index()).then_some(last.at)
    }

    /// For pointing. Labels that are in the way turn into dots, so that nothing shifts under the pointer.
    fn add_over_others(&mut self, frame: &Frame, id: EntryId, style: LabelStyle) {
        let has_label = self.get(id).is_some_and(|word| word.form != WordForm::Dot);
        if !has_label {
            self.words.retain(|word| word.id != id);
            self.clear_labels_at(frame, floating::home(frame, id));
            self.passages.clear();
            self.words.truncate(MOST_WORDS - 1);
            self.add(frame, id, style);
        }
        if let Some(word) = self.words.iter_mut().find(|word| word.id == id) {
            word.style = style;
        }
    }

    fn clear_labels_at(&mut self, frame: &Frame, at: Flow) {
        for word in &mut self.words {
            let keeps_label = matches!(word.style, LabelStyle::Pointed | LabelStyle::Current);
            if word.is_in_the_way(frame, at) && !keeps_label {
                word.form = WordForm::Dot;
                word.at = frame.place(word.id);
            }
        }
    }
}
