//! Coloured text, and tables of it.

use super::text;
use comfy_table::{
    Attribute, CellAlignment, Color, ColumnConstraint, ContentArrangement, Table, presets,
};
use console::Style;

/// What a colour means.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Plain,
    Dim,
    Strong,
    Good,
    Busy,
    Warn,
    Bad,
}

impl Tone {
    /// The tone of a state, an outcome or a severity.
    pub(crate) fn of(word: &str) -> Self {
        match word {
            "completed" | "ok" | "within" | "compensated" => Self::Good,
            "running" | "compensating" => Self::Busy,
            "reclaimable" | "throttled" | "warning" | "soft_limit" | "paused" => Self::Warn,
            "failed" | "expired" | "needs_repair" | "compensation_failed" => Self::Bad,
            "error" | "hard_limit" => Self::Bad,
            "cancelled" | "skipped" => Self::Dim,
            _ => Self::Plain,
        }
    }

    pub(crate) fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Dim => Style::new().dim(),
            Self::Strong => Style::new().bold(),
            Self::Good => Style::new().green(),
            Self::Busy => Style::new().cyan(),
            Self::Warn => Style::new().yellow(),
            Self::Bad => Style::new().red(),
        }
    }
}

/// A piece of text with its tone. It is escaped when it is printed.
pub(crate) struct Cell {
    pub(super) text: String,
    pub(super) tone: Tone,
    number: bool,
}

impl Cell {
    pub(crate) fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), tone: Tone::Plain, number: false }
    }

    pub(crate) fn maybe(text: Option<impl ToString>) -> Self {
        Self::new(text.map(|text| text.to_string()).unwrap_or_default())
    }

    /// A state, an outcome or a severity, in its own colour.
    pub(crate) fn word(word: impl ToString) -> Self {
        let word = word.to_string();
        Self::new(&word).tone(Tone::of(&word))
    }

    /// Aligns it to the right.
    pub(crate) fn number(self) -> Self {
        Self { number: true, ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn painted(&self) -> String {
        self.tone.style().apply_to(text::line(&self.text)).to_string()
    }

    fn tabled(&self) -> comfy_table::Cell {
        let cell = comfy_table::Cell::new_owned(text::line(&self.text));
        match self.tone {
            Tone::Plain => cell,
            Tone::Dim => cell.add_attribute(Attribute::Dim),
            Tone::Strong => cell.add_attribute(Attribute::Bold),
            Tone::Good => cell.fg(Color::DarkGreen),
            Tone::Busy => cell.fg(Color::DarkCyan),
            Tone::Warn => cell.fg(Color::DarkYellow),
            Tone::Bad => cell.fg(Color::DarkRed),
        }
    }
}

/// Cells with their headings.
pub(crate) type Fields = Vec<(&'static str, Cell)>;

/// Something that is one line of a table, or of JSON.
pub(crate) trait Row: serde::Serialize {
    fn fields(&self) -> Fields;
}

/// Leaves out the columns that are empty in every row. On a narrow terminal only the last column wraps,
/// so ids can always be copied.
pub(crate) fn render(rows: &[Fields]) -> String {
    let Some(first) = rows.first() else { return String::new() };
    let filled = |column: &usize| rows.iter().any(|row| !row[*column].1.text.is_empty());
    let shown: Vec<_> = (0..first.len()).filter(filled).collect();
    let heading = |column: &usize| {
        comfy_table::Cell::new(first[*column].0.to_uppercase()).add_attribute(Attribute::Bold)
    };
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    if console::colors_enabled() {
        table.enforce_styling().style_text_only();
    } else {
        table.force_no_tty();
    }
    table.set_header(shown.iter().map(heading));
    table.add_rows(rows.iter().map(|row| shown.iter().map(|column| row[*column].1.tabled())));
    let widths = table.column_max_content_widths();
    let before_last: usize = widths.iter().rev().skip(1).map(|width| usize::from(*width) + 2).sum();
    let room = table.width().map_or(0, |width| usize::from(width).saturating_sub(before_last));
    for (place, column) in table.column_iter_mut().enumerate() {
        let last = place + 1 == shown.len();
        column.set_padding((0, if last { 0 } else { 2 }));
        column.set_constraint(ColumnConstraint::ContentWidth);
        if last && room >= WRAPS_FROM {
            column.remove_constraint();
        }
        if first[shown[place]].1.number {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// The least room in which the last column wraps: enough for an id.
const WRAPS_FROM: usize = 36;
