package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Pages;

/** A screen with nothing to show but why, and the way home. */
public record MessageScreen(Host host, String title, String message) implements Screen {
    public static MessageScreen notFound(Host host) {
        return new MessageScreen(host, translated(ShellWords.NOT_FOUND_TITLE), translated(ShellWords.NOT_FOUND));
    }

    @Override
    public Node view() {
        return Pages.failure(title, message, this::back, nothing());
    }

    @Override
    public void back() {
        host.up(Place.HOME.route());
    }
}
