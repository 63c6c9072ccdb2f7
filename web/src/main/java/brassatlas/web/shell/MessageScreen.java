package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.app.Place;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Pages;
import java.util.function.Supplier;

/** A screen with nothing to show but why, and the way home. Its sentences are worded each time that it is drawn. */
public record MessageScreen(Supplier<String> heading, Supplier<String> message) implements Screen {
    public static MessageScreen notFound() {
        return new MessageScreen(() -> translated(ShellWords.NOT_FOUND_TITLE), () -> translated(ShellWords.NOT_FOUND));
    }

    @Override
    public String title() {
        return heading.get();
    }

    @Override
    public Node view() {
        return Pages.failure(title(), message.get(), this::back, nothing());
    }

    @Override
    public void back() {
        Address.navigation().up(Place.HOME.route());
    }
}
