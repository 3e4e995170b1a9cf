//! Keys, publishing, and syncing from real nginx.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::Duration;

use crate::project::Project;

const SITE: &str = "--key keys/levelwright.key --site site";

fn project() -> Project {
    let project = Project::with(&[
        ("v1.toml", "game = 'tower'\nspawn.pickup_chance = 0.5"),
        ("v2.toml", "game = 'tower'\nspawn.pickup_chance = 0.6"),
        ("wide.toml", "levels = '3-5'\nplatform.width = 3\n"),
        ("wide-windows.toml", "\u{feff}levels = '3-5'\r\nplatform.width = 3\r\n"),
        ("calm.toml", "levels = '200-202'\nspawn.enemy_chance = 0\n"),
        ("physics.toml", "levels = '1-'\nphysics.gravity = 5\n"),
    ]);
    project.run(0, "pack keygen --out keys");
    project
}

#[test]
fn a_secret_key_is_private_and_never_overwritten_or_published() {
    let project = project();
    let key = project.read("keys/levelwright.key");
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(project.path("keys/levelwright.key").metadata().unwrap().mode() & 0o777, 0o600);
    }
    project.run(2, "pack keygen --out keys").says("exists");
    assert_eq!(project.read("keys/levelwright.key"), key);
    let inside = "pack publish v1.toml wide.toml --key keys/levelwright.key --site .";
    project.run(2, inside).says("would be uploaded");
}

#[test]
fn publishing_shows_the_change_and_adds_to_a_site_only_what_is_new_and_sound() {
    let project = project();
    let publish = |code, rest: &str| project.run(code, &format!("pack publish {rest} {SITE}"));
    publish(0, "v1.toml wide.toml --dry-run").says("levels 3-5:");
    publish(2, "v1.toml physics.toml").says("physics.toml").says("line 2");
    assert!(!project.path("site").exists());
    publish(0, "v1.toml wide.toml")
        .says("3 levels changed, 3 verified, 0 failed")
        .says("version 1");
    publish(0, "v1.toml wide-windows.toml").says("already");
    publish(0, "v2.toml wide.toml").says("version 2");
    assert_eq!(fs::read_dir(project.path("site/packs")).unwrap().count(), 1);

    let manifest = project.read("site/manifest.json");
    publish(2, "v1.toml calm.toml --title Other").says("the site is for \"tower\"");
    project.run(0, "pack keygen --out other");
    project.run(2, "pack publish v1.toml calm.toml --key other/levelwright.key --site site");
    assert_eq!(project.read("site/manifest.json"), manifest);
    fs::write(project.path("site/manifest.json"), manifest.replace("tower", "rower")).unwrap();
    publish(2, "v1.toml calm.toml").says("signature is bad");
}

#[test]
fn the_example_pack_is_published_for_the_built_in_adventure() {
    let project = project();
    fs::write(project.path("mix.toml"), include_str!("../../../../examples/packs/easy-mix.toml"))
        .unwrap();
    let said = project.run(0, &format!("pack publish adventure mix.toml {SITE}"));
    said.says("puzzle.pass_score").says(" 0 failed").says("version 1 of \"adventure\"");
}

