package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Pages;
import java.util.function.BooleanSupplier;

/** Stands in for a screen whose code is still on its way. */
public record LoadingScreen(Host host, BooleanSupplier hasFailed, Runnable tryAgain) implements Screen {
    @Override
    public String title() {
        return translated(ShellWords.NAME);
    }

    @Override
    public Node view() {
        return hasFailed.getAsBoolean()
                ? Pages.failure(
                        translated(ShellWords.NOT_LOADED_TITLE),
                        translated(ShellWords.NOT_LOADED),
                        this::back,
                        button("button primary", tryAgain, translated(ShellWords.TRY_AGAIN)))
                : Pages.page(Pages.waiting(translated(ShellWords.LOADING)));
    }

    @Override
    public void back() {
        host.back(Place.HOME.route());
    }
}
