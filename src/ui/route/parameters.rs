//! The `name=value` pairs of a link.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parameters(Vec<(String, String)>);

impl Parameters {
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned(), value.to_owned()));
    }

    pub fn without(&self, name: &str) -> Self {
        Self(self.0.iter().filter(|(key, _)| key != name).cloned().collect())
    }

    pub fn encode(&self) -> String {
        let text = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        // These are safe in a fragment, and easier to read and shorter as they are.
        text.replace("%2C", ",").replace("%3A", ":")
    }
}