#[test]
#[ignore = "needs nginx and openssl; .ci/suites/30-content.sh runs it"]
fn packs_reach_each_app_version_through_nginx() {
    let project = project();
    let nginx = Nginx::start(&project);
    let sync = |code, url: &str| {
        project.run(
            code,
            &format!("pack sync {url} --public-key keys/levelwright.pub --content cache"),
        )
    };
    let changed = |rules: &str| {
        let levels = |content| {
            project
                .run(0, &format!("generate {rules} --levels 1-205 --format jsonl{content}"))
                .stdout
        };
        let (plain, packed) = (levels(""), levels(" --content cache"));
        assert_eq!([plain.lines().count(), packed.lines().count()], [205; 2]);
        let pairs = (1..).zip(plain.lines().zip(packed.lines()));
        Vec::from_iter(pairs.filter(|(_, (plain, packed))| plain != packed).map(|(level, _)| level))
    };
    let url = format!("http://127.0.0.1:{}", nginx.ports[0]);
    sync(1, &url).says("not found");
    assert_eq!(changed("v1.toml"), [0; 0]);

    project.run(0, &format!("pack publish v1.toml wide.toml {SITE}"));
    let first = project.read("site/manifest.json");
    sync(0, &url).says("Updated to version 1");
    sync(0, &url).says("up to date");
    assert_eq!((changed("v1.toml"), changed("v2.toml")), (vec![3, 4, 5], vec![]));
    project.run(0, "verify v2.toml --levels 1 --content cache").says("other rules than v2.toml");

    project.run(0, &format!("pack publish v2.toml calm.toml {SITE}"));
    sync(0, &format!("{url}/moved/")).says("Updated to version 2");
    assert_eq!((changed("v1.toml"), changed("v2.toml")), (vec![3, 4, 5], vec![200, 201, 202]));
    project.run(0, "solve v1.toml --levels 1-7 --content cache -o climb.json");

    let manifest: serde_json::Value = project.read("site/manifest.json").parse().unwrap();
    let wide = manifest["manifest"]["packs"][0]["hash"].as_str().unwrap();
    project.run(0, &format!("pack withdraw {wide:.12} {SITE}"));
    sync(0, &url).says("Updated to version 3");
    fs::write(project.path("site/manifest.json"), first).unwrap();
    sync(0, &format!("{url}/moved")).says("Kept version 3");
    assert_eq!(changed("v1.toml"), [0; 0]);

    let secure = format!("https://127.0.0.1:{}", nginx.ports[1]);
    sync(1, &secure).says("certificate").says("proxy");
    assert_eq!(
        project.read("error.log").matches("SSL_do_handshake() failed").count(),
        1,
        "it was tried again"
    );
    let arguments =
        ["pack", "sync", &secure, "--public-key", "keys/levelwright.pub", "--content", "secure"];
    let trusting = project.command(&arguments).env("SSL_CERT_FILE", "tls.crt").output().unwrap();
    assert!(trusting.status.success(), "{trusting:?}");
    let log = project.read("access.log");
    assert!(log.contains("304 /manifest.json") && log.contains("/manifest.json gzip"), "{log}");
    drop(nginx);
    sync(1, &url).says("the cache is as it was");
    assert_eq!(changed("v2.toml"), [200, 201, 202]);
}

/// Serves the project's site on loopback: over HTTP, and over HTTPS with a certificate of its own.
struct Nginx {
    process: Child,
    ports: [u16; 2],
}

impl Nginx {
    fn start(project: &Project) -> Self {
        let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let ports = free.map(|listener| listener.local_addr().unwrap().port());
        let config = include_str!("nginx.conf")
            .replace("HTTP_PORT", &ports[0].to_string())
            .replace("HTTPS_PORT", &ports[1].to_string());
        fs::write(project.path("nginx.conf"), config).unwrap();
        let request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout tls.key -out tls.crt \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
        let made =
            Command::new("openssl").args(request.split(' ')).current_dir(project.path("")).output();
        assert!(made.unwrap().status.success());
        let mut command = Command::new("nginx");
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(project.path(""));
        let mut nginx = Self { process: command.spawn().unwrap(), ports };
        while TcpStream::connect(("127.0.0.1", ports[0])).is_err() {
            assert_eq!(nginx.process.try_wait().unwrap(), None, "nginx did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn publishing_names_what_is_new_and_refuses_a_change_of_kind() {
    let rules = "game = 'adventure'\nmodes = [{ name = 'dial', parameters.pins = 4 }]";
    let project = Project::with(&[("game.toml", rules)]);
    project.run(0, "pack keygen --out keys");
    let publish = |code, mode: &str| {
        project.write("pack.toml", &format!("levels = '1-9'\nmodes = [{{ {mode} }}]"));
        project.run(
            code,
            "pack publish game.toml pack.toml --key keys/levelwright.key --site site --dry-run",
        )
    };
    publish(2, "name = 'dial', parameters.pins = 'two'")
        .says("`dial.pins` a choice, but shipped games expect an integer");
    publish(2, "name = 'dial', parameters.pins = 2.5").says("a number");
    publish(0, "name = 'dial', parameters.pinz = 2").says("New: the parameter `dial.pinz`");
    publish(0, "name = 'dail'").says("New: the mode `dail`");
    publish(0, "name = 'dial', parameters.tone = 'low'")
        .says("New: the choice `low` of `dial.tone`");
    let said = publish(0, "name = 'dial', parameters.pins = 2");
    assert!(!said.says("Not checked: whether").stderr.contains("New"));
}
