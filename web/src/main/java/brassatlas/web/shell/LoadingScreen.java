package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.element;

import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Pages;
import java.util.function.BooleanSupplier;

/** Stands in for a screen whose code is still on its way. */
public record LoadingScreen(BooleanSupplier hasFailed, Runnable tryAgain) implements Screen {
    @Override
    public String title() {
        return translated(ShellWords.NAME);
    }

    @Override
    public Node view() {
        return hasFailed.getAsBoolean()
                ? Pages.notLoadedPage(translated(ShellWords.NOT_LOADED_TITLE), this::back, tryAgain)
                : element("main", "page", Pages.waiting(translated(ShellWords.LOADING)));
    }
}
