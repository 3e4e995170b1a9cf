//! A published folder in memory, served the way that Supabase Storage serves one.

use std::collections::BTreeMap;
use std::io;
use std::net::TcpStream;
use std::path::Path;

use levelwright::adventure::Adventure;
use levelwright::updates::{Manifest, SecretKey, Site, Source};
use levelwright::{Pack, Rules};
use levelwright_io::ContentCache;

use crate::server::{Request, respond};

pub const KEY: [u8; 32] = [1; 32];
pub const TITLE: &str = "Paint Box";

/// Files by path.
#[derive(Clone)]
pub struct Folder(pub BTreeMap<String, String>);

pub fn base() -> Adventure {
    Adventure::new(Rules::from_toml(include_str!("rules.toml")).unwrap(), 0).unwrap()
}

pub fn cache(folder: &Path, url: &str) -> ContentCache {
    let key = SecretKey::from_random(KEY).public_key().to_string();
    ContentCache::new(folder, Source::new(url, &key, TITLE).unwrap())
}

/// The folder at each version from 1. Version N adds a pack that makes level N pay 1,000 + N.
pub fn versions(title: &str, key: [u8; 32]) -> impl Iterator<Item = Folder> {
    let (mut site, mut files, base) = (Site::new(title), BTreeMap::new(), base());
    (1..).map(move |level| {
        let text = format!("levels = {level}\n[[tiers]]\nname = 'easy'\ncoins = {}", 1000 + level);
        site.add(&base, &Pack::from_toml(&text).unwrap()).unwrap();
        files.insert(site.manifest().packs.last().unwrap().path(), text);
        files.insert(Manifest::FILE.into(), site.sign(&SecretKey::from_random(key)).unwrap());
        Folder(files.clone())
    })
}

impl Folder {
    pub fn serve(&self, request: &Request, out: &mut TcpStream) -> io::Result<()> {
        let Some(file) = self.0.get(&request.path) else {
            let missing =
                br#"{"statusCode":"404","error":"not_found","message":"Object not found"}"#;
            return respond(out, 400, "", missing);
        };
        let etag = format!("\"{}\"", file.len());
        if request.if_none_match.as_ref() == Some(&etag) {
            return respond(out, 304, "", b"");
        }
        respond(out, 200, &format!("ETag: {etag}\r\n"), file.as_bytes())
    }
}
