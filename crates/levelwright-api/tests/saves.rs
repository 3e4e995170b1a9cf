//! Two writers of one save, as every language with files has it.

use levelwright_api::wire::BestScore;
use levelwright_api::{Adventure, ErrorKind, Save};

#[test]
fn no_writer_replaces_data_that_it_has_not_seen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json").into_os_string().into_string().unwrap();
    let adventure = Adventure::new_adventure("game = 'adventure'", 0.into(), Vec::new()).unwrap();
    let first =
        Save::from_progress(&adventure, 4, 50, vec![BestScore { level: 3, score: 90 }]).unwrap();
    let [one, other] = [(); 2].map(|()| Save::in_file(&path, Some(&first)).unwrap());

    one.set_data("scarf").unwrap();
    assert_eq!(other.spend(15, Some("hat")).unwrap_err().kind(), ErrorKind::Save);
    assert_eq!((other.data(), other.coins()), ("scarf".into(), 50));
    other.spend(15, Some("scarf, hat")).unwrap();
    // Coins alone replace no data, so they need no fresh look.
    one.spend(5, None).unwrap();
    assert_eq!(other.spend(31, Some("crown")).unwrap_err().kind(), ErrorKind::Argument);

    let stored = Save::in_file(&path, None).unwrap();
    assert_eq!(
        (stored.data(), stored.coins(), stored.best_score(3)),
        ("scarf, hat".into(), 30, Some(90))
    );
}

#[test]
fn data_that_is_refused_is_not_taken_for_another_writers() {
    let folder = tempfile::tempdir().unwrap();
    let save = Save::in_file(folder.path().join("save.json").to_str().unwrap(), None).unwrap();
    let too_much = "x".repeat(levelwright::rounds::Save::MAX_BYTES);
    assert!(save.set_data(&too_much).unwrap_err().message().contains("over the limit"));
    assert_eq!(save.set_data("hat"), Ok(()));
}

#[test]
fn a_merge_or_a_purchase_replaces_no_data_that_it_has_not_seen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json").into_os_string().into_string().unwrap();
    let ([one, other], tablet) =
        ([(); 2].map(|()| Save::in_file(&path, None).unwrap()), Save::new());
    tablet.grant("gift", 9).unwrap();
    one.set_data("scarf").unwrap();
    assert_eq!(other.merge(&tablet, None).unwrap_err().kind(), ErrorKind::Argument);
    assert_eq!(other.merge(&tablet, Some("hat")).unwrap_err().kind(), ErrorKind::Save);
    assert_eq!(other.buy("hat", 0, Some("hat")).unwrap_err().kind(), ErrorKind::Save);
    assert_eq!((other.data(), other.coins(), other.has_bought("hat")), ("scarf".into(), 0, false));
    other.merge(&tablet, Some("scarf, hat")).unwrap();
    assert_eq!(Save::in_file(&path, None).unwrap().coins(), 9);

    assert!(tablet.spend(10, Some("crown")).is_err());
    assert_eq!(tablet.data(), "");
}
