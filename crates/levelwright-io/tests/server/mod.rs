//! An HTTP server on loopback that misbehaves to order.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// Where Supabase Storage serves a folder of a public bucket.
const FOLDER: &str = "/storage/v1/object/public/content/game";

#[derive(Clone, Debug)]
pub struct Request {
    /// From the published folder.
    pub path: String,
    pub if_none_match: Option<String>,
}

/// Serves until the tests end. `answer` writes raw bytes, and the connection closes after it.
pub struct Server {
    pub url: String,
    pub requests: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    pub fn start(
        answer: impl Fn(&Request, &mut TcpStream) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}{FOLDER}", listener.local_addr().unwrap());
        let server = Self { url, requests: Arc::default() };
        let (requests, answer) = (Arc::clone(&server.requests), Arc::new(answer));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (requests, answer) = (Arc::clone(&requests), Arc::clone(&answer));
                // A client that hangs up early is part of many tests.
                thread::spawn(move || {
                    let request = read_request(&stream)?;
                    requests.lock().unwrap().push(request.clone());
                    answer(&request, &mut stream).ok()
                });
            }
        });
        server
    }
}

pub fn respond(out: &mut TcpStream, status: u16, headers: &str, body: &[u8]) -> io::Result<()> {
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status} Status\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n"
    );
    out.write_all(&[head.as_bytes(), body].concat())
}

fn read_request(stream: &TcpStream) -> Option<Request> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let lines = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let path = lines.first()?.split(' ').nth(1)?.strip_prefix(FOLDER)?.strip_prefix('/')?.into();
    let mut headers = lines.iter().filter_map(|line| line.split_once(": "));
    let etag = headers.find(|(name, _)| name.eq_ignore_ascii_case("if-none-match"));
    Some(Request { path, if_none_match: etag.map(|(_, value)| value.into()) })
}
