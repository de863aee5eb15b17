//! The choice of encoding for a file that is not UTF-8. Nothing is detected: the user sees the words and decides.

use yew::prelude::*;

use crate::{
    browser::lists::DEFAULT_ENCODING,
    ui::widgets::{Select, SelectOption},
};

struct Encoding {
    /// As `TextDecoder` knows it.
    label: &'static str,
    name: &'static str,
}

const ENCODINGS: [Encoding; 21] = [
    Encoding { label: DEFAULT_ENCODING, name: "UTF-8" },
    Encoding { label: "windows-1252", name: "Western European (Excel, Windows-1252, ISO 8859-1)" },
    Encoding { label: "iso-8859-15", name: "Western European (ISO 8859-15)" },
    Encoding { label: "macintosh", name: "Western European (old Mac)" },
    Encoding { label: "windows-1250", name: "Central European (Windows-1250)" },
    Encoding { label: "iso-8859-2", name: "Central European (ISO 8859-2)" },
    Encoding { label: "windows-1257", name: "Baltic (Windows-1257)" },
    Encoding { label: "iso-8859-13", name: "Baltic (ISO 8859-13)" },
    Encoding { label: "windows-1251", name: "Cyrillic (Windows-1251)" },
    Encoding { label: "koi8-r", name: "Cyrillic (KOI8-R)" },
    Encoding { label: "windows-1253", name: "Greek (Windows-1253)" },
    Encoding { label: "iso-8859-7", name: "Greek (ISO 8859-7)" },
    Encoding { label: "windows-1254", name: "Turkish (Windows-1254)" },
    Encoding { label: "windows-1255", name: "Hebrew (Windows-1255)" },
    Encoding { label: "windows-1256", name: "Arabic (Windows-1256)" },
    Encoding { label: "shift_jis", name: "Japanese (Shift JIS)" },
    Encoding { label: "gb18030", name: "Chinese, simplified (GB 18030)" },
    Encoding { label: "big5", name: "Chinese, traditional (Big5)" },
    Encoding { label: "euc-kr", name: "Korean (EUC-KR)" },
    Encoding { label: "utf-16le", name: "UTF-16, little-endian" },
    Encoding { label: "utf-16be", name: "UTF-16, big-endian" },
];

#[derive(PartialEq, Properties)]
pub struct EncodingSelectProps {
    pub encoding: String,
    /// Hears `None` for UTF-8.
    pub on_pick: Callback<Option<String>>,
}

#[component]
pub fn EncodingSelect(props: &EncodingSelectProps) -> Html {
    let options: Vec<_> = ENCODINGS.iter().map(|encoding| SelectOption::new(encoding.label, encoding.name)).collect();
    let chosen = ENCODINGS.iter().position(|encoding| encoding.label == props.encoding).unwrap_or(0);
    let on_pick = props.on_pick.reform(|index: usize| {
        let label = ENCODINGS[index].label;
        (label != DEFAULT_ENCODING).then(|| label.to_owned())
    });
    html! { <Select id="encoding" label="Encoding" {options} {chosen} {on_pick} /> }
}
