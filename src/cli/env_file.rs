//! Reads `.env` as people really save it.

use std::collections::HashMap;

/// The values of `keys`. Other lines may be another program's, so they are not judged.
///
/// An error names the line but never quotes it, since it may hold the token.
pub(super) fn parse(
    bytes: &[u8],
    keys: &[&'static str],
) -> Result<HashMap<&'static str, String>, String> {
    let mut values: HashMap<&'static str, String> = HashMap::new();
    for (line, number) in decode(bytes).replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let line = line.strip_prefix("export").map_or(line, str::trim_start);
        let name =
            line.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
        let Some(&key) = keys.iter().find(|&&key| key == name) else { continue };
        let Some(raw) = line[name.len()..].trim_start().strip_prefix('=') else {
            return Err(format!("line {number} of .env should read {key}=value"));
        };
        let value = read_value(raw.trim())
            .ok_or(format!("line {number} of .env opens a quote that it does not close"))?;
        values.insert(key, value);
    }
    Ok(values)
}

fn read_value(raw: &str) -> Option<String> {
    let line = format!("KEY={raw}");
    match dotenvy::from_read_iter(line.as_bytes()).next() {
        // dotenvy takes a Windows path's backslashes for escapes.
        Some(Ok((_, value))) if !raw.contains('\\') => Some(value),
        // It also refuses an unquoted space, as in `Bot abc`.
        _ => match raw.chars().next() {
            Some(quote @ ('"' | '\'')) => Some(raw[1..].split_once(quote)?.0.into()),
            _ => raw.split(" #").next().map(|value| value.trim().into()),
        },
    }
}

/// PowerShell's `>` writes UTF-16.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    String::from_utf16_lossy(
        &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<u16>>(),
    )
}

#[cfg(test)]
mod tests {
    fn value(bytes: &[u8]) -> Result<String, String> {
        super::parse(bytes, &["KEY"]).map(|values| values["KEY"].clone())
    }

    #[test]
    fn every_way_of_saving_it_reads_alike() {
        for text in [
            "KEY=a.b",
            "# note\r\nOTHER junk\r\nKEY=a.b\r\n",
            "\u{feff}KEY=a.b\r",
            "  export  KEY = \"a.b\"  # mine",
            "KEY='a.b'\nKEYS=c",
        ] {
            let units = || text.encode_utf16();
            assert_eq!(value(text.as_bytes()).unwrap(), "a.b", "{text:?}");
            assert_eq!(
                value(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap(),
                "a.b"
            );
            assert_eq!(
                value(&units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()).unwrap(),
                "a.b"
            );
        }
    }

    #[test]
    fn spaces_and_backslashes_stay_as_typed() {
        assert_eq!(value(b"KEY=Bot a.b # mine").unwrap(), "Bot a.b");
        assert_eq!(value(br"KEY=C:\new\senet.db").unwrap(), r"C:\new\senet.db");
        assert_eq!(value(br#"KEY="C:\new games\senet.db""#).unwrap(), r"C:\new games\senet.db");
    }

    #[test]
    fn a_broken_line_is_named_but_not_quoted() {
        for text in ["\nKEY: secret", "\nKEY=\"secret"] {
            let error = value(text.as_bytes()).unwrap_err();
            assert!(error.contains("line 2") && !error.contains("secret"), "{error}");
        }
    }
}
