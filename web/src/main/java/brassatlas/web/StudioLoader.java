package brassatlas.web;

import static brassatlas.web.dom.Html.button;

import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.site.SiteFiles;
import brassatlas.web.ui.Pages;

/** Loads the studio when one of its routes is first visited, and stands in for it until it is there. */
final class StudioLoader implements Screen {
    private enum State {
        ABSENT,
        LOADING,
        FAILED,
        LOADED
    }

    private final Shell shell;
    private final Host host;
    private State state = State.ABSENT;

    StudioLoader(Shell shell, Host host) {
        this.shell = shell;
        this.host = host;
    }

    void start() {
        Dom.window().addEventListener("hashchange", event -> loadIfNeeded());
        loadIfNeeded();
    }

    @Override
    public String title() {
        return ShellWords.NAME;
    }

    @Override
    public Node view() {
        return state == State.FAILED
                ? Pages.failure(
                        ShellWords.NOT_LOADED_TITLE,
                        ShellWords.NOT_LOADED,
                        this::back,
                        button("button primary", this::loadIfNeeded, ShellWords.TRY_AGAIN))
                : Pages.page(Pages.waiting(ShellWords.LOADING));
    }

    @Override
    public void back() {
        host.back(Place.HOME.route());
    }

    private void loadIfNeeded() {
        if (state == State.LOADED || Address.current().place().bundle() != Place.Bundle.STUDIO) {
            return;
        }
        shell.standIn(this);
        if (state != State.LOADING) {
            state = State.LOADING;
            SiteFiles.loadBundle("studio", this::loaded, () -> {
                state = State.FAILED;
                shell.redraw();
            });
        }
    }

    private void loaded() {
        state = State.LOADED;
        shell.withdraw(this);
    }
}
