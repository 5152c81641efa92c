use crate::lobby::NewRoom;
use crate::page::tests::viewer;
use crate::room::state::tests::HOST;
use crate::room::tests::Page;
use crate::tests::{form, lobby_of};

#[test]
fn a_names_error_stands_beside_it() {
    let request = NewRoom::read(viewer(HOST), &form(&format!("name2={}", "x".repeat(25))));
    let problem = request.setup.clone().unwrap_err();
    let page = Page::from(request.failed(lobby_of(viewer(HOST), Vec::new()), problem));
    assert_eq!(page.texts("[for=name2] + .warning"), ["A name can be 24 characters at most."]);
    assert_eq!(page.texts(".warning").len(), 1);
}
