//! Colours by their role, and the look of each kind of label.

/// The style sheet gives each a value for light and for dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Surface,
    Stripe,
    Text,
    Muted,
    Faint,
    Edge,
    Seen,
    SeenFill,
    Frontier,
    FrontierFill,
    FrontierBand,
    Ladder,
    LadderFill,
    Route,
    RouteFill,
    Wall,
    Focus,
}

impl Paint {
    pub const ALL: [Self; 17] = [
        Self::Surface,
        Self::Stripe,
        Self::Text,
        Self::Muted,
        Self::Faint,
        Self::Edge,
        Self::Seen,
        Self::SeenFill,
        Self::Frontier,
        Self::FrontierFill,
        Self::FrontierBand,
        Self::Ladder,
        Self::LadderFill,
        Self::Route,
        Self::RouteFill,
        Self::Wall,
        Self::Focus,
    ];

    /// The CSS variable that holds the colour.
    pub fn variable(self) -> &'static str {
        match self {
            Self::Surface => "--surface",
            Self::Stripe => "--stripe",
            Self::Text => "--text",
            Self::Muted => "--muted",
            Self::Faint => "--faint",
            Self::Edge => "--edge",
            Self::Seen => "--seen",
            Self::SeenFill => "--seen-fill",
            Self::Frontier => "--frontier",
            Self::FrontierFill => "--frontier-fill",
            Self::FrontierBand => "--frontier-band",
            Self::Ladder => "--ladder",
            Self::LadderFill => "--ladder-fill",
            Self::Route => "--route",
            Self::RouteFill => "--route-fill",
            Self::Wall => "--wall",
            Self::Focus => "--focus",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelStyle {
    Seen,
    /// It waits in the queue.
    Frontier,
    /// The word just taken, or the one pointed at.
    Current,
    /// On a shortest ladder other than the chosen one.
    Shortest,
    Ladder,
    /// One of a player's words.
    Route,
    /// On the way back from the word pointed at.
    Pointed,
    /// The end word, before it is reached.
    Waiting,
    Unreached,
    /// In a graph that no search has touched.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LabelLook {
    pub fill: Paint,
    pub border: Paint,
    pub text: Paint,
    pub border_width: f64,
}

impl LabelLook {
    /// In pixels, for a label of this font size.
    pub fn border_for(self, font: f64) -> f64 {
        self.border_width * (font / 15.0).clamp(0.75, 1.5)
    }
}

impl LabelStyle {
    /// The length of the dashes of its border, if that is dashed.
    pub fn dash(self) -> Option<f64> {
        (self == Self::Waiting).then_some(3.5)
    }

    /// Heavy borders and solid fills tell the styles apart without colour.
    pub fn look(self) -> LabelLook {
        use Paint::*;
        match self {
            Self::Seen => LabelLook { fill: SeenFill, border: Seen, text: Text, border_width: 1.0 },
            Self::Frontier => LabelLook { fill: FrontierFill, border: Frontier, text: Text, border_width: 2.0 },
            Self::Current => LabelLook { fill: Text, border: Text, text: Surface, border_width: 1.0 },
            Self::Shortest => LabelLook { fill: LadderFill, border: Ladder, text: Ladder, border_width: 1.6 },
            Self::Ladder => LabelLook { fill: Ladder, border: Ladder, text: Surface, border_width: 1.0 },
            Self::Route => LabelLook { fill: RouteFill, border: Route, text: Text, border_width: 2.6 },
            Self::Pointed => LabelLook { fill: Surface, border: Text, text: Text, border_width: 2.2 },
            Self::Waiting => LabelLook { fill: Surface, border: Ladder, text: Ladder, border_width: 1.6 },
            Self::Unreached => LabelLook { fill: Surface, border: Faint, text: Muted, border_width: 1.0 },
            Self::Plain => LabelLook { fill: Surface, border: Edge, text: Text, border_width: 1.0 },
        }
    }
}
